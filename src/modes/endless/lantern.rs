//! The oil that a journey runs on.

/// A beacon gives this percentage of the shortest way to the next: plenty at first, and then less
/// each time, down to a floor that only a near-perfect walker can live on.
const FIRST_ALLOWANCE: u32 = 200;
const ALLOWANCE_DROP: u32 = 12;
const LEAST_ALLOWANCE: u32 = 100;
/// Below [`Lantern::LOW`], the light loses a tile of reach for each this much oil.
const OIL_PER_TILE: u32 = 6;

/// A lantern that burns one measure of oil a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lantern {
    oil: u32,
}

impl Lantern {
    /// The most that it holds, which also bounds how far the player can stray from a beacon.
    pub const CAPACITY: u32 = 1500;
    /// How far it shines, in tiles, until it is low.
    pub(super) const REACH: u8 = 9;
    /// The light begins to shrink below this much oil.
    pub const LOW: u32 = 40;

    /// The steps that it has left.
    pub fn oil(self) -> u32 {
        self.oil
    }

    /// Fills it at a beacon, after `reached` others, for a leg whose shortest way is `par` steps.
    pub(super) fn refill(&mut self, reached: u32, par: u32) {
        let percent = FIRST_ALLOWANCE
            .saturating_sub(reached.saturating_mul(ALLOWANCE_DROP))
            .max(LEAST_ALLOWANCE);
        let filled = self.oil + par * percent / 100 + Self::LOW;
        self.oil = filled.min(Self::CAPACITY.max(par));
    }

    pub(super) fn burn(&mut self) {
        self.oil -= 1;
    }

    pub(super) fn radius(self) -> u8 {
        Self::REACH - Self::LOW.saturating_sub(self.oil).div_ceil(OIL_PER_TILE) as u8
    }
}
