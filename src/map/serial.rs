//! Maps in serde's data model. Whatever is read is checked, since it may come from anywhere.

use std::fmt;

use serde::de::{Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Grid, MAX_SIDE, Map, ParseGridError, Pos, Size, Tile};

/// As `[x, y]`.
impl Serialize for Pos {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pos {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(|[x, y]: [i32; 2]| Self::new(x, y))
    }
}

/// As `[width, height]`.
impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.width, self.height].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [width, height]: [u32; 2] = Deserialize::deserialize(deserializer)?;
        if width.max(height) > MAX_SIDE {
            return Err(Error::custom(ParseGridError::TooLarge));
        }
        Ok(Self::new(width, height))
    }
}

/// As its [symbol](Tile::symbol).
impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.symbol())
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let symbol = char::deserialize(deserializer)?;
        Self::from_symbol(symbol)
            .ok_or_else(|| Error::invalid_value(Unexpected::Char(symbol), &"a tile's symbol"))
    }
}

/// As a string of symbols for each row, so that a tile takes one byte in any format.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.size().height).map(|y| self.row_symbols(y)))
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Rows)
    }
}

/// Stops at the first row past the limit, where a `Vec` would read on.
struct Rows;

impl<'de> Visitor<'de> for Rows {
    type Value = Grid;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of rows, each a string of tiles")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Grid, A::Error> {
        let mut rows = Vec::new();
        while let Some(row) = list.next_element::<String>()? {
            if row.len().max(rows.len() + 1) > MAX_SIDE as usize {
                return Err(Error::custom(ParseGridError::TooLarge));
            }
            rows.push(row);
        }
        Grid::from_rows(&rows).map_err(Error::custom)
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(remote = "Map")]
        struct Unchecked {
            grid: Grid,
            entrance: Pos,
            exit: Pos,
        }
        let map = Unchecked::deserialize(deserializer)?;
        let size = map.grid.size();
        match [map.entrance, map.exit]
            .iter()
            .find(|&&end| !size.contains(end))
        {
            Some(end) => Err(Error::custom(format_args!(
                "the end at {end} is outside the {size} grid"
            ))),
            None => Ok(map),
        }
    }
}
