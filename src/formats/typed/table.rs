//! Matrices, run together or separated as a spreadsheet or a program saves them.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{
    cells::{self, MAX_CELLS, content, number},
    characters,
};
use crate::formats::{
    Fault, OpenError,
    lines::Line,
    page::{BRACKETS, Page, SEPARATORS, is_blank},
    symbols::SymbolGrid,
};

/// Whether the page has separators, or is mostly digits with no spaces that could be floor.
pub(super) fn recognises(page: &Page) -> bool {
    let last = last_whole_row(page.rows);
    let outer = || page.rows[0].text.chars().chain(last.chars());
    let digits = outer().filter(char::is_ascii_digit).count();
    let others = outer().filter(|&c| !c.is_ascii_digit() && !" .+[]\"eESG".contains(c));
    let is_numeric = digits
        > others
            .count()
            .max(outer().filter(|&c| c == '.').count() / 2);
    separator(last).is_some() || is_numeric && !has_blank_floor(page, words(last))
}

/// The last row, unless it is a stub that shows nothing of how cells are parted.
fn last_whole_row<'a>(rows: &[Line<'a>]) -> &'a str {
    match rows {
        [.., above, last]
            if 4 * last.text.len() < above.text.len() && separator(last.text).is_none() =>
        {
            above.text
        }
        _ => rows[rows.len() - 1].text,
    }
}

/// Whether rows have spaces where the `last`, which is wall, has digits.
fn has_blank_floor(page: &Page, last: &str) -> bool {
    let mut rows = page.rows.iter().map(|row| words(row.text));
    let is_run_together = |word: &str| word.len() > 3 && word.bytes().all(|b| b.is_ascii_digit());
    if last.split(' ').any(is_run_together) {
        return rows.any(|row| row.contains(' '));
    }
    let has_odd_gaps = |row: &str| {
        row.split(|c| c != ' ')
            .all(|gap| gap.is_empty() || gap.len() % 2 == 1)
    };
    last.split(' ').all(|word| word.len() <= 1)
        && rows.clone().any(|row| row.contains("   "))
        && rows
            .clone()
            .any(|row| row.split("   ").any(|part| part.trim().contains(' ')))
        && rows.all(has_odd_gaps)
}

pub(super) fn read(page: &Page) -> Result<SymbolGrid, OpenError> {
    let mut rows = page.rows.to_vec();
    rows.retain(|row| !is_blank(row.text));
    let mut splitter = Splitter::like(last_whole_row(&rows));
    let is_table = splitter.csv.is_some();
    if rows.len() > 1 && is_heading(&splitter.filled_cells(rows[0].text, MAX_CELLS).1, is_table) {
        rows.remove(0);
    }
    check_is_one_map(&rows)?;

    // A table may start some columns in, or with a column of row numbers.
    let (mut indent, mut first_column) = (usize::MAX, Vec::new());
    for row in rows.iter().filter(|_| is_table) {
        let (empty, first) = splitter.filled_cells(row.text, 1);
        indent = indent.min(empty);
        first_column.extend(first);
    }
    let mut grid = SymbolGrid::default();
    if is_table {
        grid.indent = indent + usize::from(counts_up(&first_column));
    }
    for row in rows {
        splitter.push_row(&mut grid, row)?;
    }
    if !is_table && !page.rows.iter().any(|row| words(row.text).contains(' ')) {
        return characters::into_tiles(grid);
    }
    cells::fill_empty(&mut grid)?;
    Ok(grid)
}

/// Splits lines into cells, the way that the last row of a table is split.
pub(super) struct Splitter {
    separator: char,
    /// Absent where white space, or nothing, separates the cells.
    csv: Option<Reader>,
    field: Vec<u8>,
}

impl Splitter {
    pub fn like(row: &str) -> Self {
        let reader = |separator| ReaderBuilder::new().delimiter(separator as u8).build();
        let separator = separator(row);
        Self {
            separator: separator.unwrap_or(' '),
            csv: separator.map(reader),
            field: Vec::new(),
        }
    }

