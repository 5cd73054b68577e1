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

    let mut sketch = Sketch::default();
    for row in rows {
        let as_saved = page.rows[row.number - page.rows[0].number];
        if row.text.is_empty() && as_saved.text.len() < padded_width.max(1) {
            return Err(row.fault(0, Fault::BlankLine));
        }
        let indent = as_saved.text.find(row.text).unwrap_or(0);
        let padding = iter::repeat_n(' ', padded_width.saturating_sub(symbols(row)));
        for (x, symbol) in row.text.chars().step_by(pitch).chain(padding).enumerate() {
            let column = indent + x * pitch;
            let unknown = || row.fault(column, Fault::unknown([symbol], EXPECTED));
            sketch.push(mark(symbol).ok_or_else(unknown)?, row, column)?;
        }
        sketch.end_row(row)?;
    }
    Ok(sketch)
}
