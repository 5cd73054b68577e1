//! What the player knows of a journey, in the level's own coordinates.

use super::{Journey, Land, Refill, Scoring, Thing, WorldPos};
use crate::generate::{Algorithm, Seed};
use crate::map::Pos;

/// A beacon that burns. It shows from any distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beacon {
    /// Its tile.
    pub pos: Pos,
    /// What reaching it adds to the score.
    pub worth: u32,
    /// How far it is from the player, along rows and columns.
    pub distance: u32,
    /// The land that it lies in, under rules that have lands.
    pub land: Option<Land>,
}

/// A thing that the player has seen, and has not picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find {
    /// Its tile.
    pub pos: Pos,
    /// What it is.
    pub thing: Thing,
    /// What it would give if it were the next of its kind to be taken.
    pub amount: u32,
    /// Whether it is in the light now, and not only remembered.
    pub is_lit: bool,
}

impl Journey {
    /// The beacons that burn, in an order that holds until one is reached.
    pub fn beacons(&self) -> Vec<Beacon> {
        let describe = |&(tile, _)| {
            let pos = self.window.local(tile);
            Beacon {
                pos,
                worth: self.worth_of(tile),
                distance: self.level().player().distance(pos),
                land: self.ground_at(pos).land,
            }
        };
        self.leg.lit.iter().map(describe).collect()
    }

    /// How far the nearest of them is, along rows and columns.
    pub fn beacon_distance(&self) -> u32 {
        let distances = self.beacons().into_iter().map(|beacon| beacon.distance);
        distances.min().expect("a beacon burns")
    }

    /// The things in the level that the player knows of. Flasks are left out once they are all dry.
    pub fn finds(&self) -> Vec<Find> {
        let level = self.level();
        let lying = self.finds.lying();
        lying
            .map(|(tile, thing)| (self.window.local(tile), thing))
            .filter(|&(pos, _)| level.is_known(pos))
            .map(|(pos, thing)| Find {
                pos,
                thing,
                amount: self.amount_of(thing),
                is_lit: level.sight().is_some_and(|sight| sight.is_visible(pos)),
            })
            .filter(|find| find.amount > 0)
            .collect()
    }

    /// How many of `thing` have been picked up.
    pub fn taken(&self, thing: Thing) -> u32 {
        self.finds.taken(thing)
    }

    /// The land that the player stands in, under rules that have lands.
    pub fn land(&self) -> Option<Land> {
        self.ground().land
    }

    /// The oil that the next beacon holds, under rules that let the player know.
    pub fn next_refill(&self) -> Option<u32> {
        match self.edition().refill {
            Refill::ShareOfWay { .. } => None,
            Refill::Measures(measures) => Some(measures.after(self.beacons_reached())),
        }
    }

    /// The score, if it is in points and not a count of beacons.
    pub fn points(&self) -> Option<u32> {
        (self.edition().scoring != Scoring::Beacons).then_some(self.score())
    }

    /// What decides the world and its beacons.
    pub fn seed(&self) -> &Seed {
        &self.world.seed
    }

    /// The tile of the world that is at `pos` of the level.
    pub fn world(&self, pos: Pos) -> WorldPos {
        self.window.world(pos)
    }

    /// The generator that made the tile at `pos` of the level.
    pub fn algorithm_at(&self, pos: Pos) -> Algorithm {
        self.ground_at(pos).algorithm
    }
}
