//! Finding routes: a resumable, observable search that plans over keys, and two floods.

mod any_frontier;
mod best_first;
mod census;
mod explore;
mod flood;
mod frontier;
mod goal;
mod node;
mod observer;
mod route;
mod scout;
mod state_table;
mod strategy;
mod tile_state;
mod way_back;

use std::task::Poll;

pub use any_frontier::AnyFrontier;
pub use best_first::BestFirst;
pub use census::{Census, Figures};
pub use flood::Flood;
pub use frontier::{Frontier, Offer, Queue, Status, TwoStacks};
pub use node::Node;
pub use observer::Observer;
pub use route::Route;
pub use scout::Scout;
pub use strategy::{Costs, Strategy};

use crate::map::{Grid, Keys, Pos};
use goal::Goal;
use route::Trace;
use state_table::StateTables;

/// A search from one tile to another that can stop and resume. The frontier decides the order in
/// which tiles are expanded; the default one makes it A*.
///
/// It searches over a tile and the keys held there, so a route may fetch a key and come back.
#[derive(Clone, Debug)]
pub struct Search<F = TwoStacks> {
    frontier: F,
    tables: StateTables,
    expanded: usize,
    phase: Phase,
}

#[derive(Clone, Debug)]
enum Phase {
    Exploring { start: Node, goal: Goal },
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
        Self::with_frontier(grid, from, to, keys, TwoStacks::default())
    }
}

impl<F: Frontier> Search<F> {
    /// Starts a search in the order of `frontier`, which must be empty.
    pub fn with_frontier(grid: &Grid, from: Pos, to: Pos, keys: Keys, frontier: F) -> Self {
        let mut search = Self {
            frontier,
            tables: StateTables::default(),
            expanded: 0,
            phase: Phase::NoRoute,
        };
        if grid.get(from).is_walkable() && grid.get(to).is_walkable() {
            let (start, goal) = (Node::new(grid, from, keys), Goal::new(grid, to));
            search.open_start(grid, start);
            search.phase = Phase::Exploring { start, goal };
        }
        search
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
        if let Phase::Exploring { start, goal } = self.phase {
            self.phase = match self.explore(grid, start, goal, is_allowed, &mut budget, observer) {
                Poll::Pending => Phase::Exploring { start, goal },
                Poll::Ready(Some(end)) => Phase::Tracing(Trace::new(grid, start, end)),
                Poll::Ready(None) => Phase::NoRoute,
            };
        }
        match &mut self.phase {
            Phase::Exploring { .. } => Poll::Pending,
            Phase::Tracing(trace) => trace.advance(grid, &mut self.tables, budget).map(Some),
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
}

/// A shortest route between two tiles, fetching any keys that it needs, or `None` if there is none.
pub fn shortest_route(grid: &Grid, from: Pos, to: Pos) -> Option<Route> {
    Search::new(grid, from, to).finish(grid)
}
