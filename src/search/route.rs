//! Routes, and reading one out of a finished search.

use std::task::Poll;

use super::{Node, state_table::StateTables};
use crate::map::{Direction, Grid, Keys, Pos, Slot};

/// A walk from one tile to another. It holds at least one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(Vec<Pos>);

impl Route {
    /// The number of steps, which is one less than the number of tiles.
    pub fn steps(&self) -> u32 {
        self.0.len() as u32 - 1
    }

    /// The tiles from start to goal, both included.
    pub fn tiles(&self) -> &[Pos] {
        &self.0
    }

    /// The way that each step goes.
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
pub(super) struct Trace {
    start: Place,
    goal: Place,
    tiles: Vec<Pos>,
    /// The next tile to collect, until the start has been.
    next: Option<Place>,
    swapped: usize,
}

/// A tile of the route, and the keys brought to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    slot: Slot,
    pos: Pos,
    keys: Keys,
}

impl Trace {
    pub fn new(grid: &Grid, start: Node, goal: Node) -> Self {
        let [start, goal] = [start, goal].map(|node| Place {
            slot: node.slot(),
            pos: grid.pos_of(node.slot()),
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
        grid: &Grid,
        tables: &mut StateTables,
        mut budget: usize,
    ) -> Poll<Route> {
        let mut table = tables.holding(grid, self.goal.keys);
        while let Some(place) = self.next {
            if budget == 0 {
                return Poll::Pending;
            }
            budget -= 1;
            self.tiles.push(place.pos);
            if place.keys != table.keys {
                table = tables.holding(grid, place.keys);
            }
            let way_back = table.get(place.slot).way_back();
            self.next = (place != self.start).then(|| Place {
                slot: grid.beside(place.slot, way_back.direction()),
                pos: place.pos.step(way_back.direction()),
                keys: way_back.parent_keys(place.keys),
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
