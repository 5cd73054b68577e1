//! The events that are Endless's own.

use super::{Land, Thing};
use crate::map::Pos;
use crate::rules::ModeEvent;

/// Something that happened on a journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndlessEvent {
    /// The player came to a beacon. Any others went out, and new ones are lit.
    BeaconReached {
        /// The steps taken since the last.
        steps: u32,
        /// The fewest that would have done.
        par: u32,
        /// The oil that went into the lantern.
        oil: u32,
        /// What it added to the score.
        worth: u32,
    },
    /// The player picked something up.
    ThingTaken {
        /// What it was.
        thing: Thing,
        /// Where it lay.
        at: Pos,
        /// The oil that went into the lantern, the points, or how far the map shows.
        amount: u32,
    },
    /// The player stepped from one kind of land into another.
    LandEntered {
        /// The one entered.
        land: Land,
        /// Whether it is new to this journey.
        is_first: bool,
        /// Whether a step here burns more than one in the land behind.
        burns_more: bool,
    },
    /// The lantern went out, which ends the journey.
    LanternDied,
}

impl ModeEvent for EndlessEvent {
    fn interrupts(&self) -> bool {
        match *self {
            Self::BeaconReached { .. } | Self::LanternDied => true,
            // A map may show a better way than the one being walked.
            Self::ThingTaken { thing, .. } => thing == Thing::Map,
            Self::LandEntered { burns_more, .. } => burns_more,
        }
    }
}
