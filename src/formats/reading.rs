//! What a caller asks of a reader, and what it gets.

use crate::map::{Map, Pos, Tile};
use crate::{msg, text::Message};

/// How to read a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpenOptions {
    /// Where to start, in place of the file's own start.
    pub from: Option<Pos>,
    /// Where to end.
    pub to: Option<Pos>,
    /// Whether to swap wall and floor.
    pub invert: bool,
    /// Whether a matrix holds the cost of entering each tile, from 1 to 9, with 0 for a wall.
    pub costs: bool,
    /// The symbols to read as wall.
    pub wall: Option<String>,
    /// The symbols to read as floor.
    pub floor: Option<String>,
    /// The symbols of which one is the start.
    pub start: Option<String>,
    /// The symbols of goals, of which the nearest counts.
    pub goal: Option<String>,
}

impl OpenOptions {
    /// Whether any option says what a symbol stands for.
    pub(super) fn names_symbols(&self) -> bool {
        let named = [&self.wall, &self.floor, &self.start, &self.goal];
        named.iter().any(|symbols| symbols.is_some())
    }
}

/// A map from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// The map. There may be no route through it.
    pub map: Map,
    /// One line on what the file left to be chosen, to show the user.
    pub remark: Option<Message>,
}

/// One way to read a file that can be read in several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The map that it gives.
    pub opened: Opened,
    /// What sets it apart, such as `X is wall`.
    pub label: Message,
    /// The command-line options that choose it, such as `--wall 'X'`.
    pub flags: String,
}

/// One end of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Where it begins.
    Start,
    /// Where it ends.
    Goal,
}

impl End {
    pub(super) const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub(super) fn name(self) -> Message {
        match self {
            Self::Start => msg!("end-start"),
            Self::Goal => msg!("end-goal"),
        }
    }

    pub(super) fn tile(self) -> Tile {
        match self {
            Self::Start => Tile::Entrance,
            Self::Goal => Tile::Exit,
        }
    }
}