    pub fn push_row(&mut self, grid: &mut SymbolGrid, row: Line) -> Result<(), OpenError> {
        let (text, indent) = (words(row.text), grid.indent);
        if self.csv.is_none() && indent == 0 && !text.contains([' ', '\t']) {
            return grid.push_characters(Line { text, ..row });
        }
        let whole = unbracketed(row.text).trim_end_matches([' ', self.separator]);
        if let Some(symbols) = cells::of_plain_row(whole, self.separator).filter(|_| indent == 0) {
            return grid.push(row.number, symbols);
        }
        cells::push_row(grid, row.number, &mut |visit| {
            let mut column = 0;
            self.each_cell(row.text, &mut |cell| {
                column += 1;
                column <= indent || visit(cell)
            })
        })
    }

    /// Visits the cells of `row` until `visit` returns false.
    fn each_cell(&mut self, row: &str, visit: &mut dyn FnMut(&str) -> bool) {
        let Some(csv) = &mut self.csv else {
            let words = words(row);
            if words.contains(char::is_whitespace) {
                words.split_whitespace().all(visit);
            } else {
                words.split_inclusive(|_| true).all(visit);
            }
            return;
        };
        let text = unbracketed(row);
        csv.reset();
        self.field.resize(text.len() + 1, 0);
        let (mut rest, mut length) = (text.as_bytes(), 0);
        loop {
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

    /// How many cells are empty among those up to the first `limit` that are not, and the latter.
    pub fn filled_cells(&mut self, row: &str, limit: usize) -> (usize, Vec<String>) {
        let (mut empty, mut filled) = (0, Vec::new());
        self.each_cell(row, &mut |cell| {
            match content(cell) {
                "" => empty += 1,
                text => filled.push(text.to_owned()),
            }
            filled.len() < limit
        });
        (empty, filled)
    }
}

/// The row without the brackets of a list in a program.
fn unbracketed(row: &str) -> &str {
    let is_wrapping = |c: char| c == ' ' || BRACKETS.contains(&c);
    let text = row.trim_start_matches(is_wrapping);
    let list = text.trim_end_matches([' ', ',', ';']);
    if list.ends_with(BRACKETS) {
        list.trim_end_matches(is_wrapping)
    } else {
        text
    }
}

/// A row that has no separator, without what is round it.
fn words(row: &str) -> &str {
    unbracketed(row).trim_matches(|c: char| c.is_whitespace() || "\";,".contains(c))
}

fn separator(row: &str) -> Option<char> {
    let inside = unbracketed(row).trim_matches(|c: char| c == ' ' || SEPARATORS.contains(&c));
    SEPARATORS.into_iter().find(|&c| inside.contains(c))
}

/// Refuses a gap wider than the rows' own spacing. A single row on one side of it is no second map.
pub(super) fn check_is_one_map(rows: &[Line]) -> Result<(), OpenError> {
    let gap = |[above, below]: &[Line; 2]| below.number - above.number;
    let spacing = rows.array_windows().map(gap).min().unwrap_or(1);
    let inner = rows.get(1..rows.len() - 1).unwrap_or_default();
    match inner.array_windows().find(|&pair| gap(pair) > spacing) {
        Some([above, _]) => Err(Fault::BlankLine.at(above.number + 1, 0)),
        None => Ok(()),
    }
}

/// Whether a first row names or numbers the columns. Unlike tiles, names are all different.
fn is_heading(cells: &[String], is_table: bool) -> bool {
    let is_name = |cell: &String| cell.starts_with(char::is_alphabetic);
    let are_different =
        cells.array_windows().all(|[one, next]| one != next) && cells.first() != cells.get(2);
    counts_up(cells) || is_table && cells.len() > 2 && cells.iter().all(is_name) && are_different
}

/// Whether the cells go 0, 1, 2, 3 or 1, 2, 3, which no row or column of tiles does.
fn counts_up(cells: &[String]) -> bool {
    let from = |first: i32| {
        let mut numbered = (first..).zip(cells);
        first + cells.len() as i32 > 3 && numbered.all(|(n, cell)| number(cell) == Some(n))
    };
    from(0) || from(1)
}
