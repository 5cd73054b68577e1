//! How hard a level is, by what it takes to solve.

mod bots;
mod effort;
mod graph;

use std::{fmt, ops::Range, str::FromStr};

use bots::bots_win;
pub(super) use effort::Analysis;

use super::level::Level;
use super::solver::{MAX_STATES, Unsolved};

/// The least effort of each grade, and then where the generator stops aiming for the last.
const EFFORTS: [u32; 11] = [0, 6, 11, 17, 23, 30, 37, 45, 53, 62, 90];

/// A difficulty from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grade(u8);

impl Grade {
    /// Grade 1.
    pub const EASIEST: Self = Self(1);
    /// Grade 10.
    pub const HARDEST: Self = Self(10);
    /// The highest grade of a level that a bot with one rule can win.
    pub const BOTS_BEST: Self = Self(4);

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

    /// Every grade, from the easiest.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::EASIEST.0..=Self::HARDEST.0).map(Self)
    }

    pub(super) fn efforts(self) -> Range<u32> {
        EFFORTS[usize::from(self.0) - 1]..EFFORTS[usize::from(self.0)]
    }

    /// Adds the bots' moves to `work`.
    pub(super) fn of(level: &Level, analysis: &Analysis, work: &mut usize) -> Self {
        let reached = |grade: &Self| grade.efforts().start <= analysis.effort;
        let grade = Self::all().filter(reached).last().unwrap_or(Self::EASIEST);
        if grade > Self::BOTS_BEST && bots_win(level, analysis.answer.steps(), work) {
            Self::BOTS_BEST
        } else {
            grade
        }
    }
}

impl Default for Grade {
    /// The first grade that no bot can win.
    fn default() -> Self {
        Self(Self::BOTS_BEST.0 + 1)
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

impl Level {
    /// How hard it is. This looks at more states than solving does, and all in one call.
    pub fn grade(&self) -> Result<Grade, Unsolved> {
        let analysis = Analysis::of(self, MAX_STATES, &mut 0)?;
        Ok(Grade::of(self, &analysis, &mut 0))
    }
}
