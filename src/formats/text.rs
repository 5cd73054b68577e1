//! Our own text format: one character a tile, one line a row.
//!
//! ```
//! let map = clew::formats::text::read("#####\n#<.>#\n#####\n")?;
//! assert_eq!(map.entrance.distance(map.exit), 2);
//! # Ok::<(), clew::formats::OpenError>(())
//! ```

use std::io::{self, Write};

use super::{
    End, Fault, OpenError,
    ends::tiles_of,
    page::{self, Line, Page},
};
use crate::map::{Grid, Layer, MAX_SIDE, Map, Pos, Size, Tile};

const ROUTE: u8 = b'*';
/// Each tile's character, in the order of [`Tile::ALL`].
const SYMBOLS: [u8; Tile::ALL.len()] = *b" #_.+<>abcABC";
const EXPECTED: &str = "a space or one of # _ . + < > a b c A B C *";

/// Reads a text that holds only a map in this format, with its entrance and exit. For files,
/// there is [`open`](super::open).
pub fn read(text: &str) -> Result<Map, OpenError> {
    let text = text.trim_start_matches('\u{feff}');
    let grid = read_rows(&page::lines(text.trim_end_matches(['\r', '\n']))?, false)?;
    let marked = |end: End| {
        tiles_of(&grid, end.tile())
            .next()
            .ok_or(OpenError::Unmarked(end))
    };
    Ok(Map {
        entrance: marked(End::Start)?,
        exit: marked(End::Goal)?,
        grid,
    })
}

/// Whether the page is in this format, where a space is solid, or a `#` maze, where it is floor.
pub(super) fn recognises(page: &Page) -> Result<bool, OpenError> {
    if page.has("<>") {
        return Ok(true);
    }
    if page.has("SEGseg■○") {
        return Ok(false);
    }
    if page.has("_+abc") {
        return Ok(true);
    }
    // Earth never touches a corridor, and nor does a space that only parts the symbols.
    let is_spaced = |row: &Line| row.text.split_whitespace().all(|word| word.len() == 1);
    if !page.rows.iter().all(is_spaced) {
        for row in page.tidy_rows() {
            if let Some(column) = row.text.find(". ").or_else(|| row.text.find(" .")) {
                return Err(row.fault(column, Fault::TwoFloors));
            }
        }
        let has_earth = |row: &Line| row.text.contains(' ');
        return Ok(page.has(".") && page.tidy_rows().iter().any(has_earth));
    }
    Ok(false)
}

/// Reads the rows of `page`, and the rows of bare earth next to them, which look blank.
pub(super) fn read_page(page: &Page, invert: bool) -> Result<Grid, OpenError> {
    let width = page
        .rows
        .iter()
        .map(|row| row.text.len())
        .max()
        .unwrap_or(0);
    let is_spaces = |line: &Line| line.text.bytes().all(|byte| byte == b' ');
    let is_earth = |line: &&Line| is_spaces(line) && line.text.len() == width;
    // An editor that trims lines leaves earth empty, but so is the gap under a title.
    let is_trimmed = page.rows.iter().any(|row| row.text.len() < width);
    let above = if is_trimmed && page.above.iter().all(is_spaces) {
        page.above.len()
    } else {
        page.above.iter().rev().take_while(is_earth).count()
    };
    let below = page.below.iter().take_while(is_earth).count();
    let rows = [
        &page.above[page.above.len() - above..],
        page.rows,
        &page.below[..below],
    ];
    let mut rows = rows.concat();
    // A maze has no earth, so spaces after its right wall are only an editor's.
    let right_wall = rows[0].text.trim_end().len();
    let is_full = |row: &Line| {
        row.text.trim_end().len() == right_wall && !row.text.trim_end().contains([' ', '_'])
    };
    if rows.iter().all(is_full) {
        rows.iter_mut()
            .for_each(|row| row.text = row.text.trim_end());
    }
    read_rows(&rows, invert)
}

