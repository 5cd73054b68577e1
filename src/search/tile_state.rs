//! What a search remembers about each tile.

use super::{Status, way_back::WayBack};
use crate::map::{Keys, Tile};

const CLOSED: u8 = 0b1000_0000;
const OPENED: u8 = 0b0100_0000;
// Once a tile is closed, its way back takes the place of these two.
const HAS_KEY: u8 = 0b10;
const ADMITS: u8 = 0b01;

/// All that the search loop asks about a tile, in one byte, so that it need not read the map too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TileState(pub u8);

impl TileState {
    /// The state of a tile that has not been read from the map yet. No other state is zero.
    pub const BLANK: Self = Self(0);

    /// The state of `tile` before a walker who holds `keys` has reached it.
    #[inline]
    pub fn unreached(tile: Tile, keys: Keys) -> Self {
        let state = if tile.admits(keys) { ADMITS } else { CLOSED };
        Self(state | if tile.key().is_some() { HAS_KEY } else { 0 })
    }

    /// The state of a tile that has been expanded.
    #[inline]
    pub fn closed(way_back: WayBack) -> Self {
        Self(CLOSED | way_back.bits())
    }

    /// This state once its tile has been offered to the frontier. A closed tile stays closed.
    #[inline]
    pub fn offered(self) -> Self {
        Self(self.0 | OPENED)
    }

    /// This state for the tile that a search starts on, which may be a lock that it has no key for.
    pub fn started_on(self) -> Self {
        Self(self.0 & !CLOSED).offered()
    }

    #[inline]
    pub fn status(self) -> Status {
        match self.0 {
            ..OPENED => Status::Unseen,
            OPENED..CLOSED => Status::Open,
            CLOSED.. => Status::Closed,
        }
    }

    /// Whether a key lies on the tile, which must not be closed.
    #[inline]
    pub fn has_key(self) -> bool {
        self.0 & HAS_KEY != 0
    }

    /// The way back from the tile, which must have been expanded.
    #[inline]
    pub fn way_back(self) -> WayBack {
        WayBack::from_bits(self.0)
    }
}
