//! Cheap chance, for loops that do so little else that [`Dice`] would be much of their cost.

use super::dice::Dice;
use crate::map::{Direction, Directions};

/// Knuth's constants for a linear congruential generator of 64 bits.
const FACTOR: u64 = 6_364_136_223_846_793_005;
const ADDEND: u64 = 1_442_695_040_888_963_407;

/// The low bits of such a generator repeat soon, so only this many of the high ones are used.
const ROLL_BITS: u32 = 40;

/// One, two, three and four all divide it, so it chooses fairly from any set of directions.
const SIDES: usize = 12;

/// For each side of a die, the member that it chooses from each set of directions.
const CHOSEN: [[Direction; Directions::SETS]; SIDES] = {
    let mut table = [[Direction::North; Directions::SETS]; SIDES];
    let mut entry = SIDES;
    while entry < Directions::SETS * SIDES {
        let (bits, side) = (entry / SIDES, entry % SIDES);
        let set = Directions::from_bits(bits as u8);
        table[side][bits] = set.member(side as u32 % set.len());
        entry += 1;
    }
    table
};

/// A value for each direction, laid out so that one load both chooses a direction and gives its value.
#[derive(Clone, Debug)]
pub(super) struct Wheel<T>([[T; Directions::SETS]; SIDES]);

impl<T> Wheel<T> {
    pub fn new(value: impl Fn(Direction) -> T) -> Self {
        Self(CHOSEN.map(|side| side.map(&value)))
    }
}

/// A stream that takes one register and one multiplication a roll.
#[derive(Clone, Debug)]
pub(super) struct QuickDice(u64);

impl QuickDice {
    pub fn new(dice: &mut Dice) -> Self {
        Self(dice.bits())
    }

    #[inline]
    pub fn roll(&mut self) -> Roll {
        self.0 = self.0.wrapping_mul(FACTOR).wrapping_add(ADDEND);
        Roll(self.0 >> (u64::BITS - ROLL_BITS))
    }
}

/// A random fraction, good for a few small choices. Multiplying it by a limit gives a choice in
/// the whole part, and leaves a fraction for the next.
pub(super) struct Roll(u64);

impl Roll {
    /// A number from 0 up to, but not including, `limit`, which must fit in 24 bits.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        let scaled = self.0 * u64::from(limit);
        self.0 = scaled % (1 << ROLL_BITS);
        (scaled >> ROLL_BITS) as u32
    }

    /// One of `choices`, which must not be empty.
    #[inline]
    pub fn direction(&mut self, choices: Directions) -> Direction {
        self.spin(&Wheel(CHOSEN), choices)
    }

    /// The value on `wheel` for one of `choices`, which must not be empty.
    #[inline]
    pub fn spin<T: Copy>(&mut self, wheel: &Wheel<T>, choices: Directions) -> T {
        wheel.0[self.below(SIDES as u32) as usize][usize::from(choices.bits())]
    }
}
