//! Writing a map as comma-separated digits.

use std::io::{self, Write};

use super::text::route_layer;
use crate::map::{Grid, Pos};

/// Writes 1 for a solid tile, 0 for an open one, and 2 along `route` where text would have `*`.
///
/// The ends stay 0, so that no file holds only 1 and 2 and reads back with 2 as its wall.
///
/// A map with terrain is written as its costs, with 0 for a solid tile. That leaves no digit for a route.
pub(super) fn write(out: &mut dyn Write, grid: &Grid, route: &[Pos]) -> io::Result<()> {
    let on_route = route_layer(grid, route);
    let (has_terrain, mut line) = (grid.has_terrain(), Vec::new());
    for y in 0..grid.size().height {
        line.clear();
        for (tile, &on_route) in grid.row(y).iter().zip(on_route.row(y)) {
            let digit = match has_terrain {
                true => u8::from(tile.is_walkable()) * tile.cost() as u8,
                false => u8::from(!tile.is_walkable()) + 2 * u8::from(on_route),
            };
            line.extend([b'0' + digit, b',']);
        }
        line.pop();
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
