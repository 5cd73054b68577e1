//! The cells that the classic maze algorithms work on, and where they lie among the tiles.

use std::hint::select_unpredictable;

use super::{Observer, canvas::Canvas, dice::Dice};
use crate::map::{Direction, Directions, Pos, Size, Tile};

/// A place on the lattice, counted in cells rather than tiles.
pub(super) type Cell = Pos;

/// The seam of an odd side, which no cell reaches.
const NO_SEAM: i32 = i32::MAX;

/// Cells lie on every second tile, with walls between them and all round.
///
/// That adds up to an odd length. An even side has one tile to spare, which thickens the middle
/// line of walls: the border stays thin, the corners stay cells and the maze stays perfect.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    /// The number of cells each way.
    pub cells: Size,
    /// The first column and the first row that the spare tile pushes along.
    seam: Cell,
}

impl Lattice {
    pub fn new(tiles: Size) -> Self {
        let cells = |side: u32| (side - 1) / 2;
        let seam = |side: u32| {
            if side.is_multiple_of(2) {
                cells(side) as i32 / 2
            } else {
                NO_SEAM
            }
        };
        Self {
            cells: Size::new(cells(tiles.width), cells(tiles.height)),
            seam: Cell::new(seam(tiles.width), seam(tiles.height)),
        }
    }

    #[inline]
    pub fn tile_of(&self, cell: Cell) -> Pos {
        let is_pushed = [cell.x >= self.seam.x, cell.y >= self.seam.y];
        seamless_tile_of(cell).offset(is_pushed[0].into(), is_pushed[1].into())
    }

    /// The cell at `tile`, which must be inside the border. A wall counts with the cell to its
    /// north or west.
    pub fn cell_of(&self, tile: Pos) -> Cell {
        let shrink = |at: i32, seam: i32| (at - 1 - i32::from(at / 2 >= seam)) / 2;
        Cell::new(shrink(tile.x, self.seam.x), shrink(tile.y, self.seam.y))
    }

    /// The sides on which the cell at `tile` has a thick wall.
    #[inline(always)]
    pub fn thick_sides(&self, tile: Pos) -> Directions {
        let (x, y) = (tile.x / 2, tile.y / 2);
        // The seam's first cell has been pushed to an even tile, so halving gives one more.
        let sides = [
            y - 1 == self.seam.y,
            x + 1 == self.seam.x,
            y + 1 == self.seam.y,
            x - 1 == self.seam.x,
        ];
        Directions::passing(|side| sides[side as usize])
    }

    /// The same lattice with its axes swapped, if `is_swapped`.
    #[inline]
    pub fn swapped_if(mut self, is_swapped: bool) -> Self {
        let Size { width, height } = self.cells;
        self.cells = if is_swapped {
            Size::new(height, width)
        } else {
            self.cells
        };
        self.seam = swapped_if(self.seam, is_swapped);
        self
    }

    /// Whether either side is even.
    #[inline]
    pub fn has_seam(&self) -> bool {
        self.seam.x.min(self.seam.y) != NO_SEAM
    }

    pub fn random_cell(&self, dice: &mut Dice) -> Cell {
        Cell::new(
            dice.below(self.cells.width) as i32,
            dice.below(self.cells.height) as i32,
        )
    }

    /// Opens `cell` and its wall on the side `toward`.
    #[inline(always)]
    pub fn carve(&self, canvas: &mut Canvas<impl Observer>, cell: Cell, toward: Direction) {
        let tile = self.tile_of(cell);
        canvas.set_along(tile, toward, [0, 1], Tile::Corridor);
        if self.has_seam() && self.thick_sides(tile).contains(toward) {
            canvas.set(tile.steps(toward, 2), Tile::Corridor);
        }
    }
}

/// The tile of `cell` on a lattice with no seam.
#[inline]
pub(super) fn seamless_tile_of(cell: Cell) -> Pos {
    Pos::new(2 * cell.x + 1, 2 * cell.y + 1)
}

/// `pos` with its axes swapped, if `is_swapped`, so that one piece of code serves for both.
#[inline]
pub(super) fn swapped_if(pos: Pos, is_swapped: bool) -> Pos {
    Pos::new(
        select_unpredictable(is_swapped, pos.y, pos.x),
        select_unpredictable(is_swapped, pos.x, pos.y),
    )
}
