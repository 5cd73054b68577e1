//! Starting a game, a slice at a time.

use std::task::Poll;

use super::{Construction, Level, Rules};
use crate::generate::Observer;

/// A game on its way to being playable.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Beginning {
    /// It was small enough to make on the spot.
    Ready(Box<dyn Rules>),
    /// Its level is being made, and the function will put the game on it.
    Making(Construction, fn(Level) -> Box<dyn Rules>),
    /// Its mode is making it.
    Preparing(Box<dyn Preparation>),
}

impl Beginning {
    /// A game that is just this level.
    pub fn of_level(level: Construction, has_fog: bool) -> Self {
        Self::Making(
            level,
            if has_fog {
                |level| Box::new(level.with_fog())
            } else {
                |level| Box::new(level)
            },
        )
    }

    /// Does up to `budget` units of work.
    #[must_use]
    pub fn advance(self, budget: usize, observer: &mut impl Observer) -> Self {
        match self {
            Self::Making(Construction::Ready(level), finish) => Self::Ready(finish(level)),
            Self::Making(construction, finish) => {
                Self::Making(construction.advance(budget, observer), finish)
            }
            Self::Preparing(mut work) => match work.advance(budget) {
                Poll::Ready(game) => Self::Ready(game),
                Poll::Pending => Self::Preparing(work),
            },
            ready => ready,
        }
    }

    /// Does all that is left, however long that takes.
    pub fn finish(mut self) -> Box<dyn Rules> {
        loop {
            self = match self {
                Self::Ready(game) => return game,
                making => making.advance(usize::MAX, &mut ()),
            };
        }
    }
}

/// The making of a game that is no generated maze.
pub trait Preparation: Send + Sync {
    /// Does about `budget` units of work.
    fn advance(&mut self, budget: usize) -> Poll<Box<dyn Rules>>;

    /// A rough figure for a progress bar, which never goes down.
    fn percent_done(&self) -> usize;
}
