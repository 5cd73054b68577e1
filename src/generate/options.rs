//! Checked map options, and writing them down so that a map can be made again.

use std::fmt;

use super::{Algorithm, MapRequest, Seed};
use crate::map::Size;

pub(super) const DEFAULT_RUN_LENGTH: u32 = 3;
pub(super) const DEFAULT_ROOM_CHANCE: u8 = 70;

/// Everything that decides a map. Only [`MapRequest::resolve`] makes one, so it is always valid.
///
/// It displays as one line of flags that can be pasted into a shell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MapOptions {
    pub(super) algorithm: Algorithm,
    pub(super) size: Size,
    pub(super) seed: Seed,
    pub(super) loops: u8,
    pub(super) keys: u8,
    pub(super) run_length: u32,
    pub(super) room_chance: u8,
    pub(super) max_features: Option<u32>,
}

impl MapOptions {
    /// How the map is made.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The map's exact size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The seed.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The percentage of dead ends that are opened.
    pub fn loops(&self) -> u8 {
        self.loops
    }

    /// How many keys the map has, each with one lock.
    pub fn keys(&self) -> u8 {
        self.keys
    }

    /// The shortest request that resolves to these options and names the algorithm and size.
    pub fn to_request(&self) -> MapRequest {
        MapRequest {
            algorithm: Some(self.algorithm),
            size: Some(self.size),
            difficulty: None,
            seed: Some(self.seed.clone()),
            loops: unless_default(self.loops, 0),
            keys: unless_default(self.keys, 0),
            run_length: unless_default(self.run_length, DEFAULT_RUN_LENGTH),
            room_chance: unless_default(self.room_chance, DEFAULT_ROOM_CHANCE),
            max_features: self.max_features,
        }
    }
}

fn unless_default<T: PartialEq>(value: T, default: T) -> Option<T> {
    (value != default).then_some(value)
}

impl fmt::Display for MapOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_request().to_options().fmt(f)
    }
}
