//! What waits in a frontier.

use super::way_back::WayBack;
use crate::map::{Direction, Key, Keys, Slot};

// The slot is the low half of a node, and the rest lie above it in this order.
const WAY_BACK_SHIFT: u32 = u32::BITS;
const KEYS_SHIFT: u32 = WAY_BACK_SHIFT + WayBack::MASK.count_ones();
const BEARING_SHIFT: u32 = KEYS_SHIFT + Key::ALL.len() as u32;

/// A tile, the keys brought to it, and the way back from it.
///
/// It is one word, so it moves in one load or store and takes a step in one addition. The tile is
/// held as a slot, which finds its state with no multiplication, and a bearing on the goal. That is
/// a tile's column, which tells on which side the goal is with no division, or a cell's estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(u64);

impl Node {
    pub(super) const MAX_BEARING: u32 = (u64::MAX >> BEARING_SHIFT) as u32;

    /// The node at a slot, with no way back.
    #[inline]
    pub(super) fn new(Slot(index): Slot, keys: Keys, bearing: u32) -> Self {
        Self(
            u64::from(bearing) << BEARING_SHIFT
                | u64::from(keys.bits()) << KEYS_SHIFT
                | index as u64,
        )
    }

    #[inline]
    pub(super) fn slot(self) -> Slot {
        Slot(self.0 as u32 as usize)
    }

    #[inline]
    pub(super) fn bearing(self) -> u32 {
        (self.0 >> BEARING_SHIFT) as u32
    }

    #[inline]
    pub(super) fn keys(self) -> Keys {
        Keys::from_bits((self.0 >> KEYS_SHIFT) as u8 % Keys::SETS as u8)
    }

    #[inline]
    pub(super) fn way_back(self) -> WayBack {
        WayBack::from_bits((self.0 >> WAY_BACK_SHIFT) as u8)
    }

    /// The tile and the keys alone, which are the same however they were reached.
    #[inline]
    pub fn state(self) -> Self {
        Self(self.0 & !(u64::from(WayBack::MASK) << WAY_BACK_SHIFT))
    }

    /// This [state](Self::state) with one more key, which a step from it will note as picked up.
    pub(super) fn picking_up(self, key: Key) -> Self {
        let picked_up = Keys::NONE.with(key);
        // Zero leaves room for the step to be added.
        let way_back = WayBack::new(0, picked_up);
        let keys = u64::from(picked_up.bits()) << KEYS_SHIFT;
        Self(self.0 | keys | u64::from(way_back.bits()) << WAY_BACK_SHIFT)
    }

    /// The node that `step` leads to from this [state](Self::state), in a maze of cells.
    #[inline]
    pub(super) fn moved(self, slot: Slot, step: u8, bearing: u32) -> Self {
        let way_back = u64::from(self.way_back().bits() | step) << WAY_BACK_SHIFT;
        Self(Self::new(slot, self.keys(), bearing).0 | way_back)
    }

    /// The node one `step` from this [state](Self::state), on a grid with the given `stride`.
    #[inline]
    pub(super) fn stepped(self, step: Direction, stride: usize) -> Self {
        let (dx, dy) = step.delta();
        let slots = i64::from(dy) * stride as i64 + i64::from(dx);
        let way_back = i64::from(WayBack::new(step as u8, Keys::NONE).bits()) << WAY_BACK_SHIFT;
        let columns = i64::from(dx) << BEARING_SHIFT;
        Self(self.0.wrapping_add_signed(columns + way_back + slots))
    }
}
