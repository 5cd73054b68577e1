//! Finding routes: a resumable, observable A*, and a flood fill.

mod flood;
mod frontier;
mod mark;
mod route;

use std::task::Poll;

pub use flood::Flood;
pub use frontier::{Frontier, TwoStacks};
pub use route::Route;

use crate::map::{Direction, Grid, Layer, Pos, Slot};
use mark::Mark;
use route::Trace;

/// Watches a search. `()` watches nothing and costs nothing.
pub trait Observer {
    /// `pos` joined the open set by a step from `parent`. A tile that is still open is reported
    /// again when it takes a new parent.
    fn opened(&mut self, _pos: Pos, _parent: Pos) {}

    /// `pos` was expanded. This happens at most once a tile.
    fn closed(&mut self, _pos: Pos) {}
}

impl Observer for () {}

/// A search from one tile to another that can stop and resume. The frontier decides the order in
/// which tiles are expanded; the default one makes it A*.
#[derive(Clone, Debug)]
pub struct Search<F = TwoStacks> {
    from: Pos,
    to: Pos,
    frontier: F,
    marks: Layer<Mark>,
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
        Self::with_frontier(grid, from, to, TwoStacks::new(from, to))
    }
}

impl<F: Frontier> Search<F> {
    /// Starts a search in the order of `frontier`, which must hold just `from`.
    pub fn with_frontier(grid: &Grid, from: Pos, to: Pos, frontier: F) -> Self {
        let possible = grid.get(from).is_walkable() && grid.get(to).is_walkable();
        let phase = if possible {
            Phase::Exploring
        } else {
            Phase::NoRoute
        };
        Self {
            from,
            to,
            frontier,
            marks: Layer::new(grid.size()),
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
        mut budget: usize,
        observer: &mut impl Observer,
    ) -> Poll<Option<Route>> {
        if matches!(self.phase, Phase::Exploring) {
            self.phase = self.explore(grid, &mut budget, observer);
        }
        match &mut self.phase {
            Phase::Exploring => Poll::Pending,
            Phase::Tracing(trace) => trace.advance(&self.marks, budget).map(Some),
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

    fn explore(&mut self, grid: &Grid, budget: &mut usize, observer: &mut impl Observer) -> Phase {
        while *budget > 0 {
            *budget -= 1;
            let Some(pos) = self.frontier.pop() else {
                return Phase::NoRoute;
            };
            let slot = grid.slot(pos);
            if mark::is_closed(self.marks[slot]) {
                continue;
            }
            self.marks[slot] |= mark::CLOSED;
            self.expanded += 1;
            observer.closed(pos);
            if pos == self.to {
                return Phase::Tracing(Trace::new(self.from, self.to));
            }
            // Written out, each call compiles to code for its own direction.
            self.relax(grid, pos, slot, Direction::North, observer);
            self.relax(grid, pos, slot, Direction::East, observer);
            self.relax(grid, pos, slot, Direction::South, observer);
            self.relax(grid, pos, slot, Direction::West, observer);
        }
        Phase::Exploring
    }

    /// Offers the frontier one step from `pos`, if that leads anywhere new.
    #[inline(always)]
    fn relax(
        &mut self,
        grid: &Grid,
        pos: Pos,
        slot: Slot,
        step: Direction,
        observer: &mut impl Observer,
    ) {
        let (next, next_slot) = (pos.step(step), grid.beside(slot, step));
        let mark = self.marks[next_slot];
        let is_candidate = grid[next_slot].is_walkable() & !mark::is_closed(mark);
        if is_candidate && self.frontier.offer(pos, step, mark != mark::UNSEEN) {
            self.marks[next_slot] = mark::opened_by(step);
            observer.opened(next, pos);
        }
    }
}

/// A shortest route between two tiles, or `None` if there is none.
pub fn shortest_route(grid: &Grid, from: Pos, to: Pos) -> Option<Route> {
    Search::new(grid, from, to).finish(grid)
}
