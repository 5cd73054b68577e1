//! A route in serde's data model: the list of its places.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Route;
use crate::map::{MAX_SIDE, Pos, Size};
use crate::shape::Cell;

impl<P: Serialize> Serialize for Route<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

fn checked<P, E: Error>(places: Vec<P>) -> Result<Route<P>, E> {
    if places.is_empty() {
        return Err(E::custom("a route needs at least one place"));
    }
    Ok(Route(places))
}

/// Its tiles need not be neighbours, since Theta*'s are not.
impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (tiles, largest) = (
            Vec::<Pos>::deserialize(deserializer)?,
            Size::new(MAX_SIDE, MAX_SIDE),
        );
        match tiles.iter().find(|&&pos| !largest.contains(pos)) {
            Some(pos) => Err(Error::custom(format_args!("{pos} is on no map"))),
            None => checked(tiles),
        }
    }
}

impl<'de> Deserialize<'de> for Route<Cell> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        checked(Vec::deserialize(deserializer)?)
    }
}
