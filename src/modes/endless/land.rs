//! The kinds of region, and what can lie in them.

use strum::IntoStaticStr;

use crate::generate::Algorithm;
use crate::text::Message;

/// A kind of region that a player learns to know by its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Land {
    /// Bright and direct, with little to find.
    Ruins,
    /// Winding, so that every way is long.
    Hedges,
    /// A step burns double.
    Ice,
    /// Dark, with oil to find.
    Caves,
    /// Dim, with gold to find.
    Crypt,
}

impl Land {
    /// What players call it.
    pub fn name(self) -> Message {
        Message::of("endless-land", self)
    }

    /// A line on how it plays.
    pub fn about(self) -> Message {
        Message::of("endless-land-about", self)
    }
}

/// Something that is picked up by stepping on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Thing {
    /// A flask. Its amount is measures of oil.
    Oil,
    /// Its amount is added to the score.
    Gold,
    /// It shows all that lies within its amount of tiles.
    Map,
}

impl Thing {
    /// What players call it.
    pub fn name(self) -> Message {
        Message::of("endless-thing", self)
    }

    /// A line on what it does.
    pub fn about(self) -> Message {
        Message::of("endless-thing-about", self)
    }
}

/// How one kind of region is made, and how it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ground {
    /// Which land it is, unless all regions play alike.
    pub land: Option<Land>,
    /// Its generator, which also decides its look.
    pub algorithm: Algorithm,
    /// The percentage of its dead ends that are opened. With one way between any two tiles, a
    /// compass would be no guide at all.
    pub loops: u8,
    /// How many tiles the light reaches from here, until the lantern is low.
    pub light: u8,
    /// The oil that a step onto it burns, which is at least 1.
    pub burn: u32,
    /// How many of each thing a region holds.
    pub things: &'static [(Thing, u8)],
}

impl Ground {
    /// Whether a journey may start here, where there is nothing to explain but walking.
    pub(super) fn is_gentle(&self) -> bool {
        matches!(self.land, None | Some(Land::Ruins | Land::Hedges))
    }
}
