//! Mazes in which a tile is one character, or a few side by side.

use crate::msg;
use crate::{
    formats::{
        Fault, OpenError,
        lines::Line,
        page::{Page, mode},
        symbols::{BLANK, BySymbol, Row, Symbol, SymbolGrid, commonest},
    },
    map::Pos,
};

/// One symbol for each column that `rows` take up on a screen.
pub(super) fn split(rows: &[Line], indent: usize) -> Result<SymbolGrid, OpenError> {
    let mut grid = SymbolGrid::default();
    grid.indent = indent;
    for &row in rows {
        grid.push_characters(row)?;
    }
    widen(&mut grid);
    Ok(grid)
}

/// Gives emoji and the like two columns, if that is what lines the rows up. How wide they are
/// depends on the font, so only the maze can tell.
fn widen(grid: &mut SymbolGrid) {
    let aligned = |length: &dyn Fn(&Row) -> usize| {
        let lengths: Vec<usize> = grid.rows.iter().take(64).map(length).collect();
        let usual = mode(&lengths);
        lengths.iter().filter(|&&length| length == usual).count()
    };
    let mut columns: BySymbol<usize> = [1; 256];
    let sample = grid.rows.iter().flat_map(|row| &row.symbols);
    let (as_written, rows) = (aligned(&|row| row.symbols.len()), grid.rows.len().min(64));
    let Some(&last) = sample.max().filter(|last| !last.is_ascii()) else {
        return;
    };
    for symbol in 128..=last {
        let is_line_or_block = grid.name(symbol).starts_with(|c| ('─'..='▟').contains(&c));
        columns[usize::from(symbol)] += usize::from(!is_line_or_block);
    }
    let width = |&symbol: &Symbol| columns[usize::from(symbol)];
    let widened = aligned(&|row| row.symbols.iter().map(width).sum());
    if widened > as_written && 2 * widened > rows {
        grid.is_widened = true;
        for row in &mut grid.rows {
            let repeated = |symbol: &Symbol| std::iter::repeat_n(*symbol, width(symbol));
            row.symbols = row.symbols.iter().flat_map(repeated).collect();
        }
    }
}

/// Refuses an empty line, unless it is spaces from side to side and so a row of floor.
pub(super) fn check_has_no_blank_line(page: &Page, grid: &SymbolGrid) -> Result<(), OpenError> {
    let width = grid.size().width as usize;
    let is_blank = |row: &&Row| {
        let as_saved = page.rows[row.line - page.rows[0].number].text;
        row.symbols.is_empty() && 2 * as_saved.len() <= width
    };
    match grid.rows.iter().find(is_blank) {
        Some(row) => Err(Fault::BlankLine.at(row.line, 0)),
        None => Ok(()),
    }
}

/// One symbol for each tile, where tiles are spaced out or several columns wide.
pub(super) fn into_tiles(mut grid: SymbolGrid) -> Result<SymbolGrid, OpenError> {
    let is_spaced = |row: &Row| row.symbols.iter().skip(1).step_by(2).all(|&s| s == BLANK);
    if grid.rows.iter().all(is_spaced) {
        merge_columns(&mut grid, 2);
    }
    for pitch in [4, 3, 2] {
        if has_wide_tiles(&grid, pitch)? {
            merge_columns(&mut grid, pitch);
            grid.remarks
                .push(msg!("remark-tile-width", columns = pitch));
            return Ok(grid);
        }
    }
    if grid.is_widened
        && let Some(pos) = grid.places(&|symbol| !symbol.is_ascii()).next()
    {
        return Err(grid.fault(pos, Fault::Expected(msg!("file-wants-narrow-symbol"))));
    }
    Ok(grid)
}

/// Whether the border is one row high, and every wall is `pitch` columns wide.
fn has_wide_tiles(grid: &SymbolGrid, pitch: usize) -> Result<bool, OpenError> {
    let [top, second, _, ..] = &grid.rows[..] else {
        return Ok(false);
    };
    let (wall, _) = commonest(top.symbols.iter().copied());
    let has_wall = |tile: &&[Symbol]| tile.contains(&wall);
    let Some(whole) = top.symbols.chunks_exact(pitch).find(has_wall) else {
        return Ok(false);
    };
    let walled = grid
        .rows
        .iter()
        .filter(|row| row.symbols.starts_with(whole));
    let is_bordered = walled.count() + 2 >= grid.rows.len().max(5)
        && 4 * top.symbols.chunks(pitch).filter(has_wall).count() * pitch >= 3 * top.symbols.len();
    if wall == BLANK || !is_bordered || top.symbols == second.symbols {
        return Ok(false);
    }
    // An open field has its commonest symbol all round and nearly everywhere.
    let tiles = grid.rows.iter().flat_map(|row| row.symbols.chunks(pitch));
    if 6 * tiles.filter(|tile| !has_wall(tile)).count() < grid.size().area() / pitch {
        return Ok(false);
    }
    let mut broken = grid.rows.iter().zip(0..).flat_map(|(row, y)| {
        let tiles = row.symbols.chunks(pitch).zip((0..).step_by(pitch));
        let broken = tiles.filter(|(tile, _)| has_wall(tile) && *tile != whole);
        broken.map(move |(_, x)| Pos::new(x, y))
    });
    match (broken.next(), broken.next()) {
        // One slip does not make every passage twice as wide.
        (Some(pos), None) if grid.rows.len() >= 7 => {
            Err(grid.fault(pos, Fault::Expected(msg!("file-wants-even-wall"))))
        }
        (first, _) => Ok(first.is_none()),
    }
}

/// Makes a tile of every `pitch` columns. Where they differ, the rarest is a mark on the floor.
fn merge_columns(grid: &mut SymbolGrid, pitch: usize) {
    let mut counts = grid.counts();
    counts[usize::from(BLANK)] = usize::MAX;
    let rarest = |tile: &[Symbol]| {
        let symbols = tile.iter().copied();
        symbols
            .min_by_key(|&symbol| counts[usize::from(symbol)])
            .unwrap_or(BLANK)
    };
    for row in &mut grid.rows {
        row.symbols = row.symbols.chunks(pitch).map(rarest).collect();
    }
    grid.stretch = (2 + grid.stretch) * pitch - 2;
}
