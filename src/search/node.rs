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

/// A tile and the keys brought to it, packed into one register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    x: i32,
    y: i16,
    keys: Keys,
}

const _: () = assert!(crate::map::MAX_SIDE <= i16::MAX as u32);

impl State for Node {
    #[inline]
    fn at(pos: Pos, keys: Keys) -> Self {
        Self {
            x: pos.x,
            y: pos.y as i16,
            keys,
        }
    }

    #[inline]
    fn pos(self) -> Pos {
        Pos::new(self.x, self.y.into())
    }

    #[inline]
    fn keys(self) -> Keys {
        self.keys
    }
}
