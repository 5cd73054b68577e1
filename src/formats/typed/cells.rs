//! The cells of a table or an array, as symbols.

use crate::formats::{
    Fault, OpenError,
    symbols::{BLANK, Symbol, SymbolGrid},
};
use crate::map::MAX_SIDE;
use crate::msg;

/// A cell with nothing in it, not even a quoted space.
pub(super) const EMPTY: Symbol = 0;
/// Room for the widest map, with labels and empty columns.
pub(super) const MAX_CELLS: usize = 2 * MAX_SIDE as usize;
pub(super) const QUOTES: [char; 2] = ['"', '\''];

/// What a cell holds, without the space and the quotes round it.
pub(super) fn content(cell: &str) -> &str {
    let quoted = cell.trim();
    match quoted.trim_matches(QUOTES) {
        " " => " ",
        inner => inner.trim(),
    }
}

/// The whole number in a cell. Numeric libraries write 1 as `1.0` or `1.000e+00`.
pub(super) fn number(cell: &str) -> Option<i32> {
    let number: f64 = content(cell).replace(',', ".").parse().ok()?;
    (f64::from(number as i32) == number).then_some(number as i32)
}

pub(super) fn symbol(grid: &mut SymbolGrid, cell: &str) -> Result<Symbol, Fault> {
    match content(cell) {
        "" => Ok(EMPTY),
        text if text.len() == 1 => Ok(text.as_bytes()[0]),
        text => match number(text) {
            Some(digit @ 0..=9) => Ok(b'0' + digit as u8),
            Some(number) => grid.intern(&number.to_string()),
            None => grid.intern(text),
        },
    }
}

/// The cells of a row of single characters with the same gap between each, as nearly all are.
pub(super) fn of_plain_row(row: &str, separator: char) -> Option<Vec<Symbol>> {
    let separator = separator as u8;
    match row.as_bytes() {
        row @ [_, _, b' ', ..] => evenly_spaced::<3>(row, [0, separator, b' ']),
        row => evenly_spaced::<2>(row, [0, separator]),
    }
}

/// The first byte of every `STEP`, if the others are as in `pattern`.
fn evenly_spaced<const STEP: usize>(row: &[u8], pattern: [u8; STEP]) -> Option<Vec<Symbol>> {
    let (cells, &[last]) = row.as_chunks::<STEP>() else {
        return None;
    };
    // Tests with no early exit are vectorised.
    let is_even = cells
        .iter()
        .fold(true, |all, cell| all & (cell[1..] == pattern[1..]));
    let mut symbols = Vec::with_capacity(cells.len() + 1);
    symbols.extend(cells.iter().map(|cell| cell[0]));
    symbols.push(last);
    let is_plain = |s: Symbol| (s > b'"') & s.is_ascii() & (s != b'\'') & (s != pattern[1]);
    (is_even && symbols.iter().fold(true, |all, &s| all & is_plain(s))).then_some(symbols)
}

/// Adds the row of `line`, which `each_cell` splits by calling its argument until that says to stop.
pub(super) fn push_row(
    grid: &mut SymbolGrid,
    line: usize,
    each_cell: &mut dyn FnMut(&mut dyn FnMut(&str) -> bool),
) -> Result<(), OpenError> {
    let (mut symbols, mut fault) = (Vec::new(), None);
    each_cell(&mut |cell| {
        match symbol(grid, cell) {
            Ok(_) if symbols.len() == MAX_CELLS => fault = Some(Fault::TooLarge),
            Ok(symbol) => symbols.push(symbol),
            Err(cause) => fault = Some(cause),
        }
        fault.is_none()
    });
    if let Some(fault) = fault {
        return Err(fault.at(line, grid.indent + symbols.len()));
    }
    while symbols.pop_if(|symbol| *symbol == EMPTY).is_some() {}
    symbols.shrink_to_fit();
    grid.push(line, symbols)
}

/// Reads empty cells as floor where only the walls are filled in, and refuses them elsewhere.
pub(super) fn fill_empty(grid: &mut SymbolGrid) -> Result<(), OpenError> {
    let has_empty = |symbols: &[Symbol]| memchr::memchr(EMPTY, symbols).is_some();
    if !grid.rows.iter().any(|row| has_empty(&row.symbols)) {
        return Ok(());
    }
    let counts = grid.counts();
    let repeated = counts[usize::from(BLANK) + 1..]
        .iter()
        .filter(|&&count| count > 1);
    if (repeated.count() != 1 || counts[usize::from(b'0')] > 0)
        && let Some(pos) = grid.places(&|symbol| symbol == EMPTY).next()
    {
        return Err(grid.fault(pos, Fault::Expected(msg!("file-wants-tile"))));
    }
    let symbols = grid.rows.iter_mut().flat_map(|row| &mut row.symbols);
    symbols
        .filter(|symbol| **symbol == EMPTY)
        .for_each(|symbol| *symbol = BLANK);
    Ok(())
}
