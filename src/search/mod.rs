//! Finding routes.
//!
//! | For | Use |
//! |---|---|
//! | A cheapest route on a [`Grid`] | [`cheapest_route`] |
//! | One route by any [`Strategy`], with any [`SearchOptions`] | [`find`], or [`find_in_maze`] |
//! | Many queries, a grid of your own, or watching a search step by step | A [`Searcher`] on a [`SearchMap`] |
//! | A* where every step costs 1, in one byte a tile | [`shortest_route`], or a [`Search`] |
//! | Distances, and the nearest of many goals | [`Flood`] and [`Scout`] |

mod census;
mod cost;
mod event;
mod explore;
mod features;
mod find;
mod flood;
mod floodable;
mod frontier;
mod goal;
mod heuristic;
mod jumps;
mod line;
mod method;
mod methods;
mod node;
mod observer;
mod on_cells;
mod on_plan;
mod on_tiles;
mod options;
mod outcome;
mod retrace;
mod route;
mod scout;
mod search_map;
mod searcher;
mod serial;
mod sides;
mod space;
mod state_table;
mod strategy;
mod three_stacks;
mod tile_state;
mod visits;
mod wave;
mod way_back;

use std::task::Poll;

pub use census::{Census, Figures};
pub use cost::{Cost, Costs};
pub use event::{End, Event, Visit, Watcher};
pub use features::Features;
pub use find::{Answer, cheapest_route, find, find_in_maze};
pub use flood::Flood;
pub use floodable::Floodable;
pub use frontier::{Frontier, Offer, Status, TwoStacks};
pub use heuristic::{Heuristic, ParseWeightError, Weight};
pub use node::Node;
pub use observer::Observer;
pub use on_plan::PlanSearch;
pub use options::{SearchOptions, Ties};
pub use outcome::{Outcome, Solution};
pub use route::Route;
pub use scout::Scout;
pub use search_map::SearchMap;
pub use searcher::Searcher;
pub use space::Space;
pub use strategy::{FrontierKind, Strategy};
pub use three_stacks::ThreeStacks;

use crate::map::{Grid, Keys, Pos};
use crate::shape::{Cell, Maze};
use route::Trace;
use state_table::StateTables;

/// A* from one tile or cell to another where every step costs 1, whatever its terrain. It can stop and resume.
///
/// It is the game's own search. With no costs to keep, it needs a byte a tile and no preparation.
///
/// It searches over a tile and the keys held there, so a route may fetch a key and come back.
#[derive(Clone, Debug)]
pub struct Search<F = TwoStacks, S: Space = Grid> {
    frontier: F,
    tables: StateTables,
    expanded: usize,
    phase: Phase<S::Place, S::Goal>,
}

#[derive(Clone, Debug)]
enum Phase<P, G> {
    Exploring { start: Node, goal: G },
    Tracing(Trace<P>),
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

impl Search<ThreeStacks, Maze> {
    /// Starts A* between two cells, for someone who has `keys`.
    pub fn between_cells(maze: &Maze, from: Cell, to: Cell, keys: Keys) -> Self {
        Self::with_frontier(maze, from, to, keys, ThreeStacks::default())
    }
}

impl<F: Frontier, S: Space> Search<F, S> {
    /// Starts a search in the order of `frontier`, which must be empty.
    pub fn with_frontier(space: &S, from: S::Place, to: S::Place, keys: Keys, frontier: F) -> Self {
        let mut search = Self {
            frontier,
            tables: StateTables::default(),
            expanded: 0,
            phase: Phase::NoRoute,
        };
        if space.tile_at(from).is_walkable() && space.tile_at(to).is_walkable() {
            let goal = space.goal_at(to);
            let start = space.node_at(from, keys, goal);
            search.open_start(space, start, goal);
            search.phase = Phase::Exploring { start, goal };
        }
        search
    }

    /// Does up to `budget` units of work on the map that the search began with. A unit takes one
    /// tile from the frontier or handles one tile of the route.
    ///
    /// Any slicing gives the same answer, and advancing a finished search gives it again.
    pub fn advance(
        &mut self,
        space: &S,
        budget: usize,
        observer: &mut impl Observer<S::Place>,
    ) -> Poll<Option<Route<S::Place>>> {
        self.advance_within(space, |_| true, budget, observer)
    }

    /// Like [`Self::advance`], but steps only on tiles that pass `is_allowed`.
    pub fn advance_within(
        &mut self,
        space: &S,
        is_allowed: impl Fn(S::Place) -> bool,
        mut budget: usize,
        observer: &mut impl Observer<S::Place>,
    ) -> Poll<Option<Route<S::Place>>> {
        if let Phase::Exploring { start, goal } = self.phase {
            self.phase = match self.explore(space, start, goal, is_allowed, &mut budget, observer) {
                Poll::Pending => Phase::Exploring { start, goal },
                Poll::Ready(Some(end)) => Phase::Tracing(Trace::new(space, start, end)),
                Poll::Ready(None) => Phase::NoRoute,
            };
        }
        match &mut self.phase {
            Phase::Exploring { .. } => Poll::Pending,
            Phase::Tracing(trace) => trace.advance(space, &mut self.tables, budget).map(Some),
            Phase::NoRoute => Poll::Ready(None),
        }
    }

    /// Runs the search to its end, unobserved.
    pub fn finish(&mut self, space: &S) -> Option<Route<S::Place>> {
        loop {
            if let Poll::Ready(route) = self.advance(space, usize::MAX, &mut ()) {
                return route;
            }
        }
    }

    /// How many tiles have been closed so far, the start and the goal included.
    pub fn expanded(&self) -> usize {
        self.expanded
    }
}

/// A route of fewest steps between two tiles, fetching any keys that it needs, or `None` if there is none.
pub fn shortest_route(grid: &Grid, from: Pos, to: Pos) -> Option<Route> {
    Search::new(grid, from, to).finish(grid)
}

/// A shortest route from the start of `maze` to its goal, or `None` if there is none.
pub fn solve(maze: &Maze) -> Option<Route<Cell>> {
    Search::between_cells(maze, maze.start, maze.goal, Keys::NONE).finish(maze)
}
