//! The mazes whose way out the player has been shown. Every later try at one is assisted.

use serde::{Deserialize, Serialize};

use super::access::Single;
use crate::session::GameSpec;
use crate::session::envelope::Envelope;

/// Nobody remembers the way through more.
const MOST_KEPT: usize = 5000;

/// How much of the way has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// All of it.
    Thread,
    /// One move.
    Hint,
}

/// Names a map, with fog or without, and whichever mode or file it came from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct MapKey(u32);

impl MapKey {
    /// `None` for a game of many maps.
    pub fn of(spec: &GameSpec, help: Aid) -> Option<Self> {
        let text = match &spec.setup().map {
            Some(map) => map.packed()?.into(),
            None if spec.mode().remembers_help(spec.setup()) => spec.to_string(),
            None => spec.map_options()?.to_string(),
        };
        let checksum = crc32fast::hash(text.as_bytes());
        Some(Self(match help {
            Aid::Thread => checksum,
            Aid::Hint => !checksum,
        }))
    }
}

/// Oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Helped(pub Vec<MapKey>);

impl Single for Helped {
    const ENVELOPE: Envelope = Envelope {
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
