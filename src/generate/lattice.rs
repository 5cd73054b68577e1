//! The cells that the classic maze algorithms work on, and where they lie among the tiles.

use super::{Observer, dice::Dice, site::Site};
use crate::map::{Direction, Pos, Size, Tile};

/// A place on the lattice, counted in cells rather than tiles.
pub(super) type Cell = Pos;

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
                i32::MAX
            }
        };
        Self {
            cells: Size::new(cells(tiles.width), cells(tiles.height)),
            seam: Cell::new(seam(tiles.width), seam(tiles.height)),
        }
    }

    #[inline]
    pub fn tile_of(&self, cell: Cell) -> Pos {
        let stretch = |index: i32, seam: i32| 2 * index + 1 + i32::from(index >= seam);
        Pos::new(stretch(cell.x, self.seam.x), stretch(cell.y, self.seam.y))
    }

    /// The cell at `tile`, which must be inside the border. A wall counts with the cell to its
    /// north or west.
    pub fn cell_of(&self, tile: Pos) -> Cell {
        let shrink = |at: i32, seam: i32| (at - 1 - i32::from(at / 2 >= seam)) / 2;
        Cell::new(shrink(tile.x, self.seam.x), shrink(tile.y, self.seam.y))
    }

    pub fn random_cell(&self, dice: &mut Dice) -> Cell {
        Cell::new(
            dice.below(self.cells.width) as i32,
            dice.below(self.cells.height) as i32,
        )
    }

    /// Opens `cell` and its wall on the side `toward`.
    #[inline]
    pub fn carve(&self, site: &mut Site<impl Observer>, cell: Cell, toward: Direction) {
        let tile = self.tile_of(cell);
        let beyond_wall = tile.steps(toward, 2);
        if beyond_wall != self.tile_of(cell.step(toward)) {
            site.set(beyond_wall, Tile::Corridor);
        }
        site.set(tile.step(toward), Tile::Corridor);
        site.set(tile, Tile::Corridor);
    }
}
