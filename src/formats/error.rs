//! Why a file is not a map.

use super::{End, Reading};
use crate::map::{MAX_SIDE, Pos, Size};

/// Why a file gives no map. Each displays as one sentence. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    /// There were no rows.
    #[error("the map is empty")]
    Empty,
    /// There was text, but none of it was a row.
    #[error("no line of the text is a row of a maze")]
    NoRows,
    /// The bytes are no text and no picture.
    #[error("the file is binary data, neither text nor a PNG, JPEG, GIF, BMP, WebP or PGM picture")]
    Binary,
    /// The file is of a kind that has no reader, as this says.
    #[error("Clew cannot read {0}")]
    Unsupported(&'static str),
    /// The file is longer than any map.
    #[error("the file is too large: a side of a map is at most {MAX_SIDE} tiles")]
    TooLarge,
    /// The file stops before the map does.
    #[error("the file seems cut short: it stops before the maze is closed")]
    CutShort,
    /// The file can be read in several ways, which give different maps.
    #[error(transparent)]
    Ambiguous(Ambiguity),
    /// An option names symbols, and the map has none of them.
    #[error("the map has no symbol '{0}'")]
    NoSuchSymbol(String),
    /// Two options name this symbol.
    #[error("the symbol '{0}' is given two meanings")]
    TwoRoles(String),
    /// An option names symbols, and the file's format has a fixed legend or none.
    #[error("this kind of file has no symbols whose meaning can be chosen")]
    NoSymbols,
    /// A Tiled level cannot be parsed, for this reason.
    #[error("the Tiled level is damaged: {0}")]
    DamagedLevel(String),
    /// Something is wrong at one place in a text.
    #[error("line {line}, column {column}: {fault}")]
    At {
        /// The line of the fault.
        line: usize,
        /// The column of the fault: a character, or a cell where cells are separated.
        column: usize,
        /// What is wrong there.
        fault: Fault,
    },
    /// A picture's header claims a side past the limit.
    #[error("the picture is too large at {0} pixels: a side is at most {MAX_SIDE}")]
    PictureTooLarge(Size),
    /// A picture cannot be decoded, for this reason.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    /// A picture has no two colours to tell apart.
    #[error("the picture has no dark and light parts to read as wall and floor")]
    NoContrast,
    /// A picture is not made of tiles.
    #[error("the walls in the picture do not lie on a regular grid")]
    NoGrid,
    /// Every tile is solid.
    #[error("the map has no open tile")]
    NoFloor,
    /// Our own text format was required, and an end was not marked.
    #[error("the map has no {}", match .0 { End::Start => "entrance '<'", End::Goal => "exit '>'" })]
    Unmarked(End),
    /// A chosen end is off the map.
    #[error("the {end} {pos} is outside the {size} map")]
    Outside {
        /// Which end.
        end: End,
        /// Where it was put.
        pos: Pos,
        /// The size of the map.
        size: Size,
    },
    /// A chosen end is on a wall or on earth.
    #[error("the {end} {pos} is on a wall or other solid tile")]
    Solid {
        /// Which end.
        end: End,
        /// Where it was put.
        pos: Pos,
    },
}

impl OpenError {
    /// What is wrong, without the command-line options that the full message may name.
    pub fn cause(&self) -> String {
        match self {
            Self::Ambiguous(ambiguity) => ambiguity.cause.clone(),
            _ => self.to_string(),
        }
    }
}

/// The ways in which a file can be read. It displays as its cause and the options that settle it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; choose with {}", self.choices())]
pub struct Ambiguity {
    /// What the file leaves open.
    pub cause: String,
    /// Two to four readings, each with a different map.
    pub readings: Vec<Reading>,
}

impl Ambiguity {
    fn choices(&self) -> String {
        let flags: Vec<&str> = self.readings.iter().map(|one| &*one.flags).collect();
        flags.join(" or ")
    }
}

/// What can be wrong at one place in a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// A character that stands for no tile, in a format whose legend is fixed.
    #[error("'{}' is not a tile; expected {expected}", .found.escape_debug())]
    UnknownTile {
        /// What is there.
        found: char,
        /// What the format allows.
        expected: &'static str,
    },
    /// A symbol that the rest of the maze does not explain.
    #[error("'{}' is not a wall, a floor or a marker that Clew can make out", .0.escape_debug())]
    Unclear(String),
    /// A second start, or a second exit in our own format.
    #[error("a second '{0}', where a map has only one")]
    Repeated(String),
    /// A row, a column or a stated size past the limit.
    #[error("a side of a map is at most {MAX_SIDE} tiles, and this is too large")]
    TooLarge,
    /// A row of another length than the first, or than a header states.
    #[error("this row has {found} tiles where the map is {expected} wide")]
    Ragged {
        /// The tiles in this row.
        found: usize,
        /// The width of the map.
        expected: usize,
    },
    /// Another number of rows than a header states.
    #[error("the header promises {expected} rows but {found} follow")]
    RowCount {
        /// The rows in the file.
        found: usize,
        /// The rows that the header states.
        expected: usize,
    },
    /// Something else stands where the format needs this.
    #[error("expected {0}")]
    Expected(&'static str),
    /// A gap between rows, which may be floor or may part two maps.
    #[error("a blank line inside the map; remove it, or keep one map to a file")]
    BlankLine,
    /// Another array that is as likely to be the maze.
    #[error("a second maze; keep one map to a file")]
    SecondMap,
}

impl Fault {
    pub(super) fn unclear(symbol: &str) -> Self {
        const QUOTED_CHARACTERS: usize = 20;
        Self::Unclear(symbol.chars().take(QUOTED_CHARACTERS).collect())
    }

    /// Places the fault in a text. `column` counts from 0.
    pub(super) fn at(self, line: usize, column: usize) -> OpenError {
        OpenError::At {
            line,
            column: column + 1,
            fault: self,
        }
    }
}
