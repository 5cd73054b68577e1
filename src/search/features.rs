//! What a map has that some searches cannot serve.

use crate::{
    map::{Grid, Keys, Tile},
    shape::Maze,
};

/// All that [`SearchOptions::check`](super::SearchOptions::check) needs to know of a map. The default is plain tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    /// Whether it is a maze of cells, which has no rows and columns.
    pub has_cells: bool,
    /// Whether some step costs more than 1.
    pub has_terrain: bool,
    /// Whether a key lies on it.
    pub has_keys: bool,
    /// Whether it has a lock.
    pub has_locks: bool,
}

impl Features {
    /// Those of `shape` if there is one, and otherwise those of `grid`. It reads every tile once.
    pub fn of(grid: &Grid, shape: Option<&Maze>) -> Self {
        shape.map_or_else(|| Self::among(grid.as_slice()), Self::of_cells)
    }

    pub(super) fn of_cells(maze: &Maze) -> Self {
        Self {
            has_cells: true,
            ..Self::among(maze.tiles())
        }
    }

    fn among(tiles: &[Tile]) -> Self {
        let mut features = Self::default();
        // With no early exit, the loop is vectorised.
        for tile in tiles {
            features.has_terrain |= tile.is_terrain();
            features.has_keys |= tile.key().is_some();
            features.has_locks |= tile.is_walkable() & !tile.admits(Keys::NONE);
        }
        features
    }
}
