//! How many dead ends to open.

use super::dice::Dice;

/// The count that a sweep for dead ends keeps.
///
/// A breach can open two dead ends at once, so rolling dice for each would overshoot. The sweep
/// opens one whenever it has fallen behind the percentage.
#[derive(Clone, Debug)]
pub(super) struct Quota {
    percent: u8,
    dead_ends: u64,
    opened: u64,
}

impl Quota {
    pub fn new(percent: u8) -> Self {
        Self {
            percent,
            dead_ends: 0,
            opened: 0,
        }
    }

    /// Counts a dead end, and says whether to open it.
    #[inline]
    pub fn wants_next(&mut self, dice: &mut Dice) -> bool {
        self.dead_ends += 1;
        self.opened * 100 + u64::from(dice.below(100)) < self.dead_ends * u64::from(self.percent)
    }

    #[inline]
    pub fn opened(&mut self) {
        self.opened += 1;
    }

    /// Counts the dead end at the far side of a breach, which the sweep may not have come to.
    #[inline]
    pub fn opened_another(&mut self, is_still_to_come: bool) {
        self.dead_ends += u64::from(is_still_to_come);
        self.opened += 1;
    }
}
