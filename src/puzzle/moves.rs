//! Moves, and lists of them as text.

use std::{fmt, ops::Deref, str::FromStr};

use crate::map::Direction;

/// What the player does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A step, with any slide or push that follows from it.
    Go(Direction),
    /// Standing still while the Minotaur moves.
    Wait,
}

impl Move {
    /// Every move.
    pub const ALL: [Self; 5] = [
        Self::Go(Direction::North),
        Self::Go(Direction::East),
        Self::Go(Direction::South),
        Self::Go(Direction::West),
        Self::Wait,
    ];

    /// `N`, `E`, `S`, `W`, or `.` to wait.
    pub const fn symbol(self) -> char {
        match self {
            Self::Go(direction) => ['N', 'E', 'S', 'W'][direction as usize],
            Self::Wait => '.',
        }
    }
}

/// Moves in order. They are written one character each, such as `WSW.N`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(pub Vec<Move>);

impl Moves {
    /// How many moves there are. For a solution from the start, that is par.
    pub fn steps(&self) -> u32 {
        self.0.len() as u32
    }
}

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|step| step.symbol()).collect::<String>())
    }
}

/// A character in a list of moves is not one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a move: expected N, E, S, W or '.'")]
pub struct ParseMovesError(char);

impl FromStr for Moves {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |symbol| {
            let found = Move::ALL.into_iter().find(|step| step.symbol() == symbol);
            found.ok_or(ParseMovesError(symbol))
        };
        text.chars().map(read).collect::<Result<_, _>>().map(Self)
    }
}
