//! The heading by which Clew's text says that its digits are terrain, as other legends use digits too.
//!
//! Its own digits are the costs that `<`, `>` and `*` hide, in reading order.

use std::io::{self, Write};

use super::{
    Fault, OpenError,
    ends::Sketch,
    lines::{Line, MAX_LINE_BYTES},
};
use crate::map::{Grid, Pos, Tile};
use crate::msg;

const HEADING: &str = "clew terrain";
const MARKS: &[u8] = b"<>*";

/// Whether `text` begins with the heading.
pub(super) fn recognises(text: &str) -> bool {
    let first_line = text.trim_start().split(['\r', '\n']).next();
    first_line.and_then(digits_of).is_some()
}

fn digits_of(line: &str) -> Option<&str> {
    let digits = line.trim().strip_prefix(HEADING)?.trim_start();
    digits
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then_some(digits)
}

/// The lines of the heading, if there is one, and the rows below them.
pub(super) fn split<'a>(lines: &'a [Line<'a>]) -> (&'a [Line<'a>], &'a [Line<'a>]) {
    let blank = lines
        .iter()
        .take_while(|line| line.text.trim().is_empty())
        .count();
    let heading = lines[blank..].iter().map_while(|line| digits_of(line.text));
    match heading.count() {
        0 => (&[], lines),
        count => lines[blank..].split_at(count),
    }
}

/// Puts the costs of `heading` back under the marks of `rows`, from which `grid` was read.
pub(super) fn uncover(
    mut grid: Grid,
    heading: &[Line],
    rows: &[Line],
) -> Result<Sketch, OpenError> {
    let digits = String::from_iter(heading.iter().filter_map(|line| digits_of(line.text)));
    let mut stated_ends = [None; 2];
    let Some(first) = heading.first().filter(|_| !digits.is_empty()) else {
        return Ok(grid.into());
    };
    let marks = rows.iter().zip(0..).flat_map(|(row, y)| {
        let bytes = row.text.bytes().zip(0..);
        bytes.filter_map(move |(byte, x)| MARKS.contains(&byte).then_some(Pos::new(x, y)))
    });
    let count = marks.clone().count();
    if count != digits.len() || digits.contains('0') {
        let fault = Fault::Expected(msg!("file-wants-hidden-costs", count));
        return Err(fault.at(first.number, HEADING.len() + 1));
    }
    for (pos, digit) in marks.zip(digits.chars()) {
        match grid.get(pos) {
            Tile::Entrance => stated_ends[0] = Some(pos),
            Tile::Exit => stated_ends[1] = Some(pos),
            _ => {}
        }
        if let Some(terrain) = Tile::from_symbol(digit).filter(|tile| tile.is_terrain()) {
            grid.set(pos, terrain);
        }
    }
    Ok(Sketch {
        stated_ends,
        ..grid.into()
    })
}

/// Writes the heading for `grid`, whose rows `draw` gives as they will be written.
pub(super) fn write(
    out: &mut dyn Write,
    grid: &Grid,
    draw: impl Fn(u32, &mut [u8]),
) -> io::Result<()> {
    let (mut line, mut digits) = (vec![0; grid.size().width as usize], Vec::new());
    for y in 0..grid.size().height {
        draw(y, &mut line);
        let hidden = line
            .iter()
            .zip(grid.row(y))
            .filter(|(byte, _)| MARKS.contains(byte));
        digits.extend(hidden.map(|(_, tile)| b'0' + tile.cost() as u8));
    }
    if digits.iter().all(|&digit| digit == b'1') {
        return writeln!(out, "{HEADING}");
    }
    // A very long route would make a line that a reader refuses.
    for part in digits.chunks(MAX_LINE_BYTES / 4) {
        writeln!(out, "{HEADING} {}", String::from_utf8_lossy(part))?;
    }
    Ok(())
}
