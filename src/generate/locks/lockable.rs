//! What placing keys and locks needs to know of a map.

use std::fmt::Debug;

use crate::{
    map::{Grid, Map, Pos, Tile},
    search::Floodable,
    shape::{Cell, Maze},
};

/// A map whose places are `P`.
pub(in crate::generate) trait Lockable<P> {
    type Space: Floodable<Place = P> + Clone + Debug;

    fn space(&self) -> &Self::Space;

    /// The start and the goal.
    fn ends(&self) -> [P; 2];

    fn is_dead_end(&self, place: P) -> bool;

    /// Whether `place` is a plain piece of passage, which a lock would fill.
    fn is_narrow(&self, place: P) -> bool;

    fn put(&mut self, place: P, tile: Tile);
}

impl Lockable<Pos> for Map {
    type Space = Grid;

    fn space(&self) -> &Grid {
        &self.grid
    }

    fn ends(&self) -> [Pos; 2] {
        [self.entrance, self.exit]
    }

    #[inline]
    fn is_dead_end(&self, pos: Pos) -> bool {
        self.grid.is_dead_end(pos)
    }

    fn is_narrow(&self, pos: Pos) -> bool {
        let ways = self.grid.ways_from(pos);
        ways.len() == 2 && ways.contains(ways.member(0).opposite())
    }

    fn put(&mut self, pos: Pos, tile: Tile) {
        self.grid.set(pos, tile);
    }
}

impl Lockable<Cell> for Maze {
    type Space = Self;

    fn space(&self) -> &Self {
        self
    }

    fn ends(&self) -> [Cell; 2] {
        [self.start, self.goal]
    }

    #[inline]
    fn is_dead_end(&self, cell: Cell) -> bool {
        self.count_ways(cell) == 1
    }

    /// On a bridge, a lock would seem to bar the passage under it too.
    fn is_narrow(&self, cell: Cell) -> bool {
        self.count_ways(cell) == 2 && self.tunnel_under(cell).is_none()
    }

    fn put(&mut self, cell: Cell, tile: Tile) {
        self.set_tile(cell, tile);
    }
}
