//! Splitting a row of a matrix into its cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{
    Fault, OpenError,
    page::{BRACKETS, Line, SEPARATORS},
    sketch::Mark,
    symbols,
};
use crate::map::MAX_SIDE;

const EXPECTED: &str = "0, 1 or 2, S for the start, or E or G for a goal";

/// What one cell of a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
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

    pub fn is_tile(self) -> bool {
        matches!(self, Self::Number(0..=2) | Self::Symbol(_))
    }
}

/// Splits lines into cells, the way that the last row of a table is split.
pub(super) struct Splitter {
    /// Absent where white space, or nothing, separates the cells.
    csv: Option<Reader>,
    field: Vec<u8>,
}

impl Splitter {
    pub fn like(row: Line) -> Self {
        let reader = |separator| ReaderBuilder::new().delimiter(separator as u8).build();
        Self {
            csv: separator(row).map(reader),
            field: Vec::new(),
        }
    }

    /// Whether cells are parted by a separator, as a spreadsheet's are.
    pub fn is_table(&self) -> bool {
        self.csv.is_some()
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

    pub fn cells(&mut self, row: Line) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.fields(row, |field| {
            cells.push(Cell::of_field(field));
            true
        });
        while cells.pop_if(|cell| *cell == Cell::Empty).is_some() {}
        cells
    }

    /// The first cell that is not empty, and its column.
    pub fn first_cell(&mut self, row: Line) -> (usize, Cell) {
        let (mut column, mut cell) = (0, Cell::Empty);
        self.fields(row, |field| {
            cell = Cell::of_field(field);
            column += usize::from(cell == Cell::Empty);
            cell == Cell::Empty
        });
        (column, cell)
    }

    /// The error for a cell that is no tile, which quotes it whole.
    pub fn unknown(&mut self, row: Line, column: usize) -> OpenError {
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

pub(super) fn separator(row: Line) -> Option<char> {
    let inside = unbracketed(row).trim_matches(|c: char| c == ' ' || SEPARATORS.contains(&c));
    SEPARATORS.into_iter().find(|&c| inside.contains(c))
}
