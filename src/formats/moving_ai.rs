//! The Moving AI benchmark format: a header of `type`, `height`, `width` and `map`, then rows.

use super::{
    Fault, OpenError,
    page::Line,
    sketch::{Mark, Sketch},
};
use crate::map::MAX_SIDE;

const HEADER_LINES: usize = 4;

/// The lines from the header on, if there is one.
pub(super) fn find<'a>(lines: &'a [Line<'a>]) -> Option<&'a [Line<'a>]> {
    let is_header =
        |pair: &[Line<'a>]| value(pair[0], "type").is_some() && stated_side(pair[1]).is_some();
    lines.windows(2).position(is_header).map(|at| &lines[at..])
}

/// Refuses a header that states a side past the limit.
pub(super) fn check_size(lines: &[Line]) -> Result<(), OpenError> {
    let is_too_large = |line: &&Line| {
        let side = stated_side(**line).and_then(|side| side.parse::<u128>().ok());
        side.is_some_and(|side| side > u128::from(MAX_SIDE))
    };
    match lines.iter().take(HEADER_LINES).find(is_too_large) {
        Some(line) => Err(line.fault(0, Fault::TooLarge)),
        None => Ok(()),
    }
}

pub(super) fn read(lines: &[Line]) -> Result<Sketch, OpenError> {
    check_size(lines)?;
    let (header, rows) = lines.split_at(HEADER_LINES.min(lines.len()));
    let last = header[header.len() - 1];
    let side = |name, expected| {
        let stated = |&line| Some((line, value(line, name)?));
        let (line, number) = header.iter().find_map(stated).unwrap_or((last, ""));
        match number.parse::<usize>() {
            Ok(0) | Err(_) => Err(line.fault(0, Fault::Expected(expected))),
            Ok(side) => Ok(side),
        }
    };
    let height = side("height", "'height' and a number of rows")?;
    let width = side("width", "'width' and a number of columns")?;
    if value(last, "map") != Some("") {
        return Err(last.fault(0, Fault::Expected("'map' to end the header")));
    }

    let is_row = |line: &&Line| line.text.trim_start().starts_with(|c| mark(c).is_some());
    let mut rows = rows.iter().filter(|line| !line.is_blank());
    let mut sketch = Sketch::with_width(width);
    let mut found = 0;
    for &row in rows.by_ref().take(height) {
        for (column, symbol) in row.text.trim().chars().enumerate() {
            let unknown = || row.fault(column, Fault::unknown([symbol], "one of . G S @ O T W"));
            sketch.push(mark(symbol).ok_or_else(unknown)?, row, column)?;
        }
        sketch.end_row(row)?;
        found += 1;
    }
    found += rows
        .filter(is_row)
        .filter(|row| row.text.trim().len() == width)
        .count();
    if found != height {
        let expected = height;
        return Err(last.fault(0, Fault::RowCount { found, expected }));
    }
    Ok(sketch)
}

/// `G` and `S` are kinds of ground here, not markers.
fn mark(symbol: char) -> Option<Mark> {
    match symbol {
        '.' | 'G' | 'S' => Some(Mark::Floor),
        '@' | 'O' | 'T' | 'W' => Some(Mark::Wall),
        _ => None,
    }
}

fn stated_side(line: Line<'_>) -> Option<&str> {
    value(line, "height").or(value(line, "width"))
}

/// What follows `name` on a header line.
fn value<'a>(line: Line<'a>, name: &str) -> Option<&'a str> {
    let (word, rest) = line.text.trim().split_at_checked(name.len())?;
    word.eq_ignore_ascii_case(name).then(|| rest.trim())
}
