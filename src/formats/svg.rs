//! A puzzle to print: black walls on white, a marked start and finish, and the seed.

use std::io::{self, Write};

use super::{Export, text};
use crate::map::{Grid, Pos, Size, Tile};

/// The room on a sheet of A4 or Letter, inside its margins.
const PAPER_MILLIMETRES: [f32; 2] = [185.0, 250.0];
const START_COLOUR: &str = "#14873c";
const FINISH_COLOUR: &str = "#c82832";
const KEY_COLOURS: [&str; 3] = ["#a0329b", "#0a7d8c", "#2850c8"];

/// Writes the picture. One unit is one tile, and whole numbers are the tiles' centres.
pub(super) fn write(out: &mut dyn Write, export: &Export) -> io::Result<()> {
    let grid = &export.map.grid;
    let lattice = lattice(grid);
    let size = lattice.unwrap_or(grid.size());
    let (width, height) = (size.width as f32, size.height as f32);
    let caption = match export.seed {
        Some(seed) => format!("From S to F · Seed {seed}"),
        None => "From S to F".to_owned(),
    };
    // The margin and the lettering keep their size on paper, whatever the size of the map.
    let margin = width.max(height * 0.75) / 30.0;
    let lettering = (0.7 * margin).min(1.5 * width / caption.chars().count() as f32);
    let (corner, page) = (-0.5 - margin, [width + 2.0 * margin, height + 3.0 * margin]);
    let millimetres = (PAPER_MILLIMETRES[0] / page[0]).min(PAPER_MILLIMETRES[1] / page[1]);
    let [page_width, page_height] = page;
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{:.1}mm" height="{:.1}mm" viewBox="{corner:.2} {corner:.2} {page_width:.2} {page_height:.2}" font-family="sans-serif" text-anchor="middle">
<title>Clew maze</title>
<rect x="{corner:.2}" y="{corner:.2}" width="{page_width:.2}" height="{page_height:.2}" fill="#fff"/>"##,
        page_width * millimetres,
        page_height * millimetres,
    )?;

    match lattice {
        Some(size) => thin_walls(out, grid, size)?,
        None => solid_walls(out, grid)?,
    }
    // Between thin walls, a cell is two tiles across.
    let cell = if lattice.is_some() { 1.5 } else { 1.0 };
    if export.route.is_some() {
        route(out, export.route_corners(), 0.35 * cell)?;
    }
    features(out, grid, cell)?;
    let end_size = cell.max(0.4 * margin);
    badge(
        out,
        export.map.entrance,
        end_size,
        Shape::Round,
        START_COLOUR,
        'S',
    )?;
    badge(
        out,
        export.map.exit,
        end_size,
        Shape::Square,
        FINISH_COLOUR,
        'F',
    )?;
    let (x, y) = ((width - 1.0) / 2.0, height - 0.5 + 1.2 * margin);
    label(out, [x, y], lettering, "#444", &caption)?;
    writeln!(out, "</svg>")
}

/// The size of the lattice, if the map is cells between posts. An even side ends in a spare wall.
fn lattice(grid: &Grid) -> Option<Size> {
    let odd = |side: u32| side.saturating_sub(1) | 1;
    let size = Size::new(odd(grid.size().width), odd(grid.size().height));
    let fits = |pos: Pos| match (pos.x % 2, pos.y % 2) {
        _ if !size.contains(pos) => !grid.get(pos).is_walkable(),
        (0, 0) => !grid.get(pos).is_walkable(),
        (1, 1) => grid.get(pos).is_walkable(),
        _ => true,
    };
    grid.size().positions().all(fits).then_some(size)
}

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

fn thin_walls(out: &mut dyn Write, grid: &Grid, size: Size) -> io::Result<()> {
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
            let walls = (0..length as i32).map(|at| !grid.get(pos(at)).is_walkable());
            write!(out, "{PATH}")?;
            each_run(walls, |first, length| {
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
fn solid_walls(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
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

fn route(
    out: &mut dyn Write,
    corners: impl Iterator<Item = Pos>,
    thickness: f32,
) -> io::Result<()> {
    write!(
        out,
        r##"<polyline id="solution" fill="none" stroke="#f09614" stroke-width="{thickness:.2}" stroke-linejoin="round" points=""##
    )?;
    for corner in corners {
        write!(out, "{corner} ")?;
    }
    writeln!(out, r#""/>"#)
}

/// Doors, keys and locks. A key and its locks share a letter, which survives printing in grey.
fn features(out: &mut dyn Write, grid: &Grid, size: f32) -> io::Result<()> {
    for pos in grid.size().positions() {
        let tile = grid.get(pos);
        if let Some(key) = tile.key().or(tile.lock()) {
            let shape = if tile.is_doorway() {
                Shape::Square
            } else {
                Shape::Round
            };
            badge(
                out,
                pos,
                size,
                shape,
                KEY_COLOURS[key as usize],
                text::symbol(tile),
            )?;
        } else if tile == Tile::Door {
            let Pos { x, y } = pos;
            writeln!(
                out,
                r##"<path d="M{x} {y}m-.3 -.3h.6v.6h-.6z" fill="none" stroke="#777" stroke-width=".1"/>"##
            )?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Round,
    Square,
}

fn badge(
    out: &mut dyn Write,
    pos: Pos,
    size: f32,
    shape: Shape,
    colour: &str,
    letter: char,
) -> io::Result<()> {
    let (x, y) = (pos.x as f32, pos.y as f32);
    let radius = size / if shape == Shape::Round { 2.0 } else { 8.0 };
    writeln!(
        out,
        r#"<rect x="{:.2}" y="{:.2}" width="{size:.2}" height="{size:.2}" rx="{radius:.2}" fill="{colour}"/>"#,
        x - size / 2.0,
        y - size / 2.0,
    )?;
    label(
        out,
        [x, y + 0.28 * size],
        0.8 * size,
        "#fff",
        &letter.to_string(),
    )
}

fn label(
    out: &mut dyn Write,
    [x, y]: [f32; 2],
    size: f32,
    colour: &str,
    text: &str,
) -> io::Result<()> {
    // XML has no way at all to write most control characters.
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let text = text
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_forbidden, "\u{fffd}");
    // Renderers space letters badly at a font size of about 1, so the text is scaled down instead.
    let scale = size / 20.0;
    writeln!(
        out,
        r#"<text transform="translate({x:.2} {y:.2}) scale({scale:.5})" font-size="20" fill="{colour}">{text}</text>"#
    )
}
