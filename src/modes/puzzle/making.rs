//! Getting from a request or a level to a game that knows its par, a slice at a time.

use std::task::{Poll, ready};

use super::game::{PuzzleGame, Stakes};
use super::plan::scenery_of;
use crate::generate::Algorithm;
use crate::puzzle::{Generator, Level, Request, Solver};
use crate::rules::{Beginning, Preparation, Rules};

/// About the work that a hard puzzle takes to generate.
const USUAL_WORK: usize = 500_000;

/// A puzzle on its way to being playable.
pub enum Making {
    /// The generator is at work.
    Generating(Box<Generator>, Stakes),
    /// A* is finding its par.
    Solving(Box<(Level, Solver)>, Algorithm),
}

impl Making {
    /// Starts on the puzzle that `request` asks for.
    pub fn generating(request: &Request, stakes: Stakes) -> Beginning {
        Beginning::Preparing(Box::new(Self::Generating(
            Generator::new(request).into(),
            stakes,
        )))
    }

    /// Starts on `level`.
    pub fn solving(level: &Level, scenery: Algorithm) -> Beginning {
        let level = Level::new(level.layout().walled())
            .map_or(level.clone(), |walled| walled.named(level.name()));
        let solver = Solver::new(&level, &level.start());
        Beginning::Preparing(Box::new(Self::Solving((level, solver).into(), scenery)))
    }
}

impl Preparation for Making {
    fn advance(&mut self, budget: usize) -> Poll<Box<dyn Rules>> {
        Poll::Ready(Box::new(match self {
            Self::Generating(generator, stakes) => {
                let made = ready!(generator.advance(budget));
                let scenery = scenery_of(made.level.elements());
                PuzzleGame::new(made.level, made.answer.steps(), scenery, *stakes)
            }
            Self::Solving(work, scenery) => {
                // A level with no answer is refused before it comes here, unless its save was edited.
                let par =
                    ready!(work.1.advance(budget, &mut ())).map_or(0, |answer| answer.steps());
                PuzzleGame::new(work.0.clone(), par, *scenery, Stakes::OneTry)
            }
        }))
    }

    fn percent_done(&self) -> usize {
        let work = match self {
            Self::Generating(generator, _) => generator.work(),
            Self::Solving(work, _) => work.1.expanded(),
        };
        100 * work / (work + USUAL_WORK)
    }
}
