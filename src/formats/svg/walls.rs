//! Walls, as lines or as blocks.

use std::io::{self, Write};

use crate::map::{Grid, Layer, Pos, Tile};

/// Calls `draw` with the first index and the length of each run of true values.
fn each_run(
    values: impl Iterator<Item = bool>,
    mut draw: impl FnMut(usize, usize) -> io::Result<()>,
) -> io::Result<()> {
    let mut length = 0;
    for (index, value) in values.chain([false]).enumerate() {
        if !value && length > 0 {
            draw(index - length, length)?;
        }
        length = if value { length + 1 } else { 0 };
    }
    Ok(())
}

/// Starts a path. One path a line keeps each attribute short enough for any XML parser.
const PATH: &str = r#"<path d=""#;

pub(super) fn thin_walls(out: &mut dyn Write, walls: &Layer<bool>) -> io::Result<()> {
    let size = walls.size();
    writeln!(
        out,
        r##"<g fill="none" stroke="#000" stroke-width=".24" stroke-linecap="square">"##
    )?;
    for (is_across, lines, length) in [
        (true, size.height, size.width),
        (false, size.width, size.height),
    ] {
        for line in (0..lines as i32).step_by(2) {
            let pos = |at| {
                if is_across {
                    Pos::new(at, line)
                } else {
                    Pos::new(line, at)
                }
            };
            let along = (0..length as i32).map(|at| walls.get(pos(at)));
            write!(out, "{PATH}")?;
            each_run(along, |first, length| {
                let Pos { x, y } = pos(first as i32);
                match length - 1 {
                    0 => Ok(()),
                    span => write!(out, "M{x} {y}{}{span}", if is_across { 'h' } else { 'v' }),
                }
            })?;
            writeln!(out, r#""/>"#)?;
        }
    }
    writeln!(out, "</g>")
}

/// Earth is pale, to save ink.
pub(super) fn solid_walls(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    for (tile, colour) in [(Tile::Earth, "#e8e8e8"), (Tile::Wall, "#000")] {
        // The hairline closes the seams that smoothing leaves between rows.
        writeln!(
            out,
            r#"<g transform="translate(-.5 -.5)" fill="{colour}" stroke="{colour}" stroke-width=".04" shape-rendering="crispEdges">"#
        )?;
        for y in (0..grid.size().height).filter(|&y| grid.row(y).contains(&tile)) {
            write!(out, "{PATH}")?;
            each_run(grid.row(y).iter().map(|&here| here == tile), |x, length| {
                write!(out, "M{x} {y}h{length}v1h-{length}z")
            })?;
            writeln!(out, r#""/>"#)?;
        }
        writeln!(out, "</g>")?;
    }
    Ok(())
}
