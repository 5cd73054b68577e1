//! The text format: one character a tile, one line a row.
//!
//! ```
//! let map = clew::formats::text::read("#####\n#<.>#\n#####\n")?;
//! assert_eq!(map.entrance.distance(map.exit), 2);
//! # Ok::<(), clew::formats::text::ReadError>(())
//! ```

use std::io::{self, Write};

use crate::map::{Grid, Layer, MAX_SIDE, Map, Pos, Size, Tile};

const BYTE_ORDER_MARK: &str = "\u{feff}";
const ROUTE: u8 = b'*';
/// Each tile's character, in the order of [`Tile::ALL`].
const SYMBOLS: [u8; Tile::ALL.len()] = *b" #_.+<>abcABC";

/// The length of the largest map with a byte order mark and CRLF line ends, and one more line of
/// slack. A caller can stop reading anything longer.
pub const MAX_BYTES: usize = (MAX_SIDE as usize + 1) * (MAX_SIDE as usize + 2);

/// Why a text is not a map. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// There were no rows.
    #[error("the map is empty")]
    Empty,
    /// There was no `<`.
    #[error("the map has no entrance '<'")]
    NoEntrance,
    /// There was no `>`.
    #[error("the map has no exit '>'")]
    NoExit,
    /// Something is wrong at one place.
    #[error("line {line}, column {column}: {fault}")]
    At {
        /// The line of the fault.
        line: usize,
        /// The column of the fault.
        column: usize,
        /// What is wrong there.
        fault: Fault,
    },
}

/// What can be wrong at one place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// A character that stands for no tile.
    #[error("{0:?} is not a tile; expected a space or one of # _ . + < > a b c A B C *")]
    UnknownTile(char),
    /// A second entrance or exit.
    #[error("a second {0:?}; a map has one entrance and one exit")]
    Repeated(char),
    /// A row or a column past the limit.
    #[error("a side of a map is at most {MAX_SIDE} tiles")]
    TooLarge,
}

impl Fault {
    fn at(self, x: usize, y: usize) -> ReadError {
        ReadError::At {
            line: y + 1,
            column: x + 1,
            fault: self,
        }
    }
}

/// A map as a file has it, which may leave the entrance or the exit for the reader to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// The tiles.
    pub grid: Grid,
    /// Where the `<` is.
    pub entrance: Option<Pos>,
    /// Where the `>` is.
    pub exit: Option<Pos>,
}

/// Reads a map that has an entrance and an exit. It accepts what [`read_drawing`] does.
pub fn read(text: &str) -> Result<Map, ReadError> {
    let Drawing {
        grid,
        entrance,
        exit,
    } = read_drawing(text)?;
    Ok(Map {
        grid,
        entrance: entrance.ok_or(ReadError::NoEntrance)?,
        exit: exit.ok_or(ReadError::NoExit)?,
    })
}

/// Reads a map, forgiving what editors do to one: CRLF, a byte order mark, trimmed trailing
/// spaces and empty lines at the end. A route's `*` reads as corridor.
pub fn read_drawing(text: &str) -> Result<Drawing, ReadError> {
    let text = text
        .strip_prefix(BYTE_ORDER_MARK)
        .unwrap_or(text)
        .trim_end_matches(['\r', '\n']);
    let mut drawing = Drawing {
        grid: Grid::new(measure(text)?),
        entrance: None,
        exit: None,
    };
    let tiles = tiles_by_byte();

    for (y, line) in text.lines().enumerate() {
        let row = drawing.grid.row_mut(y as u32);
        // Every tile is one byte, so up to the first fault a byte's offset is its column.
        for (x, byte) in line.bytes().enumerate() {
            let Some(tile) = tiles[usize::from(byte)] else {
                let character = line[x..].chars().next().unwrap_or_default();
                return Err(Fault::UnknownTile(character).at(x, y));
            };
            row[x] = tile;
            let end = match tile {
                Tile::Entrance => &mut drawing.entrance,
                Tile::Exit => &mut drawing.exit,
                _ => continue,
            };
            if end.replace(Pos::new(x as i32, y as i32)).is_some() {
                return Err(Fault::Repeated(byte.into()).at(x, y));
            }
        }
    }
    Ok(drawing)
}

/// Finds the size and checks it against the limit, before any grid is allocated.
fn measure(text: &str) -> Result<Size, ReadError> {
    let limit = MAX_SIDE as usize;
    let mut size = Size::default();
    for (y, line) in text.lines().enumerate() {
        if y == limit {
            return Err(Fault::TooLarge.at(0, y));
        }
        if line.len() > limit {
            return Err(Fault::TooLarge.at(limit, y));
        }
        size = Size::new(size.width.max(line.len() as u32), size.height + 1);
    }
    if size.area() == 0 {
        Err(ReadError::Empty)
    } else {
        Ok(size)
    }
}

fn tiles_by_byte() -> [Option<Tile>; 256] {
    let mut tiles = [None; 256];
    for (symbol, tile) in SYMBOLS.into_iter().zip(Tile::ALL) {
        tiles[usize::from(symbol)] = Some(tile);
    }
    tiles[usize::from(ROUTE)] = Some(Tile::Corridor);
    tiles
}

/// Writes `grid`, with `*` on the plain floor and corridor of `route`, which may be empty.
pub fn write(out: &mut dyn Write, grid: &Grid, route: &[Pos]) -> io::Result<()> {
    let mut starred = Layer::new(grid.size());
    for &pos in route {
        starred.set(pos, matches!(grid.get(pos), Tile::Floor | Tile::Corridor));
    }

    let mut line = Vec::new();
    for y in 0..grid.size().height {
        let tiles = grid.row(y).iter().zip(starred.row(y));
        line.clear();
        line.extend(tiles.map(|(&tile, &starred)| {
            if starred {
                ROUTE
            } else {
                SYMBOLS[tile as usize]
            }
        }));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
