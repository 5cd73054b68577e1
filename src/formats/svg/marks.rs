//! What is drawn over the walls: the route, badges and text.

use std::io::{self, Write};

use crate::{
    formats::{
        sheet::{KEYS, Rgb, Shape},
        text,
    },
    map::{Grid, Pos, Tile},
};

pub(super) fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(super) fn centre(pos: Pos) -> [f32; 2] {
    [pos.x as f32, pos.y as f32]
}

pub(super) fn route(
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
pub(super) fn features(
    out: &mut dyn Write,
    grid: &Grid,
    place: impl Fn(Pos) -> Pos,
    size: f32,
) -> io::Result<()> {
    for pos in grid.size().positions() {
        let (tile, pos) = (grid.get(pos), place(pos));
        if let Some(key) = tile.key().or(tile.lock()) {
            let shape = if tile.is_doorway() {
                Shape::Square
            } else {
                Shape::Round
            };
            badge(
                out,
                centre(pos),
                size,
                shape,
                KEYS[key as usize],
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

pub(super) fn badge(
    out: &mut dyn Write,
    [x, y]: [f32; 2],
    size: f32,
    shape: Shape,
    colour: Rgb,
    letter: char,
) -> io::Result<()> {
    let colour = hex(colour);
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

pub(super) fn label(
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
