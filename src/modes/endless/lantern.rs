//! The oil that a journey runs on.

use super::Refill;

/// How far any lantern shines at most, in tiles.
const REACH: u8 = 9;
/// Below [`Lantern::LOW`], that loses a tile for each this much oil.
const OIL_PER_TILE: u32 = 6;

/// A lantern, which burns oil at each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lantern {
    oil: u32,
    capacity: u32,
}

impl Lantern {
    /// The light begins to shrink below this much oil.
    pub const LOW: u32 = 40;

    pub(super) fn empty(capacity: u32) -> Self {
        Self { oil: 0, capacity }
    }

    /// The measures that it has left.
    pub fn oil(self) -> u32 {
        self.oil
    }

    /// The most that it holds.
    pub fn capacity(self) -> u32 {
        self.capacity
    }

    /// Whether it has less than [`Self::LOW`].
    pub fn is_low(self) -> bool {
        self.oil < Self::LOW
    }

    /// Fills it once `reached` beacons have been, for a leg whose shortest way is `par` steps.
    /// Returns what went in.
    pub(super) fn refill(&mut self, refill: Refill, reached: u32, par: u32) -> u32 {
        match (refill, reached.checked_sub(1)) {
            (Refill::ShareOfWay { percent, least }, _) => {
                let share = par * percent.after(reached).max(least) / 100;
                self.fill_to(self.capacity.max(par), share + Self::LOW)
            }
            (Refill::Measures(_), None) => self.pour(self.capacity),
            (Refill::Measures(measures), Some(earlier)) => self.pour(measures.after(earlier)),
        }
    }

    /// Adds as much of `oil` as fits, and returns that.
    pub(super) fn pour(&mut self, oil: u32) -> u32 {
        self.fill_to(self.capacity, oil)
    }

    fn fill_to(&mut self, brim: u32, oil: u32) -> u32 {
        let before = self.oil;
        self.oil = (before + oil).min(brim);
        self.oil.saturating_sub(before)
    }

    pub(super) fn burn(&mut self, oil: u32) {
        self.oil = self.oil.saturating_sub(oil);
    }

    /// How far it shines on ground that lets light reach `light` tiles.
    pub(super) fn radius(self, light: u8) -> u8 {
        let lost = Self::LOW.saturating_sub(self.oil).div_ceil(OIL_PER_TILE);
        light.min(REACH - lost as u8)
    }
}
