//! Tiles and rectangles in few bytes, since what jump point search waits for is memory.

use crate::map::{MAX_SIDE, Pos};

const _: () = assert!(MAX_SIDE <= 1 << u16::BITS);

/// A tile of a map as one word.
#[inline]
pub fn pack(pos: Pos) -> u32 {
    (pos.y as u32) << u16::BITS | pos.x as u32
}

/// Undoes [`pack`].
#[inline]
pub fn unpack(word: u32) -> Pos {
    Pos::new((word as u16).into(), (word >> u16::BITS) as i32)
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub min: Pos,
    pub max: Pos,
}

impl Area {
    #[inline]
    pub fn include(&mut self, Pos { x, y }: Pos) {
        self.min = Pos::new(self.min.x.min(x), self.min.y.min(y));
        self.max = Pos::new(self.max.x.max(x), self.max.y.max(y));
    }

    #[inline]
    pub fn contains(&self, Pos { x, y }: Pos) -> bool {
        (self.min.x <= x) & (x <= self.max.x) & (self.min.y <= y) & (y <= self.max.y)
    }
}
