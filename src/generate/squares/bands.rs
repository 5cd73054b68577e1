//! The lattice, with a number for each cell and each wall.

use std::hint::select_unpredictable;

use crate::generate::{
    Observer,
    canvas::Canvas,
    lattice::{Cell, Lattice},
    topology::{Topology, Walls},
};
use crate::map::{Direction, Map, Pos, Size, Tile};

/// Cells are numbered down the columns of bands this many rows high. A cell's neighbours then
/// tend to share its cache line, which in reading order the one below never does.
const BAND: u32 = 4;

/// Wall `2n` is east of cell `n`, and wall `2n + 1` south.
#[derive(Clone, Debug)]
pub(in crate::generate) struct Bands(Lattice);

impl Bands {
    pub fn new(size: Size) -> Self {
        Self(Lattice::new(size))
    }
}

impl Topology for Bands {
    type Map = Map;
    type Place = Pos;

    #[inline]
    fn count(&self) -> usize {
        self.0.cells.area()
    }
}

impl Walls for Bands {
    type Wall = (Cell, Direction);

    fn cell_numbers(&self) -> u32 {
        self.0.cells.width * self.0.cells.height.next_multiple_of(BAND)
    }

    fn wall_numbers(&self) -> u32 {
        2 * self.cell_numbers()
    }

    fn count_walls(&self) -> usize {
        2 * self.count()
    }

    #[inline(always)]
    fn cells_beside(&self, number: u32) -> (u32, u32) {
        let (near, to_next_band) = (number / 2, (self.0.cells.width - 1) * BAND + 1);
        let to_south = select_unpredictable(near % BAND == BAND - 1, to_next_band, 1);
        (
            near,
            near + select_unpredictable(number.is_multiple_of(2), BAND, to_south),
        )
    }

    #[inline(always)]
    fn wall(&self, number: u32) -> Option<Self::Wall> {
        let (column, width) = (number / 2 / BAND, self.0.cells.width);
        let cell = Cell::new(
            (column % width) as i32,
            (column / width * BAND + number / 2 % BAND) as i32,
        );
        let side =
            select_unpredictable(number.is_multiple_of(2), Direction::East, Direction::South);
        // The numbers take in the border, and the rows that fill out the last band.
        self.0
            .cells
            .contains(cell.step(side))
            .then_some((cell, side))
    }

    #[inline(always)]
    fn place_of_wall(&self, (cell, side): Self::Wall) -> Pos {
        self.0.tile_of(cell).step(side)
    }

    #[inline(always)]
    fn remove(&self, canvas: &mut Canvas<impl Observer>, (cell, side): Self::Wall) {
        self.0.carve(canvas, cell, side);
        canvas.set(self.0.tile_of(cell.step(side)), Tile::Corridor);
    }

    fn cell_number(&self, pos: Pos) -> u32 {
        let cell = self.0.cell_of(pos);
        let (x, y) = (cell.x as u32, cell.y as u32);
        (y / BAND * self.0.cells.width + x) * BAND + y % BAND
    }
}
