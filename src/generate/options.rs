//! Checked map options.

use std::hash::{Hash, Hasher};

use super::{Algorithm, Ends, Seed};
use crate::map::Size;
use crate::shape::GridKind;

/// Everything that decides a map. Only a [`MapRequest`](super::MapRequest) makes one, so it is always valid.
///
/// It displays as one line of flags that can be pasted into a shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapOptions {
    pub(super) algorithm: Algorithm,
    pub(super) size: Size,
    pub(super) seed: Seed,
    pub(super) loops: u8,
    pub(super) keys: u8,
    pub(super) run_length: u32,
    pub(super) room_chance: u8,
    pub(super) max_features: Option<u32>,
    pub(super) shaping: Option<Box<Shaping>>,
}

impl Hash for MapOptions {
    /// A game's checksum is frozen and covers this, so an option that is not given adds nothing.
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self {
            algorithm,
            size,
            seed,
            loops,
            keys,
            run_length,
            room_chance,
            max_features,
            shaping,
        } = self;
        (
            algorithm,
            size,
            seed,
            loops,
            keys,
            run_length,
            room_chance,
            max_features,
        )
            .hash(state);
        shaping.iter().for_each(|shaping| shaping.hash(state));
    }
}

/// The options that make it a maze of cells. Only [`AnyGeneration`](super::AnyGeneration) heeds them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Shaping {
    pub grid: Option<GridKind>,
    pub mask: Option<String>,
    pub mask_text: Option<String>,
    pub ends: Option<Ends>,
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

    /// The shape of its cells.
    pub fn grid(&self) -> GridKind {
        self.shaping
            .as_ref()
            .and_then(|shaping| shaping.grid)
            .unwrap_or_default()
    }

    /// How many keys the map has, each with one lock.
    pub fn keys(&self) -> u8 {
        self.keys
    }
}
