//! Help for a player: the way out from here, or how far to undo to have one.

use std::{ops::Range, task::Poll};

use super::level::Level;
use super::moves::{Move, Moves};
use super::play::Play;
use super::solver::{SearchObserver, Solver, Unsolved};
use super::state::State;

/// What a player should do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// These are the fewest moves from here.
    WayOut(Moves),
    /// There is no way out any more. The last state that had one was after this many moves, which
    /// is what [`Play::undo_to`] takes.
    UndoTo(u32),
}

impl Advice {
    /// The gentler help: only the next move of the way out.
    pub fn hint(&self) -> Option<Move> {
        match self {
            Self::WayOut(moves) => moves.first().copied(),
            Self::UndoTo(_) => None,
        }
    }
}

/// Works out [`Advice`] a little at a time.
///
/// It searches from the present state. If that has no way out it bisects the history, since every
/// state before one with a way out has one too.
#[derive(Clone, Debug)]
pub struct Adviser {
    level: Level,
    history: Vec<State>,
    /// The states before these have a way out, and those after have none.
    unknown: Range<usize>,
    /// The state that `solver` is searching from.
    probe: usize,
    solver: Solver,
}

impl Adviser {
    /// Begins on `play` as it stands.
    pub fn new(play: &Play) -> Self {
        let history = play.history().to_vec();
        Self {
            level: play.level().clone(),
            solver: Solver::new(play.level(), play.state()),
            unknown: 0..history.len(),
            probe: history.len() - 1,
            history,
        }
    }

    /// Expands at most `budget` states. `observer` sees only the search from the present state.
    /// [`Unsolved::NoWayOut`] means that the level had none from its start.
    pub fn advance(
        &mut self,
        mut budget: usize,
        observer: &mut impl SearchObserver,
    ) -> Poll<Result<Advice, Unsolved>> {
        loop {
            let (is_present, before) =
                (self.probe + 1 == self.history.len(), self.solver.expanded());
            let result = std::task::ready!(if is_present {
                self.solver.advance(budget, observer)
            } else {
                self.solver.advance(budget, &mut ())
            });
            budget -= self.solver.expanded() - before;
            match result {
                Ok(moves) if is_present => return Poll::Ready(Ok(Advice::WayOut(moves))),
                Ok(_) => self.unknown.start = self.probe + 1,
                Err(Unsolved::NoWayOut) => self.unknown.end = self.probe,
                Err(refusal) => return Poll::Ready(Err(refusal)),
            }
            if self.unknown.is_empty() {
                let last = (self.unknown.start as u32).checked_sub(1);
                return Poll::Ready(last.map(Advice::UndoTo).ok_or(Unsolved::NoWayOut));
            }
            self.probe = self.unknown.start.midpoint(self.unknown.end);
            self.solver = Solver::new(&self.level, &self.history[self.probe]);
        }
    }

    /// Runs to the end.
    pub fn finish(&mut self) -> Result<Advice, Unsolved> {
        loop {
            if let Poll::Ready(result) = self.advance(usize::MAX, &mut ()) {
                return result;
            }
        }
    }
}
