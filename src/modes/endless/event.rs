//! The events that are Endless's own.

use crate::rules::ModeEvent;

/// Something that happened on a journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndlessEvent {
    /// The player came to the beacon, and another is lit.
    BeaconReached {
        /// The steps taken since the last.
        steps: u32,
        /// The fewest that would have done.
        par: u32,
        /// The oil that it gave.
        oil: u32,
    },
    /// The lantern went out, which ends the journey.
    LanternDied,
}

impl ModeEvent for EndlessEvent {
    fn interrupts(&self) -> bool {
        true
    }
}
