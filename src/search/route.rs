//! Routes, and reading one out of a finished search.

use std::task::Poll;

use super::{Cost, Node, Space, line::line, state_table::StateTables};
use crate::map::{Direction, Grid, Keys, Pos, Slot};
use crate::shape::{Cell, Maze};

/// A walk from one tile or cell to another. It holds at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<P = Pos>(pub(super) Vec<P>);

impl<P> Route<P> {
    /// The number of steps, which is one less than the number of places.
    pub fn steps(&self) -> u32 {
        self.0.len() as u32 - 1
    }

    /// The places from start to goal, without copying them.
    pub fn into_places(self) -> Vec<P> {
        self.0
    }
}

impl Route<Cell> {
    /// The cells from start to goal, both included.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// The same route on the map that [`Maze::to_map`] gives.
    pub fn on_tiles(&self, maze: &Maze) -> Route {
        let layout = maze.layout();
        let steps = self
            .0
            .array_windows()
            .flat_map(|&[from, to]| [layout.pos_between(from, to), layout.pos(to)]);
        Route(
            std::iter::once(layout.pos(self.0[0]))
                .chain(steps)
                .collect(),
        )
    }

    /// The same route on the maze's plan, with a tile for each cell.
    pub fn on_plan(&self, maze: &Maze) -> Route {
        Route(self.0.iter().map(|&cell| maze.layout().pos(cell)).collect())
    }
}

impl Route {
    /// The tiles from start to goal, both included.
    pub fn tiles(&self) -> &[Pos] {
        &self.0
    }

    /// What it costs on `grid`: the length of each step, times the cost of the tile that it ends on.
    pub fn cost_on(&self, grid: &Grid) -> Cost {
        let cost = |&[from, to]: &[Pos; 2]| {
            let length = match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
                (0, 1) | (1, 0) => Cost::ONE,
                (1, 1) => Cost::DIAGONAL,
                _ => Cost::of_line(from, to),
            };
            length.times(grid.get(to).cost())
        };
        self.0.array_windows().map(cost).sum()
    }

    /// The same route with every tile that its lines go through. Only Theta*'s has any left out.
    #[must_use]
    pub fn tile_by_tile(&self) -> Self {
        let lines = self.0.array_windows().flat_map(|&[a, b]| line(a, b));
        Self(std::iter::once(self.0[0]).chain(lines).collect())
    }

    /// The way that each straight step goes.
    pub fn headings(&self) -> impl Iterator<Item = Direction> {
        let steps = self.0.windows(2);
        steps.filter_map(|step| step[0].direction_to(step[1]))
    }

    /// The tiles from start to goal, without copying them.
    pub fn into_tiles(self) -> Vec<Pos> {
        self.0
    }
}

/// Follows parents back from the goal, then turns the list round. A route can be millions of tiles
/// long, so both halves keep to a budget.
#[derive(Clone, Debug)]
pub(super) struct Trace<P> {
    start: Place<P>,
    goal: Place<P>,
    tiles: Vec<P>,
    /// The next tile to collect, until the start has been.
    next: Option<Place<P>>,
    swapped: usize,
}

/// A tile of the route, and the keys brought to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place<P> {
    slot: Slot,
    pos: P,
    keys: Keys,
}

impl<P: Copy + Eq> Trace<P> {
    pub fn new(space: &impl Space<Place = P>, start: Node, goal: Node) -> Self {
        let [start, goal] = [start, goal].map(|node| Place {
            slot: node.slot(),
            pos: space.place_of(node.slot()),
            keys: node.keys(),
        });
        Self {
            start,
            goal,
            tiles: Vec::new(),
            next: Some(goal),
            swapped: 0,
        }
    }

    pub fn advance(
        &mut self,
        space: &impl Space<Place = P>,
        tables: &mut StateTables,
        mut budget: usize,
    ) -> Poll<Route<P>> {
        let mut table = tables.holding(space.slots(), self.goal.keys);
        while let Some(place) = self.next {
            if budget == 0 {
                return Poll::Pending;
            }
            budget -= 1;
            self.tiles.push(place.pos);
            if place.keys != table.keys {
                table = tables.holding(space.slots(), place.keys);
            }
            let way_back = table.get(place.slot).way_back();
            self.next = (place != self.start).then(|| {
                let (slot, pos) = space.step_back(place.slot, place.pos, way_back);
                Place {
                    slot,
                    pos,
                    keys: way_back.parent_keys(place.keys),
                }
            });
        }

        let (last, half) = (self.tiles.len() - 1, self.tiles.len() / 2);
        let end = half.min(self.swapped.saturating_add(budget));
        for index in self.swapped..end {
            self.tiles.swap(index, last - index);
        }
        self.swapped = end;
        if end < half {
            return Poll::Pending;
        }
        // The route is given away, so to give it again the trace starts afresh.
        (self.next, self.swapped) = (Some(self.goal), 0);
        Poll::Ready(Route(std::mem::take(&mut self.tiles)))
    }
}
