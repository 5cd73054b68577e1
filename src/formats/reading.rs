//! What a caller asks of a reader, and what it gets.

use std::fmt;

use crate::map::{Map, Pos, Tile};

/// How to read a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct OpenOptions {
    /// Start here, counting from 0,0 at the top left (default: the file's own start)
    #[arg(
        long,
        value_name = "X,Y",
        allow_hyphen_values = true,
        requires = "file"
    )]
    pub from: Option<Pos>,
    /// End here (default: the file's own goal)
    #[arg(
        long,
        value_name = "X,Y",
        allow_hyphen_values = true,
        requires = "file"
    )]
    pub to: Option<Pos>,
    /// Swap wall and floor
    #[arg(long, requires = "file")]
    pub invert: bool,
    /// Read these symbols as wall (default: worked out from the maze)
    #[arg(
        long,
        value_name = "SYMBOLS",
        allow_hyphen_values = true,
        requires = "file"
    )]
    pub wall: Option<String>,
    /// Read these symbols as floor
    #[arg(
        long,
        value_name = "SYMBOLS",
        allow_hyphen_values = true,
        requires = "file"
    )]
    pub floor: Option<String>,
    /// Read one of these symbols as the start
    #[arg(
        long,
        value_name = "SYMBOLS",
        allow_hyphen_values = true,
        requires = "file"
    )]
    pub start: Option<String>,
    /// Read these symbols as goals, of which the nearest counts
    #[arg(
        long,
        value_name = "SYMBOLS",
        allow_hyphen_values = true,
        requires = "file"
    )]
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
    pub remark: Option<String>,
}

/// One way to read a file that can be read in several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The map that it gives.
    pub opened: Opened,
    /// What sets it apart, such as `X is wall`.
    pub label: String,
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

    pub(super) fn tile(self) -> Tile {
        match self {
            Self::Start => Tile::Entrance,
            Self::Goal => Tile::Exit,
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Start => "start",
            Self::Goal => "goal",
        })
    }
}
