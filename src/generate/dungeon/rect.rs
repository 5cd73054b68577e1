//! Rectangles of tiles.

use crate::{
    generate::Observer,
    map::{Direction, Pos, Size},
};

/// The tiles from `min` at the top left to `max` at the bottom right, both included.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rect {
    min: Pos,
    max: Pos,
}

impl Rect {
    /// The rectangle with `a` and `b` at opposite corners.
    pub fn spanning(a: Pos, b: Pos) -> Self {
        Self {
            min: Pos::new(a.x.min(b.x), a.y.min(b.y)),
            max: Pos::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    /// One tile larger on every side: a floor with its walls.
    pub fn grown(self) -> Self {
        Self {
            min: self.min.offset(-1, -1),
            max: self.max.offset(1, 1),
        }
    }

    /// One row or column smaller, on the given side.
    #[inline]
    pub fn without_edge(self, side: Direction) -> Self {
        let (dx, dy) = side.delta();
        Self {
            min: self.min.offset(-dx.min(0), -dy.min(0)),
            max: self.max.offset(-dx.max(0), -dy.max(0)),
        }
    }

    /// The top left and the bottom right.
    #[inline]
    pub fn corners(self) -> (Pos, Pos) {
        (self.min, self.max)
    }

    pub fn show_to(self, observer: &mut impl Observer) {
        observer.outlined(self.min, self.max);
    }

    pub fn centre(self) -> Pos {
        Pos::new(
            self.min.x.midpoint(self.max.x),
            self.min.y.midpoint(self.max.y),
        )
    }

    pub fn area(self) -> usize {
        ((self.max.x - self.min.x + 1) * (self.max.y - self.min.y + 1)) as usize
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.min.x..=self.max.x).contains(&pos.x) && (self.min.y..=self.max.y).contains(&pos.y)
    }

    pub fn lies_within(self, size: Size) -> bool {
        size.contains(self.min) && size.contains(self.max)
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (self.min.y..self.max.y + 1)
            .flat_map(move |y| (self.min.x..self.max.x + 1).map(move |x| Pos::new(x, y)))
    }
}
