//! A\* over states.

use std::task::Poll;

use super::distances::Distances;
use super::level::Level;
use super::moves::{Move, Moves};
use super::rules::Status;
use super::state::State;
use super::table::{StateId, StateTable};
use crate::map::Pos;
use crate::msg;
use crate::text::Message;

/// The most states that a search keeps. That many take about 80 MB.
pub const MAX_STATES: usize = 1_000_000;

/// Why a search found no moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Unsolved {
    /// There are none.
    NoWayOut,
    /// It gave up, and there may be some.
    TooManyStates,
}

impl Unsolved {
    /// The cause, for a player.
    pub fn message(self) -> Message {
        match self {
            Self::NoWayOut => msg!("puzzle-fault-no-way-out"),
            Self::TooManyStates => msg!("puzzle-fault-states", most = MAX_STATES),
        }
    }
}

/// Is told where a search looks. `()` ignores it at no cost, and a `Vec<Pos>` keeps it.
pub trait SearchObserver {
    /// A state with the hero at `hero` is being expanded.
    fn expanded(&mut self, hero: Pos);
}

impl SearchObserver for () {
    #[inline]
    fn expanded(&mut self, _: Pos) {}
}

impl SearchObserver for Vec<Pos> {
    fn expanded(&mut self, hero: Pos) {
        self.push(hero);
    }
}

/// The best way to a state that is known so far.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    cost: u32,
    from: StateId,
    by: Move,
}

/// A search for the fewest moves to the exit, which can be run a little at a time.
#[derive(Clone, Debug)]
pub struct Solver {
    level: Level,
    estimates: Distances,
    table: StateTable,
    arrivals: Vec<Arrival>,
    /// The open states, by cost plus estimate. The estimate is consistent, so `bound` only rises.
    open: Vec<Vec<StateId>>,
    bound: usize,
    expanded: usize,
    result: Option<Result<Moves, Unsolved>>,
}

impl Solver {
    /// A search from `from`, which must be a state of `level`.
    pub fn new(level: &Level, from: &State) -> Self {
        let mut solver = Self {
            level: level.clone(),
            estimates: Distances::lower_bounds(level),
            table: StateTable::starting_with(from),
            arrivals: vec![Arrival {
                cost: 0,
                from: 0,
                by: Move::Wait,
            }],
            open: Vec::new(),
            bound: 0,
            expanded: 0,
            result: (level.status(from) == Status::Won).then(|| Ok(Moves::default())),
        };
        if let Some(estimate) = solver.estimates.get(from.hero) {
            solver.enqueue(0, estimate);
        }
        solver
    }

    /// Expands at most `budget` states. Once it has an answer, it gives the same one again.
    pub fn advance(
        &mut self,
        budget: usize,
        observer: &mut impl SearchObserver,
    ) -> Poll<Result<Moves, Unsolved>> {
        let stop = self.expanded.saturating_add(budget);
        while self.result.is_none() && self.expanded < stop {
            self.result = match self.dequeue() {
                None => Some(Err(Unsolved::NoWayOut)),
                Some(id) => {
                    self.expanded += 1;
                    observer.expanded(self.table.states()[id as usize].hero());
                    self.expand(id)
                }
            };
        }
        self.result.clone().map_or(Poll::Pending, Poll::Ready)
    }

    /// Runs the search to its end.
    pub fn finish(&mut self) -> Result<Moves, Unsolved> {
        loop {
            if let Poll::Ready(result) = self.advance(usize::MAX, &mut ()) {
                return result;
            }
        }
    }

    /// How many states it has expanded.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    fn enqueue(&mut self, id: StateId, total: u32) {
        let total = total as usize;
        if self.open.len() <= total {
            self.open.resize(total + 1, Vec::new());
        }
        self.open[total].push(id);
    }

    fn dequeue(&mut self) -> Option<StateId> {
        loop {
            let Some(id) = self.open.get_mut(self.bound)?.pop() else {
                self.open[self.bound] = Vec::new();
                self.bound += 1;
                continue;
            };
            // A state that was later reached more cheaply has been expanded already.
            let estimate = self.estimates.get(self.table.states()[id as usize].hero)?;
            if (self.arrivals[id as usize].cost + estimate) as usize == self.bound {
                return Some(id);
            }
        }
    }

    /// Opens the successors of a state, and gives the answer if that settles it.
    fn expand(&mut self, from: StateId) -> Option<Result<Moves, Unsolved>> {
        let state = self.table.states()[from as usize];
        let cost = self.arrivals[from as usize].cost + 1;
        for by in Move::ALL {
            let Some(next) = self.level.successor(&state, by, &mut ()) else {
                continue;
            };
            let arrival = Arrival { cost, from, by };
            let estimate = match (self.level.status(&next), self.estimates.get(next.hero)) {
                // Every open state is estimated at a move or more, so none can do better.
                (Status::Won, _) => return Some(Ok(self.moves_to(arrival))),
                (Status::Playing, Some(estimate)) => estimate,
                _ => continue,
            };
            let (id, is_new) = self.table.insert(&next);
            if is_new {
                self.arrivals.push(arrival);
            } else if cost < self.arrivals[id as usize].cost {
                self.arrivals[id as usize] = arrival;
            } else {
                continue;
            }
            self.enqueue(id, cost + estimate);
        }
        (self.arrivals.len() > MAX_STATES).then_some(Err(Unsolved::TooManyStates))
    }

    fn moves_to(&self, mut arrival: Arrival) -> Moves {
        let mut moves = vec![Move::Wait; arrival.cost as usize];
        for step in moves.iter_mut().rev() {
            *step = arrival.by;
            arrival = self.arrivals[arrival.from as usize];
        }
        Moves(moves)
    }
}

impl Level {
    /// The fewest moves from the start to the exit. Their number is par.
    pub fn solve(&self) -> Result<Moves, Unsolved> {
        Solver::new(self, &self.start()).finish()
    }
}
