//! The mazes whose way out the player has been shown. Every later try at one is assisted.

use serde::{Deserialize, Serialize};

use super::visit::Single;
use crate::generate::as_flags;
use crate::launch::Launch;
use crate::seal::Seal;

/// Nobody remembers the way through more.
const MOST_KEPT: usize = 5000;

/// Names a map, with fog or without, and whichever mode or file it came from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct MapKey(u32);

impl MapKey {
    /// `None` for a game of many maps.
    pub fn of(launch: &Launch) -> Option<Self> {
        Some(Self(match launch {
            Launch::Opened { map, .. } => crc32fast::hash(map.packed()?.as_bytes()),
            _ => crc32fast::hash(as_flags(launch.level_options()?.0.pairs()).as_bytes()),
        }))
    }
}

/// Oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Helped(pub Vec<MapKey>);

impl Single for Helped {
    const NOUN: &'static str = "list of assisted mazes";
    const SEAL: Seal = Seal {
        kind: "helped",
        version: 1,
    };
}

impl Helped {
    pub fn add(&mut self, maps: &[MapKey]) {
        for map in maps {
            if !self.0.contains(map) {
                self.0.push(*map);
            }
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }
}
