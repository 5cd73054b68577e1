//! A whole level as a short word that needs no escaping in a link.
//!
//! The word is the version, a digit each for the width and height, the tiles, and then any name
//! after a dot. A digit is a character of URL-safe base 64. It stands for one tile, or for three
//! that are each wall, floor or ice.

use base64::{Engine, alphabet::URL_SAFE, engine::general_purpose::URL_SAFE_NO_PAD};

use super::layout::Layout;
use super::level::{Level, LevelError};
use super::tile::Tile;
use crate::map::{Pos, Size};
use crate::msg;
use crate::text::Message;

const VERSION: char = '1';
/// How many tiles at the head of [`Tile::ALL`] are common enough to pack in threes.
const COMMON: usize = 3;
/// The first digit that stands for three tiles. Those below it leave room for new tiles.
const TRIPLES: usize = 64 - COMMON.pow(3);

/// Why a word holds no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum CodeError {
    /// It was not made by this version.
    Version,
    /// It has a wrong character, or the wrong number of tiles.
    Damaged,
    /// Its map cannot be played.
    Level(#[from] LevelError),
}

impl CodeError {
    /// The cause, for a player.
    pub fn message(self) -> Message {
        match self {
            Self::Version => msg!("puzzle-fault-code-version"),
            Self::Damaged => msg!("puzzle-fault-code-damaged"),
            Self::Level(cause) => cause.message(),
        }
    }
}

impl Level {
    /// The level as one word of letters, digits, `-`, `_` and `.`.
    pub fn to_code(&self) -> String {
        self.layout().to_code(self.name())
    }

    /// The level that [`Self::to_code`] wrote.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let (layout, name) = Layout::from_code(code)?;
        Ok(Self::new(layout)?.named(&name))
    }
}

impl Layout {
    /// The word for a level of this layout and `name`, whether or not it can be played.
    pub fn to_code(&self, name: &str) -> String {
        let digit = |value: usize| char::from(URL_SAFE.as_str().as_bytes()[value]);
        let Size { width, height } = self.size();
        let mut code = String::from(VERSION);
        code.extend([width, height].map(|side| digit(side as usize - 1)));
        let numbers: Vec<_> = self.tiles().iter().map(|t| t.number()).collect();
        let mut rest = &numbers[..];
        while let [first, ..] = *rest {
            let (value, taken) = match *rest {
                [a, b, c, ..] if a.max(b).max(c) < COMMON => {
                    (TRIPLES + (a * COMMON + b) * COMMON + c, 3)
                }
                _ => (first, 1),
            };
            code.push(digit(value));
            rest = &rest[taken..];
        }
        if !name.is_empty() {
            code.push('.');
            URL_SAFE_NO_PAD.encode_string(name, &mut code);
        }
        code
    }

    /// The layout and the name that [`Self::to_code`] wrote.
    pub fn from_code(code: &str) -> Result<(Self, String), CodeError> {
        let code = code.strip_prefix(VERSION).ok_or(CodeError::Version)?;
        let (map, name) = code.split_once('.').unwrap_or((code, ""));
        let layout = read_layout(map).ok_or(CodeError::Damaged)?;
        let name = URL_SAFE_NO_PAD.decode(name).or(Err(CodeError::Damaged))?;
        Ok((layout, String::from_utf8(name).or(Err(CodeError::Damaged))?))
    }
}

fn read_layout(digits: &str) -> Option<Layout> {
    let mut values = digits.chars().map(|digit| URL_SAFE.as_str().find(digit));
    let mut side = || Some(values.next()?? as u32 + 1);
    let size = Size::new(side()?, side()?);
    let mut tiles = Vec::new();
    for value in values.take(size.area() + 1) {
        match value?.checked_sub(TRIPLES) {
            Some(three) => {
                tiles.extend([COMMON * COMMON, COMMON, 1].map(|by| Tile::ALL[three / by % COMMON]));
            }
            None => tiles.push(*Tile::ALL.get(value?)?),
        }
    }
    let tile_at = |pos: Pos| tiles[(pos.y * size.width as i32 + pos.x) as usize];
    (tiles.len() == size.area()).then(|| Layout::from_fn(size, tile_at))
}
