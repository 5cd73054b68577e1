//! Finding routes: a resumable, observable A* that plans over keys, and two floods.

mod flood;
mod frontier;
mod mark;
mod node;
mod route;
mod scout;

use std::task::Poll;

pub use flood::Flood;
pub use frontier::{Frontier, TwoStacks};
pub use node::{Node, State};
pub use route::Route;
pub use scout::Scout;

use crate::map::{Direction, Grid, Keys, Layer, Pos, Slot};
use mark::{Mark, Marks};
use route::Trace;

/// Watches a search. `()` watches nothing and costs nothing.
pub trait Observer {
    /// `pos` joined the open set by a step from `parent`. A tile that is still open is reported
    /// again when it takes a new parent.
    fn opened(&mut self, _pos: Pos, _parent: Pos) {}

    /// `pos` was expanded. This happens at most once a tile for each set of keys brought to it.
    fn closed(&mut self, _pos: Pos) {}
}

impl Observer for () {}

/// A search from one tile to another that can stop and resume. The frontier decides the order in
/// which tiles are expanded; the default one makes it A*.
///
/// It searches over a tile and the keys held there, so a route may fetch a key and come back.
#[derive(Clone, Debug)]
pub struct Search<F = TwoStacks, S = Node> {
    from: S,
    to: Pos,
    frontier: F,
    marks: Marks,
    expanded: usize,
    phase: Phase,
}

#[derive(Clone, Debug)]
enum Phase {
    Exploring,
    Tracing(Trace),
    NoRoute,
}

impl Search {
    /// Starts A* with the Manhattan heuristic. There is no route if either end is solid.
    pub fn new(grid: &Grid, from: Pos, to: Pos) -> Self {
        Self::holding(grid, from, to, Keys::NONE)
    }

    /// Starts A* for someone who already has `keys`.
    pub fn holding(grid: &Grid, from: Pos, to: Pos, keys: Keys) -> Self {
        let start = Node::at(from, keys);
        let mut search = Self::with_frontier(grid, start, to, TwoStacks::new(start, to));
        // Packing a position that is far off the map can bring it back on.
        if start.pos() != from {
            search.phase = Phase::NoRoute;
        }
        search
    }
}

impl<F: Frontier<S>, S: State> Search<F, S> {
    /// Starts a search in the order of `frontier`, which must hold just `from`.
    pub fn with_frontier(grid: &Grid, from: S, to: Pos, frontier: F) -> Self {
        let possible = grid.get(from.pos()).is_walkable() && grid.get(to).is_walkable();
        let phase = if possible {
            Phase::Exploring
        } else {
            Phase::NoRoute
        };
        Self {
            from,
            to,
            frontier,
            marks: Marks::new(grid.size()),
            expanded: 0,
            phase,
        }
    }

