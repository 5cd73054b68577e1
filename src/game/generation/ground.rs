//! The map as it is laid out to be drawn: once, or twice over for a race.

use bevy::prelude::*;

use crate::generate::Algorithm;
use crate::map::{Grid, Pos, Size};
use crate::rules::{Level, endless::Journey};

/// Tiles between the two copies.
const GAP: i32 = 2;

/// The tiles to draw, and the player's marks on them.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    /// One copy of the tiles.
    pub grid: &'a Grid,
    /// The level, if it is being played.
    pub level: Option<&'a Level>,
    /// Where each copy lies.
    pub panes: Panes,
    pub(super) algorithm: Algorithm,
    pub(super) journey: Option<&'a Journey>,
}

impl Ground<'_> {
    /// The generator whose scenery the tile at `pos` has.
    pub fn algorithm_at(&self, pos: Pos) -> Algorithm {
        self.journey
            .map_or(self.algorithm, |journey| journey.algorithm_at(pos))
    }

    /// The size of all the copies together.
    pub fn size(&self) -> Size {
        let (size, offset) = (self.grid.size(), self.panes.offset.as_uvec2());
        Size::new(size.width + offset.x, size.height + offset.y)
    }
}

/// Where a second copy of the map lies. By default there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Panes {
    offset: IVec2,
}

impl Panes {
    /// Two copies, beside or above each other, whichever shows larger in an `area` of that shape.
    pub fn two(map: Size, area: Vec2) -> Self {
        let size = UVec2::new(map.width, map.height).as_ivec2();
        let [beside, above] = [IVec2::X, IVec2::Y].map(|axis| (size + GAP) * axis);
        let scale = |offset: IVec2| (area / (size + offset).as_vec2()).min_element();
        Self {
            offset: if scale(beside) >= scale(above) {
                beside
            } else {
                above
            },
        }
    }

    /// Which copy a drawn tile belongs to, and its position in the map.
    pub fn split(self, pos: Pos) -> (usize, Pos) {
        let local = pos.offset(-self.offset.x, -self.offset.y);
        let along = if self.offset.x > 0 { local.x } else { local.y };
        if self.offset != IVec2::ZERO && along >= -GAP / 2 {
            (1, local)
        } else {
            (0, pos)
        }
    }

    /// Where a tile of the map is drawn in this copy.
    pub fn place(self, pane: usize, pos: Pos) -> Pos {
        let offset = self.offset * pane as i32;
        pos.offset(offset.x, offset.y)
    }
}
