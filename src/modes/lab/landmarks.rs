//! Finding the ends, keys and locks of a generated map without looking through it.

use crate::{
    generate::Observer,
    map::{Grid, Pos, Tile},
};

/// Where each kind of tile was last put.
#[derive(Clone, Debug, Default)]
pub(super) struct Landmarks([Pos; Tile::ALL.len()]);

impl Landmarks {
    /// For a map that was not watched being made.
    pub fn of(grid: &Grid) -> Self {
        let mut landmarks = Self::default();
        grid.size()
            .positions()
            .for_each(|pos| landmarks.tile_changed(pos, grid.get(pos)));
        landmarks
    }

    /// Where `tile` is, given that `grid` holds at most one.
    pub fn find(&self, grid: &Grid, tile: Tile) -> Option<Pos> {
        let pos = self.0[tile as usize];
        (grid.get(pos) == tile).then_some(pos)
    }
}

impl Observer for Landmarks {
    fn tile_changed(&mut self, pos: Pos, tile: Tile) {
        self.0[tile as usize] = pos;
    }
}
