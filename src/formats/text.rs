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
    ends::{Sketch, tiles_of},
    lines::{self, Line},
    page::Page,
    terrain_text,
};
use crate::map::{Grid, Key, Layer, MAX_SIDE, Map, Pos, Size, Tile};
use crate::{msg, text::Message};

const ROUTE: u8 = b'*';
const EXPECTED: Message = msg!("file-wants-own-tile");

/// Reads a text that holds only a map in this format, with its entrance and exit. For files,
/// there is [`open`](super::open()). Digits are terrain, with or without the heading that a file needs.
pub fn read(text: &str) -> Result<Map, OpenError> {
    let Sketch {
        grid, stated_ends, ..
    } = read_terrain(text.trim_start_matches('\u{feff}'), false)?;
    let marked = |end: End| {
        let marked = tiles_of(&grid, end.tile()).next();
        marked
            .or(stated_ends[end as usize])
            .ok_or(OpenError::Unmarked(end))
    };
    Ok(Map {
        entrance: marked(End::Start)?,
        exit: marked(End::Goal)?,
        grid,
    })
}

/// Reads a text whose digits are terrain.
pub(super) fn read_terrain(text: &str, invert: bool) -> Result<Sketch, OpenError> {
    let lines = lines::split(text.trim_end_matches(['\r', '\n']))?;
    let (heading, rows) = terrain_text::split(&lines);
    let mut rows = rows.to_vec();
    if !heading.is_empty() {
        // A row of earth is as wide as the map, and a stray blank line is not.
        let width = rows.iter().map(|row| row.text.len()).max();
        let is_stray = |row: &mut Line| row.text.trim().is_empty() && Some(row.text.len()) != width;
        while rows.pop_if(is_stray).is_some() {}
        trim_stray_spaces(&mut rows);
    }
    let grid = read_rows(&rows, tiles_by_byte(invert, true))?;
    terrain_text::uncover(grid, if invert { &[] } else { heading }, &rows)
}

/// Whether the page is in this format, where a space is solid and letters are keys and locks.
pub(super) fn recognises(page: &Page) -> bool {
    // Its top row is wall and earth, unless it has no border.
    let top = page.rows[0].text.replace(' ', "");
    let is_border = |symbol| page.rows.len() > 2 && 4 * top.matches(symbol).count() > 3 * top.len();
    let has_foreign_border = "+*abcABC".chars().any(is_border) || is_border('.') && page.has(" _");
    let has_wide_tiles = page
        .rows
        .iter()
        .any(|row| row.text.contains('<') && row.text.contains("<<"));
    if has_foreign_border && !page.has("#") || has_wide_tiles {
        return false;
    }
    let tiles = tiles_by_byte(false, false);
    let bytes = page.rows.iter().flat_map(|row| row.text.bytes());
    let mut foreign = bytes.filter(|&byte| tiles[usize::from(byte)].is_none());
    let has = |tile: Tile| page.has(&tile.symbol().to_string());
    let has_floor = page.has("._");
    let is_paired = |key: &Key| has(key.tile()) == has(key.lock());
    if page.has("<>") {
        let has_space = |row: &Line| row.text.trim().contains(' ');
        let has_lock = || {
            Key::ALL
                .iter()
                .any(|key| has(key.tile()) && has(key.lock()))
        };
        // One strange character between both ends is a slip, and gets an error. Beside one end,
        // it or a lone letter is the other.
        let has_no_other_legend = match has(Tile::Entrance) && has(Tile::Exit) {
            true => foreign.nth(1).is_none(),
            false => foreign.next().is_none() && Key::ALL.iter().all(is_paired),
        };
        return (has_floor || !page.rows.iter().any(has_space))
            && (has_no_other_legend || has_lock());
    }
    // Earth never touches the floor, as a space that is floor or parts the symbols does.
    let touches_earth = |row: &Line| {
        let text = row.text.trim();
        [". ", " .", "_ ", " _"]
            .iter()
            .any(|pair| text.contains(pair))
    };
    let has_earth = || page.tidy_rows().1.iter().any(|row| row.text.contains(' '));
    has_floor
        && (page.has("_+abc") || has_earth())
        && foreign.next().is_none()
        && Key::ALL.iter().all(is_paired)
        && !page.rows.iter().any(touches_earth)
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
    trim_stray_spaces(&mut rows);
    if is_cut_short(page) {
        return Err(OpenError::CutShort);
    }
    read_rows(&rows, tiles_by_byte(invert, false))
}

/// A maze has no earth, so spaces after its right wall are only an editor's.
fn trim_stray_spaces(rows: &mut [Line]) {
    let right_wall = rows.first().map_or(0, |row| row.text.trim_end().len());
    let is_full = |row: &Line| {
        row.text.trim_end().len() == right_wall && !row.text.trim_end().contains([' ', '_'])
    };
    if rows.iter().all(is_full) {
        rows.iter_mut()
            .for_each(|row| row.text = row.text.trim_end());
    }
}

