//! The scale that mazes and puzzles share.

use std::{fmt, str::FromStr};

use crate::options::{OptionInfo, Value};

/// Asks for a grade.
pub const GRADE: OptionInfo = OptionInfo {
    name: "grade",
    value: Value::Written("1..10"),
    help: "How hard the maze or puzzle is to solve; it picks a maze's size unless --size is given (default for a puzzle: 5)",
};

/// A difficulty from 1 to 10.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Grade(u8);

impl Grade {
    /// Grade 1.
    pub const EASIEST: Self = Self(1);
    /// Grade 10.
    pub const HARDEST: Self = Self(10);

    /// The grade `number`, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=10 => Some(Self(number)),
            _ => None,
        }
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The one above it, if there is one.
    pub const fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// Every grade, from the easiest.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::EASIEST.0..=Self::HARDEST.0).map(Self)
    }
}

impl Default for Grade {
    fn default() -> Self {
        Self(5)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text was not a grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a grade from 1 to 10")]
pub struct ParseGradeError;

impl FromStr for Grade {
    type Err = ParseGradeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.trim().parse().ok();
        number.and_then(Self::new).ok_or(ParseGradeError)
    }
}
