//! Mazes typed with one symbol a tile: `#` with spaces or dots, or `■` with `○`.

use std::iter;

use super::{
    Fault, OpenError,
    page::{Line, Page},
    sketch::{Mark, Sketch},
};

const EXPECTED: &str =
    "# or ■ for wall, a space, a dot or ○ for floor, S for the start, and E or G for a goal";
const VISIBLE_FLOORS: &str = ".·○□⬜";

/// What `symbol` stands for.
pub(super) fn mark(symbol: char) -> Option<Mark> {
    match symbol {
        '#' | '■' | '█' | '⬛' => Some(Mark::Wall),
        ' ' | '\u{a0}' => Some(Mark::Floor),
        _ if VISIBLE_FLOORS.contains(symbol) => Some(Mark::Floor),
        _ => Mark::marker(symbol),
    }
}

pub(super) fn read(page: &Page) -> Result<Sketch, OpenError> {
    let rows = page.tidy_rows();
    let is_spaced = |row: &Line| row.text.chars().skip(1).step_by(2).all(char::is_whitespace);
    let pitch = 1 + usize::from(rows.iter().all(is_spaced));
    let symbols = |row: Line<'_>| row.text.chars().count().div_ceil(pitch);
    let has_spaces = |row: &Line| row.text.chars().step_by(pitch).any(char::is_whitespace);
    // Only where a space is floor can an editor have trimmed some off the end of a row.
    let is_floor_blank = !page.has(VISIBLE_FLOORS) || rows.iter().any(has_spaces);
    let widest = rows.iter().copied().map(symbols).max();
    let padded_width = widest.filter(|_| is_floor_blank).unwrap_or(0);

    // Padding can make a huge grid of a small file, so every row is read before any is padded.
    let marks = rows
        .iter()
        .map(|row| read_row(page, *row, pitch, padded_width));
    let marks: Vec<_> = marks.collect::<Result<_, _>>()?;
    let mut sketch = Sketch::default();
    for (row, (indent, marks)) in rows.into_iter().zip(marks) {
        let padding = iter::repeat_n(Mark::Floor, padded_width.saturating_sub(marks.len()));
        for (x, mark) in marks.into_iter().chain(padding).enumerate() {
            sketch.push(mark, row, indent + x * pitch)?;
        }
        sketch.end_row(row)?;
    }
    Ok(sketch)
}

/// The column at which a tidied `row` starts in its file, and its marks.
fn read_row(
    page: &Page,
    row: Line,
    pitch: usize,
    padded_width: usize,
) -> Result<(usize, Vec<Mark>), OpenError> {
    let as_saved = page.rows[row.number - page.rows[0].number].text;
    if row.text.is_empty() && as_saved.len() < padded_width.max(1) {
        return Err(row.fault(0, Fault::BlankLine));
    }
    let indent = as_saved.find(row.text).unwrap_or(0);
    let symbols = row.text.chars().enumerate().step_by(pitch);
    let marks = symbols.map(|(x, symbol)| {
        mark(symbol).ok_or_else(|| row.fault(indent + x, Fault::unknown([symbol], EXPECTED)))
    });
    Ok((indent, marks.collect::<Result<_, _>>()?))
}
