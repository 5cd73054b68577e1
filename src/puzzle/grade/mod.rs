//! How hard a level is, by what it takes to solve.

mod bots;
mod effort;
mod graph;

use std::ops::Range;

use bots::bots_win;
pub(super) use effort::Analysis;

use super::level::Level;
use super::solver::{MAX_STATES, Unsolved};
use crate::grade::Grade;

/// The least effort of each grade, and then where the generator stops aiming for the last.
const EFFORTS: [u32; 11] = [0, 6, 11, 17, 23, 30, 37, 45, 53, 62, 90];

impl Grade {
    /// The highest grade of a level that a bot with one rule can win.
    pub const BOTS_BEST: Self = Self::new(4).unwrap();

    pub(super) fn efforts(self) -> Range<u32> {
        EFFORTS[usize::from(self.get()) - 1]..EFFORTS[usize::from(self.get())]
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

impl Level {
    /// How hard it is. This looks at more states than solving does, and all in one call.
    pub fn grade(&self) -> Result<Grade, Unsolved> {
        let analysis = Analysis::of(self, MAX_STATES, &mut 0)?;
        Ok(Grade::of(self, &analysis, &mut 0))
    }
}
