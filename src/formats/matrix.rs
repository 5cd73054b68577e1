//! Writing a map as comma-separated digits.

use std::io::{self, Write};

use super::text::route_layer;
use crate::map::{Grid, Pos};

/// Writes 1 for a solid tile, 0 for an open one, and 2 along `route` where text would have `*`.
///
/// The ends stay 0, so that no file holds only 1 and 2 and reads back with 2 as its wall.
pub(super) fn write(out: &mut dyn Write, grid: &Grid, route: &[Pos]) -> io::Result<()> {
    let on_route = route_layer(grid, route);
    let mut line = Vec::new();
    for y in 0..grid.size().height {
        line.clear();
        for (tile, &on_route) in grid.row(y).iter().zip(on_route.row(y)) {
            let digit = u8::from(!tile.is_walkable()) + 2 * u8::from(on_route);
            line.extend([b'0' + digit, b',']);
        }
        line.pop();
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
