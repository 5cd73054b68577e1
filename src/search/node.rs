//! The states that a search moves between.

use crate::map::{Direction, Keys, Pos};

/// What a [`Frontier`](super::Frontier) holds. A plain [`Pos`] is a walker who picks up no keys.
pub trait State: Copy {
    /// The state of being at `pos` with `keys`.
    fn at(pos: Pos, keys: Keys) -> Self;

    /// The tile.
    fn pos(self) -> Pos;

    /// The keys brought to the tile.
    fn keys(self) -> Keys;

    /// The state one step on.
    #[inline]
    fn stepped(self, direction: Direction) -> Self {
        Self::at(self.pos().step(direction), self.keys())
    }
}

impl State for Pos {
    #[inline]
    fn at(pos: Pos, _: Keys) -> Self {
        pos
    }

    #[inline]
    fn pos(self) -> Pos {
        self
    }

    #[inline]
    fn keys(self) -> Keys {
        Keys::NONE
    }
}

/// A tile and the keys brought to it, in no more space than a [`Pos`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    x: i32,
    /// The row, above a byte of keys.
    y_and_keys: i32,
}

impl State for Node {
    #[inline]
    fn at(pos: Pos, keys: Keys) -> Self {
        Self {
            x: pos.x,
            y_and_keys: pos.y << u8::BITS | i32::from(keys.bits()),
        }
    }

    #[inline]
    fn pos(self) -> Pos {
        Pos::new(self.x, self.y_and_keys >> u8::BITS)
    }

    #[inline]
    fn keys(self) -> Keys {
        Keys::from_bits(self.y_and_keys as u8)
    }

    #[inline]
    fn stepped(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        Self {
            x: self.x + dx,
            y_and_keys: self.y_and_keys + (dy << u8::BITS),
        }
    }
}
