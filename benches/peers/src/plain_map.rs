//! A map in the form that is quickest for the peers to search.

use clew::map::{Grid, Pos};

/// Whether each tile is open, in a flat array. A shut margin saves testing for the edge.
pub struct PlainMap {
    stride: u32,
    open: Vec<bool>,
}

impl PlainMap {
    /// The walkable tiles of `grid`.
    pub fn new(grid: &Grid) -> Self {
        let (width, height) = (grid.size().width as i32, grid.size().height as i32);
        let positions = (-1..=height).flat_map(|y| (-1..=width).map(move |x| Pos::new(x, y)));
        Self {
            stride: width as u32 + 2,
            open: positions.map(|pos| grid.get(pos).is_walkable()).collect(),
        }
    }

    /// Where `pos`, which is on the map or beside it, lies in the array.
    pub fn index(&self, pos: Pos) -> u32 {
        (pos.y + 1) as u32 * self.stride + (pos.x + 1) as u32
    }

    /// The inverse of [`Self::index`].
    pub fn pos(&self, index: u32) -> Pos {
        Pos::new((index % self.stride) as i32, (index / self.stride) as i32).offset(-1, -1)
    }

    /// Whether the tile at `index` can be walked on.
    pub fn is_open(&self, index: u32) -> bool {
        self.open[index as usize]
    }

    /// The open neighbours of the tile at `index`.
    pub fn ways(&self, index: u32) -> impl Iterator<Item = u32> + use<'_> {
        [
            index - self.stride,
            index + 1,
            index + self.stride,
            index - 1,
        ]
        .into_iter()
        .filter(|&next| self.is_open(next))
    }
}