/// Whether a map that has a top wall stops within a row, and leaves passages open to the earth.
fn is_cut_short(page: &Page) -> bool {
    let [top, .., above, last] = page.rows else {
        return false;
    };
    let open = |text: &str| text.matches(|c| c != ' ' && c != '#').count();
    let bare = above
        .text
        .trim_end()
        .get(last.text.len()..)
        .unwrap_or_default();
    let has_both_ends = page.has("<") && page.has(">");
    let allowed = usize::from(has_both_ends);
    !bare.is_empty() && open(top.text) == 0 && open(bare) + open(last.text) > allowed
}

/// Short rows are filled with earth, and a route's `*` reads as corridor.
fn read_rows(rows: &[Line], tiles: [Option<Tile>; 256]) -> Result<Grid, OpenError> {
    let size = measure(rows)?;
    // A few long and many short lines ask for a huge grid, so refuse junk before allocating it.
    for line in rows {
        // Every tile is one byte, so up to the first fault a byte's offset is its column.
        if let Some(x) = line
            .text
            .bytes()
            .position(|byte| tiles[usize::from(byte)].is_none())
        {
            let (found, expected) = (line.text[x..].chars().next().unwrap_or_default(), EXPECTED);
            return Err(Fault::UnknownTile { found, expected }.at(line.number, x));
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
                return Err(Fault::Repeated(char::from(byte).into()).at(line.number, x));
            }
        }
    }
    Ok(grid)
}

/// Finds the size and checks it against the limit, before any grid is allocated.
fn measure(rows: &[Line]) -> Result<Size, OpenError> {
    let limit = MAX_SIDE as usize;
    if let Some(row) = rows.get(limit) {
        return Err(Fault::TooLarge.at(row.number, 0));
    }
    let drawn = rows.iter().filter(|row| !row.text.is_empty());
    match drawn.rev().max_by_key(|row| row.text.len()) {
        None => Err(OpenError::Empty),
        Some(widest) if widest.text.len() > limit => Err(Fault::TooLarge.at(widest.number, limit)),
        Some(widest) => Ok(Size::new(widest.text.len() as u32, rows.len() as u32)),
    }
}

fn tiles_by_byte(invert: bool, has_terrain: bool) -> [Option<Tile>; 256] {
    std::array::from_fn(|byte| match byte as u8 {
        ROUTE => Some(Tile::Corridor),
        b'0'..=b'9' if !has_terrain => None,
        byte => Tile::from_symbol(byte.into()).map(|tile| match tile {
            Tile::Wall if invert => Tile::Corridor,
            _ if invert && tile.is_ground() => Tile::Wall,
            _ => tile,
        }),
    })
}

/// The tiles where a route is drawn: its bare ground, so that it hides no key, door or end.
pub(super) fn route_layer(grid: &Grid, route: &[Pos]) -> Layer<bool> {
    let mut on_route = Layer::new(grid.size());
    for &pos in route {
        on_route.set(pos, grid.get(pos).is_ground());
    }
    on_route
}

/// Writes `grid`, with `*` on the bare ground of `route`, which may be empty.
pub fn write(out: &mut dyn Write, grid: &Grid, route: &[Pos]) -> io::Result<()> {
    write_marked(out, grid, &[], route)
}

/// The same for a map, whose ends are marked even where they lie on terrain.
pub fn write_map(out: &mut dyn Write, map: &Map, route: &[Pos]) -> io::Result<()> {
    let mut ends = vec![(map.exit, Tile::Exit), (map.entrance, Tile::Entrance)];
    ends.retain(|&(pos, _)| map.grid.get(pos).is_terrain());
    write_marked(out, &map.grid, &ends, route)
}

fn write_marked(
    out: &mut dyn Write,
    grid: &Grid,
    ends: &[(Pos, Tile)],
    route: &[Pos],
) -> io::Result<()> {
    let starred = (!route.is_empty()).then(|| route_layer(grid, route));
    let draw = |y: u32, line: &mut [u8]| {
        for (byte, &tile) in line.iter_mut().zip(grid.row(y)) {
            *byte = tile.symbol() as u8;
        }
        if let Some(starred) = &starred {
            for (byte, &is_starred) in line.iter_mut().zip(starred.row(y)) {
                *byte = if is_starred { ROUTE } else { *byte };
            }
        }
        for (pos, end) in ends.iter().filter(|(pos, _)| pos.y as u32 == y) {
            line[pos.x as usize] = end.symbol() as u8;
        }
    };
    if grid.has_terrain() {
        terrain_text::write(out, grid, draw)?;
    }
    let mut line = vec![b'\n'; grid.size().width as usize + 1];
    for y in 0..grid.size().height {
        draw(y, &mut line);
        out.write_all(&line)?;
    }
    Ok(())
}
