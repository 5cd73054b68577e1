//! What the eye sees of a maze, whether it is made of tiles or of cells.

use crate::map::{Direction, Grid, Pos};
use crate::shape::{Cell, Maze};

pub(super) trait Terrain {
    type Place: Copy + PartialEq;
    /// The tiles that one step spans.
    const STRIDE: u32;

    /// One more than the greatest [`Self::index`].
    fn places(&self) -> usize;
    fn index(&self, place: Self::Place) -> usize;
    fn neighbours(&self, place: Self::Place) -> impl Iterator<Item = Self::Place>;
    /// It grows with the straight distance between them.
    fn separation(&self, from: Self::Place, to: Self::Place) -> u64;
    /// Whether it is part of a room, which is taken in at a glance.
    fn is_open_ground(&self, place: Self::Place) -> bool;
}

impl Terrain for Grid {
    type Place = Pos;
    const STRIDE: u32 = 1;

    fn places(&self) -> usize {
        self.size().area()
    }

    fn index(&self, pos: Pos) -> usize {
        pos.y as usize * self.size().width as usize + pos.x as usize
    }

    fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        self.ways_from(pos).iter().map(move |way| pos.step(way))
    }

    fn separation(&self, from: Pos, to: Pos) -> u64 {
        u64::from(from.x.abs_diff(to.x)).pow(2) + u64::from(from.y.abs_diff(to.y)).pow(2)
    }

    fn is_open_ground(&self, pos: Pos) -> bool {
        Direction::ALL
            .into_iter()
            .any(|way| self.has_square(pos, way))
    }
}

impl Terrain for Maze {
    type Place = Cell;
    const STRIDE: u32 = 2;

    fn places(&self) -> usize {
        self.layout().count()
    }

    fn index(&self, cell: Cell) -> usize {
        cell.index()
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.ways(cell)
    }

    fn separation(&self, from: Cell, to: Cell) -> u64 {
        self.layout()
            .centre(from)
            .distance_squared(self.layout().centre(to))
    }

    fn is_open_ground(&self, _: Cell) -> bool {
        false
    }
}
