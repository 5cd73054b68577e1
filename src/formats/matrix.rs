//! Matrices of digits, run together or separated as a spreadsheet or a program saves them.

use std::io::{self, Write};

use super::{
    Fault, OpenError,
    cells::{Cell, Splitter, separator},
    page::{Line, Page},
    sketch::{Mark, Sketch},
    text::route_layer,
};
use crate::map::{Grid, Pos};

/// Whether the page is a table, or mostly digits.
pub(super) fn recognises(page: &Page) -> bool {
    let last = page.rows[page.rows.len() - 1];
    let count = |test: fn(&char) -> bool| last.text.chars().filter(test).count();
    let (digits, walls) = (count(char::is_ascii_digit), count(|c| "#■".contains(*c)));
    let starts_with_digit = page.rows[0].text.starts_with(|c: char| c.is_ascii_digit());
    separator(last).is_some() || digits > walls || walls == 0 && starts_with_digit
}

pub(super) fn read(page: &Page) -> Result<Sketch, OpenError> {
    let mut rows: Vec<Line> = page
        .rows
        .iter()
        .copied()
        .filter(|row| !row.is_blank())
        .collect();
    let mut splitter = Splitter::like(rows[rows.len() - 1]);
    if rows.len() > 1 && is_heading(&splitter.cells(rows[0]), splitter.is_table()) {
        rows.remove(0);
    }
    check_is_one_map(&rows)?;

    // A table may start some columns in, or with a column of row numbers.
    let (indents, first_column): (Vec<usize>, Vec<Cell>) =
        rows.iter().map(|&row| splitter.first_cell(row)).unzip();
    let is_labelled = splitter.is_table() && counts_up(&first_column);
    let margin = indents.into_iter().min().unwrap_or(0) + usize::from(is_labelled);

    let mut sketch = Sketch::default();
    let (mut has_zero, mut has_two) = (false, false);
    for &row in &rows {
        for (column, cell) in splitter.cells(row).into_iter().enumerate().skip(margin) {
            let mark = match cell {
                Cell::Number(0) => Mark::Floor,
                Cell::Number(1) => Mark::Wall,
                Cell::Number(2) => Mark::Route,
                Cell::Symbol(mark) => mark,
                _ => return Err(splitter.unknown(row, column)),
            };
            has_zero |= mark == Mark::Floor;
            has_two |= cell == Cell::Number(2);
            sketch.push(mark, row, column)?;
        }
        sketch.end_row(row)?;
    }
    // A matrix of 1 and 2 alone has 2 as its wall.
    if has_two && !has_zero {
        sketch.replace(Mark::Wall, Mark::Floor);
        sketch.replace(Mark::Route, Mark::Wall);
    }
    Ok(sketch)
}

/// Refuses a gap wider than the rows' own spacing. A single row on one side of it is no second map.
fn check_is_one_map(rows: &[Line]) -> Result<(), OpenError> {
    let gap = |[above, below]: &[Line; 2]| below.number - above.number;
    let spacing = rows.array_windows().map(gap).min().unwrap_or(1);
    let inner = rows.get(1..rows.len() - 1).unwrap_or_default();
    match inner.array_windows().find(|&pair| gap(pair) > spacing) {
        Some([above, _]) => {
            let blank = Line {
                number: above.number + 1,
                text: "",
            };
            Err(blank.fault(0, Fault::BlankLine))
        }
        None => Ok(()),
    }
}

/// Whether a first row names or numbers the columns.
fn is_heading(cells: &[Cell], is_table: bool) -> bool {
    let named = cells.iter().copied().filter(|&cell| cell != Cell::Empty);
    let named: Vec<Cell> = named.collect();
    let is_word = |cell: &&Cell| matches!(cell, Cell::Other(first) if first.is_alphabetic());
    let is_numeric = |cell: &Cell| matches!(cell, Cell::Number(_));
    let words = named.iter().filter(is_word).count();
    counts_up(&named) || is_table && 2 * words > named.len() && !named.iter().any(is_numeric)
}

/// Whether the cells go 0, 1, 2, 3 or 1, 2, 3, which no row or column of tiles does.
fn counts_up(cells: &[Cell]) -> bool {
    let from = |first| {
        (first..=u16::MAX)
            .zip(cells)
            .all(|(n, &cell)| cell == Cell::Number(n))
    };
    (from(0) || from(1)) && !cells.iter().all(|cell| cell.is_tile())
}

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
