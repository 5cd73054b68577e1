//! Places in the endless world.

use crate::map::Pos;

/// A tile of the world. A plain [`Pos`] is a tile of the window or of one region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WorldPos(pub Pos);

/// A square of the world, counted in squares. Its top row and left column are walls that it
/// shares with its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(pub Pos);

impl WorldPos {
    /// The region that holds this tile, and the tile's place in it.
    pub fn split(self) -> (Region, Pos) {
        let Self(Pos { x, y }) = self;
        let side = Region::SIDE;
        (
            Region(Pos::new(x.div_euclid(side), y.div_euclid(side))),
            Pos::new(x.rem_euclid(side), y.rem_euclid(side)),
        )
    }
}

impl Region {
    /// Tiles along each side.
    pub const SIDE: i32 = 32;

    /// The tile at `within`, counted from the region's top left.
    pub fn tile(self, within: Pos) -> WorldPos {
        WorldPos(within.offset(self.0.x * Self::SIDE, self.0.y * Self::SIDE))
    }
}