/// Short rows are filled with earth, and a route's `*` reads as corridor.
fn read_rows(rows: &[Line], invert: bool) -> Result<Grid, OpenError> {
    let size = measure(rows)?;
    let tiles = tiles_by_byte(invert);
    // A few long and many short lines ask for a huge grid, so refuse junk before allocating it.
    for line in rows {
        // Every tile is one byte, so up to the first fault a byte's offset is its column.
        if let Some(x) = line
            .text
            .bytes()
            .position(|byte| tiles[usize::from(byte)].is_none())
        {
            return Err(line.fault(x, Fault::unknown(line.text[x..].chars().next(), EXPECTED)));
        }
    }
    let mut grid = Grid::new(size);
    let (mut has_entrance, mut has_exit) = (false, false);
    for (line, y) in rows.iter().zip(0..) {
        let row = grid.row_mut(y);
        for (x, byte) in line.text.bytes().enumerate() {
            row[x] = tiles[usize::from(byte)].unwrap_or_default();
            let is_seen = match row[x] {
                Tile::Entrance => &mut has_entrance,
                Tile::Exit => &mut has_exit,
                _ => continue,
            };
            if std::mem::replace(is_seen, true) {
                return Err(line.fault(x, Fault::Repeated(byte.into())));
            }
        }
    }
    Ok(grid)
}

/// Finds the size and checks it against the limit, before any grid is allocated.
fn measure(rows: &[Line]) -> Result<Size, OpenError> {
    let limit = MAX_SIDE as usize;
    if let Some(row) = rows.get(limit) {
        return Err(row.fault(0, Fault::TooLarge));
    }
    match rows.iter().rev().max_by_key(|row| row.text.len()) {
        None => Err(OpenError::Empty),
        Some(widest) if widest.text.len() > limit => Err(widest.fault(limit, Fault::TooLarge)),
        Some(widest) => Ok(Size::new(widest.text.len() as u32, rows.len() as u32)),
    }
}

fn tiles_by_byte(invert: bool) -> [Option<Tile>; 256] {
    let mut tiles = [None; 256];
    for (symbol, tile) in SYMBOLS.into_iter().zip(Tile::ALL) {
        tiles[usize::from(symbol)] = Some(match tile {
            Tile::Wall if invert => Tile::Corridor,
            Tile::Floor | Tile::Corridor if invert => Tile::Wall,
            _ => tile,
        });
    }
    tiles[usize::from(ROUTE)] = Some(Tile::Corridor);
    tiles
}

/// The character that stands for `tile`.
pub(super) fn symbol(tile: Tile) -> char {
    SYMBOLS[tile as usize].into()
}

/// The tiles where a route is drawn: its plain floor and corridor, so that it hides nothing.
pub(super) fn route_layer(grid: &Grid, route: &[Pos]) -> Layer<bool> {
    let mut on_route = Layer::new(grid.size());
    for &pos in route {
        on_route.set(pos, matches!(grid.get(pos), Tile::Floor | Tile::Corridor));
    }
    on_route
}

/// Writes `grid`, with `*` on the plain floor and corridor of `route`, which may be empty.
pub fn write(out: &mut dyn Write, grid: &Grid, route: &[Pos]) -> io::Result<()> {
    let starred = (!route.is_empty()).then(|| route_layer(grid, route));
    let width = grid.size().width as usize;
    let mut line = vec![b'\n'; width + 1];
    for y in 0..grid.size().height {
        for (byte, &tile) in line.iter_mut().zip(grid.row(y)) {
            *byte = SYMBOLS[tile as usize];
        }
        if let Some(starred) = &starred {
            for (byte, &is_starred) in line.iter_mut().zip(starred.row(y)) {
                *byte = if is_starred { ROUTE } else { *byte };
            }
        }
        out.write_all(&line)?;
    }
    Ok(())
}
