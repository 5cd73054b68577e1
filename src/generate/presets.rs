//! The choices that have names: algorithms and difficulties.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::map::Size;

/// A way to make a map.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
    EnumString,
    EnumMessage,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    /// Long winding passages with few forks.
    #[default]
    Backtracker,
    /// Many forks and short dead ends.
    Prim,
    /// Long straight walls, chamber within chamber.
    Division,
    /// Ragged warrens or straight galleries, on no lattice.
    Tunneler,
    /// Rooms, corridors and doors.
    Dungeon,
    /// Many small pieces that merge into one, with short dead ends.
    Kruskal,
    /// No bias at all: every possible maze is equally likely.
    Wilson,
    /// Made row by row, with its longest passages along the bottom.
    Eller,
}

impl Algorithm {
    /// Every algorithm, in menu order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name used in flags and links.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The shortest side, in tiles, that the algorithm can fill.
    pub const fn min_side(self) -> u32 {
        match self {
            Self::Dungeon => 15,
            _ => 5,
        }
    }
}

/// A named map size.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
    EnumString,
    EnumMessage,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// A 21x13 maze or a 39x21 dungeon.
    #[default]
    Easy,
    /// A 39x21 maze or a 61x31 dungeon.
    Medium,
    /// A 61x37 maze or a 101x41 dungeon.
    Hard,
    /// A 101x61 maze or a 150x50 dungeon.
    Expert,
    /// A 201x121 maze or a 301x121 dungeon.
    Legend,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name used in flags and links.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The map size. Rooms are quick to cross, so a dungeon is larger than a maze.
    pub const fn size(self, algorithm: Algorithm) -> Size {
        let (maze, dungeon) = match self {
            Self::Easy => (Size::new(21, 13), Size::new(39, 21)),
            Self::Medium => (Size::new(39, 21), Size::new(61, 31)),
            Self::Hard => (Size::new(61, 37), Size::new(101, 41)),
            Self::Expert => (Size::new(101, 61), Size::new(150, 50)),
            Self::Legend => (Size::new(201, 121), Size::new(301, 121)),
        };
        if matches!(algorithm, Algorithm::Dungeon) {
            dungeon
        } else {
            maze
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
