//! A matrix of what each tile costs to enter.
//!
//! Any digit can be anywhere in one, so none of the guesses that suit a maze apply: `1,2,3` need be
//! no heading, nor `1122` two wide tiles.

use super::{
    array,
    cells::{self, EMPTY, MAX_CELLS},
    table::{self, Splitter},
};
use crate::formats::{
    Fault, OpenError,
    ends::Sketch,
    lines::{self, Line},
    page::is_blank,
    symbols::{Symbol, SymbolGrid},
};
use crate::map::{Grid, MAX_SIDE, Pos, Size, Tile};
use crate::msg;

/// Enough of a line to tell a row from a title.
const SAMPLED_CELLS: usize = 64;

pub fn read(text: &str) -> Result<Sketch, OpenError> {
    let symbols = match array::read_cells(text)? {
        Some(symbols) => symbols,
        None => read_table(&lines::split(text)?)?,
    };
    let grid = tiles(&symbols)?;
    Ok(Sketch {
        remarks: symbols.remarks,
        ..grid.into()
    })
}

fn tiles(symbols: &SymbolGrid) -> Result<Grid, OpenError> {
    let width = symbols.rows.first().ok_or(OpenError::NoRows)?.symbols.len();
    let tile = |symbol: Symbol| match symbol {
        b'0' => Some(Tile::Wall),
        _ => Tile::with_cost(symbol.wrapping_sub(b'0').into()),
    };
    if let Some(pos) = symbols.places(&|symbol| tile(symbol).is_none()).next() {
        let fault = match symbols.get(pos) {
            EMPTY => Fault::Expected(msg!("file-wants-cost")),
            other => Fault::no_cost(&symbols.name(other)),
        };
        return Err(symbols.fault(pos, fault));
    }
    for (row, y) in symbols.rows.iter().zip(0..) {
        let (found, expected) = (row.symbols.len(), width);
        if found != expected {
            let pos = Pos::new(found.min(expected) as i32, y);
            return Err(symbols.fault(pos, Fault::Ragged { found, expected }));
        }
    }
    if width > MAX_SIDE as usize {
        return Err(OpenError::TooLarge);
    }
    let mut grid = Grid::new(Size::new(width as u32, symbols.rows.len() as u32));
    for (row, y) in symbols.rows.iter().zip(0..) {
        for (place, &symbol) in grid.row_mut(y).iter_mut().zip(&row.symbols) {
            *place = tile(symbol).unwrap_or_default();
        }
    }
    Ok(grid)
}

fn read_table(lines: &[Line]) -> Result<SymbolGrid, OpenError> {
    let mut rows = Vec::from_iter(lines.iter().copied().filter(|line| !is_blank(line.text)));
    if rows.is_empty() {
        return Err(OpenError::Empty);
    }
    let is_numbers = |row: &Line| has_mostly_numbers(&first_cells(row, SAMPLED_CELLS));
    let first = rows.iter().position(is_numbers).ok_or(OpenError::NoCosts)?;
    let last = rows.iter().rposition(is_numbers).unwrap_or(first);
    let sample = rows[(first + last).div_ceil(2)];
    let width = cells_of(&sample).len();
    // A row with slips in it gets an error, and is not lost as a title.
    let is_damaged = |row: &&Line| {
        let cells = cells_of(row);
        cells.len() == width && looks_like_a_row(&cells)
    };
    let last = last + rows[last + 1..].iter().take_while(is_damaged).count();
    let first = first - rows[..first].iter().rev().take_while(is_damaged).count();
    rows.truncate(last + 1);
    rows.drain(..first);
    if rows.len() > 1 && states_size(rows[0].text, [width, rows.len() - 1]) {
        rows.remove(0);
    }

    let (mut splitter, mut grid) = (Splitter::like(sample.text), SymbolGrid::default());
    let margin = |row: &Line| splitter.filled_cells(row.text, 1).0;
    grid.indent = rows.iter().map(margin).min().unwrap_or(0);
    let top = cells_of(&rows[0]);
    let has_corner = top.len() + 1 == width && numbering(&top).is_some();
    if rows.len() > 1 && (has_corner || numbering(&top) > Some(Tile::MAX_COST)) {
        rows.remove(0);
    } else if could_be_numbering(&top) {
        grid.remarks.push(msg!("remark-costs-first-row"));
    }
    table::check_is_one_map(&rows)?;

    let first_cell = |row: &Line| splitter.filled_cells(row.text, 1).1.pop();
    let side = Vec::from_iter(rows.iter().filter_map(first_cell));
    let mut above = lines[..rows[0].number - 1].iter().rev();
    let heading = above.find(|line| !is_blank(line.text));
    let has_corner = heading.is_some_and(|line| cells_of(line).len() + 1 == width);
    match numbering(&side) {
        Some(last) if has_corner && width > 2 || last > Tile::MAX_COST => grid.indent += 1,
        _ if could_be_numbering(&side) => grid.remarks.push(msg!("remark-costs-first-column")),
        _ => {}
    }
    for row in rows {
        splitter.push_row(&mut grid, row)?;
    }
    Ok(grid)
}

/// The cells that are not empty.
fn cells_of(row: &Line) -> Vec<String> {
    first_cells(row, MAX_CELLS)
}

fn first_cells(row: &Line, limit: usize) -> Vec<String> {
    Splitter::like(row.text).filled_cells(row.text, limit).1
}

fn count_numbers(cells: &[String]) -> usize {
    let is_number = |cell: &&String| cell.replace(',', ".").parse().is_ok_and(f64::is_finite);
    cells.iter().filter(is_number).count()
}

fn has_mostly_numbers(cells: &[String]) -> bool {
    2 * count_numbers(cells) > cells.len()
}

/// Whether the cells are a row with slips in it, rather than a title or the names of columns.
fn looks_like_a_row(cells: &[String]) -> bool {
    let is_name =
        |cell: &&String| cell.starts_with(char::is_alphabetic) && cell.parse::<f64>().is_err();
    let mut names = cells.iter().filter(is_name);
    let is_prose = count_numbers(cells) == 0
        && names.clone().next().is_some()
        && cells.array_windows().any(|[one, next]| one != next);
    !is_prose && (count_numbers(cells) == 0 || names.all(|name| name.len() < 3))
}

/// Whether `line` is such as `20`, `20 30` or `20x30`, and true of the rows below it.
fn states_size(line: &str, [width, height]: [usize; 2]) -> bool {
    let words = line.split(|c: char| c.is_whitespace() || "xX×,;\"".contains(c));
    let numbers = words
        .filter(|word| !word.is_empty())
        .take(3)
        .map(str::parse);
    match numbers.collect::<Result<Vec<usize>, _>>().as_deref() {
        Ok(&[side]) => width > 1 && [side; 2] == [width, height],
        Ok(&[one, other]) => width > 2 && [[one, other], [other, one]].contains(&[width, height]),
        _ => false,
    }
}

/// The last of the cells, if they count up from 0 or from 1.
fn numbering(cells: &[String]) -> Option<u32> {
    let first = cells::number(cells.first()?).filter(|first| (0..=1).contains(first))?;
    let mut numbered = (first..).zip(cells);
    let counts_up = numbered.all(|(number, cell)| cells::number(cell) == Some(number));
    counts_up.then(|| first as u32 + cells.len() as u32 - 1)
}

/// Whether costs are so like a spreadsheet's numbering that the user should be told how they were read.
fn could_be_numbering(cells: &[String]) -> bool {
    numbering(cells) >= Some(3)
}
