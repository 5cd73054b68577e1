//! The text format: a header, fields, then one character a tile.

use std::{fmt, str::FromStr};

use super::layout::Layout;
use super::level::{Level, LevelError};
use super::moves::Moves;
use super::state::MAX_SIDE;
use super::tile::Tile;
use crate::formats::decode_text;
use crate::map::Size;
use crate::msg;
use crate::text::Message;

const HEADER: &str = "clew puzzle";
const VERSION: &str = "1";

/// What is wrong with the text of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It does not begin with the header.
    NoHeader,
    /// The header names a version that this one cannot read.
    Version(String),
    /// A character stands for no tile.
    UnknownTile(char),
    /// A field comes after the first row of the map.
    LateField,
    /// The map has too many rows or columns.
    TooLarge,
    /// The map was read, but cannot be played.
    Level(LevelError),
}

/// Where the text of a puzzle is wrong, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// The cause.
    pub fault: Fault,
}

impl ReadError {
    /// The place and the cause, for a player.
    pub fn message(&self) -> Message {
        let cause = match &self.fault {
            Fault::NoHeader => msg!(
                "puzzle-fault-header",
                header = format!("{HEADER} {VERSION}")
            ),
            Fault::Version(other) => msg!("puzzle-fault-version", known = VERSION, other),
            Fault::UnknownTile(symbol) => msg!("puzzle-fault-tile", symbol = format!("{symbol:?}")),
            Fault::LateField => msg!("puzzle-fault-late-field"),
            Fault::TooLarge => msg!("puzzle-fault-side", most = MAX_SIDE),
            Fault::Level(cause) => cause.message(),
        };
        msg!(
            "puzzle-fault-at",
            line = self.line,
            column = self.column,
            cause
        )
    }
}

/// `fault`, at a line and column counted from 0.
fn error(line: usize, column: usize, fault: Fault) -> ReadError {
    ReadError {
        line: line + 1,
        column: column + 1,
        fault,
    }
}

/// What follows the header's words, if `text` begins with them.
fn after_header(text: &str) -> Option<&str> {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let (words, rest) = text.split_at_checked(HEADER.len())?;
    words.eq_ignore_ascii_case(HEADER).then_some(rest)
}

/// Whether `text` claims to be a puzzle, and so should not be read as a maze.
pub fn is_puzzle(text: &str) -> bool {
    after_header(text).is_some()
}

/// The same for the bytes of a file, in any encoding.
pub fn is_puzzle_file(bytes: &[u8]) -> bool {
    // Enough to hold the header, so that a large maze is not decoded twice.
    is_puzzle(&decode_text(&bytes[..bytes.len().min(1024)]))
}

fn read_row(line: usize, text: &str) -> Result<Vec<Tile>, ReadError> {
    if let Some(colon) = text.chars().position(|symbol| symbol == ':') {
        return Err(error(line, colon, Fault::LateField));
    }
    let tile = |(column, symbol)| match Tile::from_symbol(symbol) {
        None => Err(error(line, column, Fault::UnknownTile(symbol))),
        Some(_) if column >= MAX_SIDE as usize => Err(error(line, column, Fault::TooLarge)),
        Some(tile) => Ok(tile),
    };
    text.chars().enumerate().map(tile).collect()
}

impl FromStr for Level {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let ending = if text.contains('\n') { '\n' } else { '\r' };
        let lines = text.trim_start_matches('\u{feff}').split(ending);
        let lines = lines.map(str::trim_end).enumerate();
        let mut lines = lines.filter(|(_, text)| !text.is_empty());

        let (header_line, header) = lines.next().unwrap_or_default();
        let version = after_header(header).map(str::trim_start);
        match version.filter(|version| !version.is_empty()) {
            Some(VERSION) => {}
            Some(other) => {
                let column = header.chars().count() - other.chars().count();
                let shown = other.chars().take(20).collect();
                return Err(error(header_line, column, Fault::Version(shown)));
            }
            None => return Err(error(header_line, 0, Fault::NoHeader)),
        }

        let (mut name, mut top, mut rows) = ("", header_line + 1, Vec::new());
        for (line, text) in lines {
            if rows.is_empty() {
                if let Some((field, value)) = text.split_once(':') {
                    if field.trim().eq_ignore_ascii_case("name") {
                        name = value;
                    }
                    top = line + 1;
                    continue;
                }
                top = line;
            }
            if line - top >= MAX_SIDE as usize {
                return Err(error(line, 0, Fault::TooLarge));
            }
            // A blank line within the map is a row of spaces, and so of wall.
            rows.resize(line - top, Vec::new());
            rows.push(read_row(line, text)?);
        }

        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let layout = Layout::from_fn(Size::new(width as u32, rows.len() as u32), |pos| {
            let tile = rows[pos.y as usize].get(pos.x as usize);
            tile.copied().unwrap_or(Tile::Wall)
        });
        let level = Self::new(layout).map_err(|cause| {
            let at = cause.pos().unwrap_or_default();
            error(top + at.y as usize, at.x as usize, Fault::Level(cause))
        })?;
        Ok(level.named(name))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, None)
    }
}

impl Level {
    /// Its text, with `answer` in the field `moves`.
    pub fn to_text_with(&self, answer: &Moves) -> String {
        fmt::from_fn(|f| self.write(f, Some(answer))).to_string()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, answer: Option<&Moves>) -> fmt::Result {
        writeln!(f, "{HEADER} {VERSION}")?;
        if !self.name().is_empty() {
            writeln!(f, "name: {}", self.name())?;
        }
        if let Some(answer) = answer {
            writeln!(f, "moves: {answer}")?;
        }
        for row in self.layout().tiles().chunks(self.size().width as usize) {
            let row: String = row.iter().map(|tile| tile.symbol()).collect();
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}