    /// Does up to `budget` units of work on the grid that the search began with. A unit takes one
    /// tile from the frontier or handles one tile of the route.
    ///
    /// Any slicing gives the same answer, and advancing a finished search gives it again.
    pub fn advance(
        &mut self,
        grid: &Grid,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Poll<Option<Route>> {
        self.advance_within(grid, |_| true, budget, observer)
    }

    /// Like [`Self::advance`], but steps only on tiles that pass `is_allowed`.
    pub fn advance_within(
        &mut self,
        grid: &Grid,
        is_allowed: impl Fn(Pos) -> bool,
        mut budget: usize,
        observer: &mut impl Observer,
    ) -> Poll<Option<Route>> {
        if matches!(self.phase, Phase::Exploring) {
            self.phase = self.explore(grid, is_allowed, &mut budget, observer);
        }
        match &mut self.phase {
            Phase::Exploring => Poll::Pending,
            Phase::Tracing(trace) => trace.advance(&mut self.marks, budget).map(Some),
            Phase::NoRoute => Poll::Ready(None),
        }
    }

    /// Runs the search to its end, unobserved.
    pub fn finish(&mut self, grid: &Grid) -> Option<Route> {
        loop {
            if let Poll::Ready(route) = self.advance(grid, usize::MAX, &mut ()) {
                return route;
            }
        }
    }

    /// How many tiles have been closed so far, the start and the goal included.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    fn explore(
        &mut self,
        grid: &Grid,
        is_allowed: impl Fn(Pos) -> bool,
        budget: &mut usize,
        observer: &mut impl Observer,
    ) -> Phase {
        while *budget > 0 {
            *budget -= 1;
            let Some(arrived) = self.frontier.pop() else {
                return Phase::NoRoute;
            };
            let (pos, brought) = (arrived.pos(), arrived.keys());
            let found = grid[grid.slot(pos)].key();
            // Written twice, the usual case compiles to a search that knows nothing of keys.
            let is_goal = if brought == Keys::NONE && found.is_none() {
                self.expand(grid, &is_allowed, pos, Keys::NONE, Keys::NONE, observer)
            } else {
                let held = found.map_or(brought, |key| brought.with(key));
                self.expand(grid, &is_allowed, pos, brought, held, observer)
            };
            if is_goal {
                let start = Node::at(self.from.pos(), self.from.keys());
                return Phase::Tracing(Trace::new(start, Node::at(pos, brought)));
            }
        }
        Phase::Exploring
    }

    /// Closes `pos`, which was reached with the keys `brought` and is left with those `held`.
    /// Returns whether that ends the search.
    #[inline(always)]
    fn expand(
        &mut self,
        grid: &Grid,
        is_allowed: &impl Fn(Pos) -> bool,
        pos: Pos,
        brought: Keys,
        held: Keys,
        observer: &mut impl Observer,
    ) -> bool {
        let slot = grid.slot(pos);
        let mut marks = self.marks.holding(brought);
        if mark::is_closed(marks[slot]) {
            return false;
        }
        marks[slot] |= mark::CLOSED;
        self.expanded += 1;
        observer.closed(pos);
        if pos == self.to {
            return true;
        }
        if held != brought {
            marks = self.marks.holding(held);
        }
        let mut expansion = Expansion {
            grid,
            marks,
            frontier: &mut self.frontier,
            leaving: S::at(pos, held),
            slot,
            brought,
        };
        // Written out, each call compiles to code for its own direction.
        expansion.relax(Direction::North, is_allowed, observer);
        expansion.relax(Direction::East, is_allowed, observer);
        expansion.relax(Direction::South, is_allowed, observer);
        expansion.relax(Direction::West, is_allowed, observer);
        false
    }
}

/// One tile whose neighbours are being offered to the frontier.
struct Expansion<'a, F, S> {
    grid: &'a Grid,
    /// The marks for the keys that leave the tile.
    marks: &'a mut Layer<Mark>,
    frontier: &'a mut F,
    leaving: S,
    slot: Slot,
    brought: Keys,
}

impl<F: Frontier<S>, S: State> Expansion<'_, F, S> {
    /// Offers the frontier one step, if that leads anywhere new.
    #[inline(always)]
    fn relax(
        &mut self,
        step: Direction,
        is_allowed: &impl Fn(Pos) -> bool,
        observer: &mut impl Observer,
    ) {
        let pos = self.leaving.pos();
        let (next, next_slot) = (pos.step(step), self.grid.beside(self.slot, step));
        let mark = self.marks[next_slot];
        let is_candidate =
            self.grid[next_slot].admits(self.leaving.keys()) & !mark::is_closed(mark);
        if is_candidate
            && is_allowed(next)
            && self
                .frontier
                .offer(self.leaving, step, mark != mark::UNSEEN)
        {
            self.marks[next_slot] = mark::opened_by(step) | mark::child_of(self.brought);
            observer.opened(next, pos);
        }
    }
}

/// A shortest route between two tiles, fetching any keys that it needs, or `None` if there is none.
pub fn shortest_route(grid: &Grid, from: Pos, to: Pos) -> Option<Route> {
    Search::new(grid, from, to).finish(grid)
}
