//! What the eye sees of a maze, whether it is made of tiles or of cells.

use crate::map::{Direction, Grid, Pos, Tile};
use crate::shape::{Cell, Maze, Point};

pub(super) trait Terrain {
    type Place: Copy + PartialEq;
    /// The tiles that one step spans.
    const STRIDE: u32;

    /// One more than the greatest [`Self::index`].
    fn places(&self) -> usize;
    fn index(&self, place: Self::Place) -> usize;
    fn neighbours(&self, place: Self::Place) -> impl Iterator<Item = Self::Place>;
    fn tile(&self, place: Self::Place) -> Tile;
    /// Where it lies, at any scale.
    fn point(&self, place: Self::Place) -> Point;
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

    fn tile(&self, pos: Pos) -> Tile {
        self.get(pos)
    }

    fn point(&self, pos: Pos) -> Point {
        Point::new(pos.x, pos.y)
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

    fn tile(&self, cell: Cell) -> Tile {
        self.tile(cell)
    }

    fn point(&self, cell: Cell) -> Point {
        self.layout().centre(cell)
    }

    fn is_open_ground(&self, _: Cell) -> bool {
        false
    }
}
