//! Matrices of digits, run together or separated as a spreadsheet or a program saves them.

use std::io::{self, Write};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{
    Fault, OpenError,
    page::{BRACKETS, Line, Page, SEPARATORS},
    sketch::{Mark, Sketch},
    symbols,
    text::route_layer,
};
use crate::map::{Grid, MAX_SIDE, Pos};

const EXPECTED: &str = "0, 1 or 2, S for the start, or E or G for a goal";

/// What one cell of a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    Empty,
    /// Its meaning depends on the other numbers in the file.
    Number(u16),
    Symbol(Mark),
    /// Anything else, by its first character.
    Other(char),
}

impl Cell {
    fn of_symbol(symbol: char) -> Self {
        match symbol.to_digit(10) {
            Some(digit) => Self::Number(digit as u16),
            None => symbols::mark(symbol).map_or(Self::Other(symbol), Self::Symbol),
        }
    }

    fn of_field(field: &str) -> Self {
        let field = field.trim_matches(|c: char| c.is_whitespace() || "\"'".contains(c));
        let mut characters = field.chars();
        match (characters.next(), characters.next()) {
            (None, _) => Self::Empty,
            (Some(symbol), None) => Self::of_symbol(symbol),
            // Numeric libraries write 1 as `1.0` or `1.000e+00`.
            (Some(first), Some(_)) => match field.replace(',', ".").parse::<f32>() {
                Ok(number) if f32::from(number as u16) == number => Self::Number(number as u16),
                _ => Self::Other(first),
            },
        }
    }

    fn is_tile(self) -> bool {
        matches!(self, Self::Number(0..=2) | Self::Symbol(_))
    }
}

/// Splits lines into cells, the way that the last row of a table is split.
struct Splitter {
    /// Absent where white space, or nothing, separates the cells.
    csv: Option<Reader>,
    field: Vec<u8>,
}

impl Splitter {
    fn like(row: Line) -> Self {
        let reader = |separator| ReaderBuilder::new().delimiter(separator as u8).build();
        Self {
            csv: separator(row).map(reader),
            field: Vec::new(),
        }
    }

    /// Visits the fields of `row` until `visit` returns false, or they are too many for any map.
    fn fields(&mut self, row: Line, mut visit: impl FnMut(&str) -> bool) {
        const MAX_FIELDS: usize = 2 * MAX_SIDE as usize;
        let text = unbracketed(row);
        let Some(csv) = &mut self.csv else {
            let words = text.trim_matches(|c: char| c.is_whitespace() || "\";,".contains(c));
            if words.contains(char::is_whitespace) {
                words.split_whitespace().take(MAX_FIELDS).all(visit);
            } else {
                let symbols = words.split_inclusive(|_| true);
                symbols.take(MAX_FIELDS).all(visit);
            }
            return;
        };
        csv.reset();
        self.field.resize(text.len() + 1, 0);
        let (mut rest, mut length) = (text.as_bytes(), 0);
        for _ in 0..MAX_FIELDS {
            let (result, read, written) = csv.read_field(rest, &mut self.field[length..]);
            rest = &rest[read..];
            length += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. }
                    if visit(&String::from_utf8_lossy(&self.field[..length])) =>
                {
                    length = 0
                }
                _ => break,
            }
        }
    }

    fn cells(&mut self, row: Line) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.fields(row, |field| {
            cells.push(Cell::of_field(field));
            true
        });
        while cells.pop_if(|cell| *cell == Cell::Empty).is_some() {}
        cells
    }

    /// The first cell that is not empty, and its column.
    fn first_cell(&mut self, row: Line) -> (usize, Cell) {
        let (mut column, mut cell) = (0, Cell::Empty);
        self.fields(row, |field| {
            cell = Cell::of_field(field);
            column += usize::from(cell == Cell::Empty);
            cell == Cell::Empty
        });
        (column, cell)
    }

    /// The error for a cell that is no tile, which quotes it whole.
    fn unknown(&mut self, row: Line, column: usize) -> OpenError {
        let mut fields = Vec::new();
        self.fields(row, |field| {
            fields.push(field.trim().to_owned());
            fields.len() <= column
        });
        let fault = match fields[column].as_str() {
            "" => Fault::Expected("a tile in this empty cell"),
            field => Fault::unknown(field.chars(), EXPECTED),
        };
        row.fault(column, fault)
    }
}

/// The row without the brackets of a list in a program.
fn unbracketed(row: Line<'_>) -> &str {
    let is_wrapping = |c: char| c == ' ' || BRACKETS.contains(&c);
    let text = row.text.trim_start_matches(is_wrapping);
    let list = text.trim_end_matches([' ', ',', ';']);
    if list.ends_with(BRACKETS) {
        list.trim_end_matches(is_wrapping)
    } else {
        text
    }
}

fn separator(row: Line) -> Option<char> {
    let inside = unbracketed(row).trim_matches(|c: char| c == ' ' || SEPARATORS.contains(&c));
    SEPARATORS.into_iter().find(|&c| inside.contains(c))
}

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
    if rows.len() > 1 && is_heading(&splitter.cells(rows[0]), splitter.csv.is_some()) {
        rows.remove(0);
    }

    // A table may start some columns in, or with a column of row numbers.
    let margin = rows.iter().map(|&row| splitter.first_cell(row).0).min();
    let first_column: Vec<Cell> = rows.iter().map(|&row| splitter.first_cell(row).1).collect();
    let is_labelled = splitter.csv.is_some() && counts_up(&first_column);
    let margin = margin.unwrap_or(0) + usize::from(is_labelled);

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
    if has_two && !has_zero {
        sketch.replace(Mark::Wall, Mark::Floor);
        sketch.replace(Mark::Route, Mark::Wall);
    }
    Ok(sketch)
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
