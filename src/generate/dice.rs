//! Chance that comes out the same on every platform.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::map::{Direction, Directions};

/// The source of all the logic's chance.
///
/// Every draw is scaled from 32 bits here, because `rand`'s ranges give other values when the
/// integer type, its version or one of its features changes, and a seed must keep its map.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Any 64 bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `limit`.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    /// A number in `range`, which must not be empty.
    #[inline]
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        debug_assert!(!range.is_empty());
        range.start() + self.below(range.end().abs_diff(*range.start()) + 1) as i32
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < u32::from(percent)
    }

    /// One of `choices`, which must not be empty.
    #[inline]
    pub fn direction(&mut self, choices: Directions) -> Direction {
        choices.member(self.below(choices.len()))
    }

    /// Removes any one of `items`, without keeping the order of the rest.
    #[inline]
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len() as u32) as usize))
    }
}
