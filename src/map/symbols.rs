//! A character for each tile, and a grid as rows of them.

use std::{fmt, str::FromStr};

use super::{Grid, MAX_SIDE, Size, Tile};

/// In the order of [`Tile::ALL`].
const SYMBOLS: [u8; Tile::ALL.len()] = *b" #_.+<>abcABC23456789";

const TILES: [Option<Tile>; 128] = {
    let (mut tiles, mut index) = ([None; 128], 0);
    while index < SYMBOLS.len() {
        tiles[SYMBOLS[index] as usize] = Some(Tile::ALL[index]);
        index += 1;
    }
    tiles[b'1' as usize] = Tile::with_cost(1);
    tiles
};

impl Tile {
    /// Its character in Clew's text: one of `` #_.+<>abcABC``, or the digit of terrain's cost.
    #[inline]
    pub const fn symbol(self) -> char {
        SYMBOLS[self as usize] as char
    }

    /// The tile that has this [symbol](Self::symbol). `1` is a corridor too.
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        *TILES.get(symbol as usize)?
    }
}

/// Why rows of text are no grid. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseGridError {
    /// There are no tiles.
    #[error("a grid needs at least one tile")]
    Empty,
    /// A side is past the limit.
    #[error("a side of a grid is at most {MAX_SIDE} tiles")]
    TooLarge,
    /// This row is not as long as the first.
    #[error("row {0} is not as long as the first")]
    Ragged(usize),
    /// A character stands for no tile.
    #[error("row {row}, column {column}: {found:?} is no tile")]
    UnknownTile {
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
        /// The character.
        found: char,
    },
}

impl Grid {
    /// Row `y` as [symbols](Tile::symbol).
    pub(super) fn row_symbols(&self, y: u32) -> String {
        self.row(y).iter().map(|tile| tile.symbol()).collect()
    }

    /// The grid that has these rows of [symbols](Tile::symbol), which must be of one length.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, ParseGridError> {
        let mut lengths = rows.iter().map(|row| row.as_ref().chars().count());
        let width = lengths.next().unwrap_or(0);
        // Checked first, so that a short text cannot ask for a huge grid.
        if width.max(rows.len()) > MAX_SIDE as usize {
            return Err(ParseGridError::TooLarge);
        } else if let Some(index) = lengths.position(|length| length != width) {
            return Err(ParseGridError::Ragged(index + 2));
        } else if width == 0 {
            return Err(ParseGridError::Empty);
        }
        let mut grid = Self::new(Size::new(width as u32, rows.len() as u32));
        for (y, row) in rows.iter().enumerate() {
            let tiles = grid.row_mut(y as u32);
            for (x, found) in row.as_ref().chars().enumerate() {
                tiles[x] = Tile::from_symbol(found).ok_or(ParseGridError::UnknownTile {
                    row: y + 1,
                    column: x + 1,
                    found,
                })?;
            }
        }
        Ok(grid)
    }
}

/// A line for each row.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.size().height).try_for_each(|y| writeln!(f, "{}", self.row_symbols(y)))
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_rows(&Vec::from_iter(text.lines().take(MAX_SIDE as usize + 1)))
    }
}
