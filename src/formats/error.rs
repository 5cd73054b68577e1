//! Why a file is not a map.

use super::{End, Reading};
use crate::map::{MAX_SIDE, Pos, Size};
use crate::{msg, text::Message};

/// Why a file gives no map. It displays as one English sentence. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", match self { Self::Ambiguous(it) => it.to_string(), _ => self.cause().to_string() })]
pub enum OpenError {
    /// There were no rows.
    Empty,
    /// There was text, but none of it was a row.
    NoRows,
    /// The bytes are no text and no picture.
    Binary,
    /// The file is of a kind that has no reader, as this says.
    Unsupported(Message),
    /// The file is longer than any map.
    TooLarge,
    /// The file stops before the map does.
    CutShort,
    /// The file can be read in several ways, which give different maps.
    Ambiguous(Ambiguity),
    /// An option names symbols, and the map has none of them.
    NoSuchSymbol(String),
    /// Two options name this symbol.
    TwoRoles(String),
    /// An option names symbols, and the file's format has a fixed legend or none.
    NoSymbols,
    /// Costs were asked for, and the file is no matrix and has no terrain of its own.
    NoCosts,
    /// Costs were asked for, and so was another meaning for the symbols.
    CostsAndLegend,
    /// A Tiled level cannot be parsed, for this reason.
    DamagedLevel(Message),
    /// A graph cannot be read, as this says.
    Graph(Message),
    /// Something is wrong at one place in a text.
    At {
        /// The line of the fault.
        line: usize,
        /// The column of the fault: a character, or a cell where cells are separated.
        column: usize,
        /// What is wrong there.
        fault: Fault,
    },
    /// A picture's header claims a side past the limit.
    PictureTooLarge(Size),
    /// A picture cannot be decoded, for this reason.
    Damaged(Message),
    /// A picture has no two colours to tell apart.
    NoContrast,
    /// A picture is not made of tiles.
    NoGrid,
    /// Every tile is solid.
    NoFloor,
    /// Our own text format was required, and an end was not marked.
    Unmarked(End),
    /// A chosen end is off the map.
    Outside {
        /// Which end.
        end: End,
        /// Where it was put.
        pos: Pos,
        /// The size of the map.
        size: Size,
    },
    /// A chosen end is on a wall or on earth.
    Solid {
        /// Which end.
        end: End,
        /// Where it was put.
        pos: Pos,
    },
}

impl OpenError {
    /// What is wrong, without the command-line options that the full message may name.
    pub fn cause(&self) -> Message {
        match self {
            Self::Ambiguous(ambiguity) => ambiguity.cause.clone(),
            Self::Empty => msg!("file-empty"),
            Self::NoRows => msg!("file-no-rows"),
            Self::Binary => msg!("file-binary"),
            Self::Unsupported(kind) => msg!("file-unsupported", kind),
            Self::TooLarge => msg!("file-too-large", most = MAX_SIDE),
            Self::CutShort => msg!("file-cut-short"),
            Self::NoSuchSymbol(symbol) => msg!("file-no-such-symbol", symbol),
            Self::TwoRoles(symbol) => msg!("file-two-roles", symbol),
            Self::NoSymbols => msg!("file-no-symbols"),
            Self::NoCosts => msg!("file-no-costs"),
            Self::CostsAndLegend => msg!("file-costs-and-legend"),
            Self::DamagedLevel(cause) => msg!("file-level-damaged", cause),
            Self::Graph(cause) => cause.clone(),
            Self::At {
                line,
                column,
                fault,
            } => msg!("file-fault-at", line, column, fault = fault.message()),
            Self::PictureTooLarge(size) => msg!("file-picture-too-large", size, most = MAX_SIDE),
            Self::Damaged(cause) => msg!("file-picture-damaged", cause),
            Self::NoContrast => msg!("file-no-contrast"),
            Self::NoGrid => msg!("file-no-grid"),
            Self::NoFloor => msg!("file-no-floor"),
            Self::Unmarked(End::Start) => msg!("file-no-entrance"),
            Self::Unmarked(End::Goal) => msg!("file-no-exit"),
            Self::Outside { end, pos, size } => {
                msg!("file-end-outside", end = end.name(), pos, size)
            }
            Self::Solid { end, pos } => msg!("file-end-solid", end = end.name(), pos),
        }
    }
}

/// The ways in which a file can be read. It displays as its cause and the options that settle it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; choose with {}", self.choices())]
pub struct Ambiguity {
    /// What the file leaves open.
    pub cause: Message,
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A character that stands for no tile, in a format whose legend is fixed.
    UnknownTile {
        /// What is there.
        found: char,
        /// What the format allows.
        expected: Message,
    },
    /// A symbol that the rest of the maze does not explain.
    Unclear(String),
    /// A cell of a matrix of costs that is no whole number from 0 to 9.
    NoCost(String),
    /// A second start, or a second exit in our own format.
    Repeated(String),
    /// A row, a column or a stated size past the limit.
    TooLarge,
    /// A row of another length than the first, or than a header states.
    Ragged {
        /// The tiles in this row.
        found: usize,
        /// The width of the map.
        expected: usize,
    },
    /// Another number of rows than a header states.
    RowCount {
        /// The rows in the file.
        found: usize,
        /// The rows that the header states.
        expected: usize,
    },
    /// Something else stands where the format needs this.
    Expected(Message),
    /// A gap between rows, which may be floor or may part two maps.
    BlankLine,
    /// Another array that is as likely to be the maze.
    SecondMap,
}

impl Fault {
    fn message(&self) -> Message {
        match self {
            Self::UnknownTile { found, expected } => msg!(
                "fault-unknown-tile",
                found = found.escape_debug().to_string(),
                expected
            ),
            Self::Unclear(symbol) => {
                msg!("fault-unclear", symbol = symbol.escape_debug().to_string())
            }
            Self::NoCost(cell) => msg!("fault-no-cost", cell = cell.escape_debug().to_string()),
            Self::Repeated(symbol) => msg!("fault-repeated", symbol),
            Self::TooLarge => msg!("fault-too-large", most = MAX_SIDE),
            Self::Ragged { found, expected } => msg!("fault-ragged", found, expected),
            Self::RowCount { found, expected } => msg!("fault-row-count", found, expected),
            Self::Expected(thing) => msg!("fault-expected", thing),
            Self::BlankLine => msg!("fault-blank-line"),
            Self::SecondMap => msg!("fault-second-map"),
        }
    }

    pub(super) fn unclear(symbol: &str) -> Self {
        Self::Unclear(shortened(symbol))
    }

    pub(super) fn no_cost(cell: &str) -> Self {
        Self::NoCost(shortened(cell))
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

fn shortened(text: &str) -> String {
    const QUOTED_CHARACTERS: usize = 20;
    text.chars().take(QUOTED_CHARACTERS).collect()
}
