//! How a search came to a tile.

use crate::map::Keys;

const STEP: u8 = 0b000111;
const PICKED_UP: u8 = 0b111000;
const PICKED_UP_SHIFT: u32 = PICKED_UP.trailing_zeros();

/// The step from a tile's parent to the tile, and any key that was picked up on the parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WayBack(u8);

impl WayBack {
    /// The bits of a byte that a way back uses.
    pub const MASK: u8 = STEP | PICKED_UP;

    #[inline]
    pub fn new(step: u8, picked_up: Keys) -> Self {
        Self(step | picked_up.bits() << PICKED_UP_SHIFT)
    }

    /// Ignores the bits outside [`Self::MASK`].
    #[inline]
    pub fn from_bits(bits: u8) -> Self {
        Self(bits & Self::MASK)
    }

    #[inline]
    pub fn bits(self) -> u8 {
        self.0
    }

    /// The step, as its map numbers them: a direction, or the side of a cell that faces the parent.
    #[inline]
    pub fn step(self) -> u8 {
        self.0 & STEP
    }

    /// Whether a key was picked up on the parent.
    #[inline]
    pub fn picked_up(self) -> bool {
        self.0 & PICKED_UP != 0
    }

    /// The keys brought to the parent of a tile that was reached with `keys`.
    #[inline]
    pub fn parent_keys(self, keys: Keys) -> Keys {
        Keys::from_bits(keys.bits() & !(self.0 >> PICKED_UP_SHIFT))
    }
}
