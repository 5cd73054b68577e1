//! The grid that each algorithm starts from.

use super::Algorithm;
use crate::map::{Grid, Pos, Size, Tile};

/// The tile that `algorithm` finds on the border, and the one that it finds within.
fn border_and_inside(algorithm: Algorithm) -> (Tile, Tile) {
    match algorithm {
        Algorithm::Dungeon => (Tile::Earth, Tile::Earth),
        Algorithm::Division => (Tile::Wall, Tile::Corridor),
        _ => (Tile::Wall, Tile::Wall),
    }
}

/// The tile at `pos` of [`grid`].
pub(super) fn tile(algorithm: Algorithm, size: Size, pos: Pos) -> Tile {
    let (border, inside) = border_and_inside(algorithm);
    if size.encloses(pos) { inside } else { border }
}

/// Solid wall, bare earth, or for `division` one open chamber.
pub(super) fn grid(algorithm: Algorithm, size: Size) -> Grid {
    let (border, inside) = border_and_inside(algorithm);
    let mut grid = Grid::filled(size, inside);
    if border != inside {
        for y in 0..size.height {
            let row = grid.row_mut(y);
            if y == 0 || y == size.height - 1 {
                row.fill(border);
            }
            (row[0], row[row.len() - 1]) = (border, border);
        }
    }
    grid
}

/// Open floor inside a border.
pub(crate) fn open_chamber(size: Size) -> Grid {
    grid(Algorithm::Division, size)
}
