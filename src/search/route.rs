//! Routes, and reading one out of a finished search.

use std::task::Poll;

use super::{
    Node, State,
    mark::{self, Marks},
};
use crate::map::{Direction, Pos};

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
    start: Node,
    goal: Node,
    tiles: Vec<Pos>,
    /// The next tile to collect, until the start has been.
    next: Option<Node>,
    swapped: usize,
}

impl Trace {
    pub fn new(start: Node, goal: Node) -> Self {
        Self {
            start,
            goal,
            tiles: Vec::new(),
            next: Some(goal),
            swapped: 0,
        }
    }

    pub fn advance(&mut self, marks: &mut Marks, mut budget: usize) -> Poll<Route> {
        let mut held = self.next.unwrap_or(self.start).keys();
        let mut layer = marks.holding(held);
        while let Some(node) = self.next {
            if budget == 0 {
                return Poll::Pending;
            }
            budget -= 1;
            self.tiles.push(node.pos());
            if node.keys() != held {
                held = node.keys();
                layer = marks.holding(held);
            }
            let mark = layer.get(node.pos());
            let parent = node.pos().steps(mark::arrival(mark), -1);
            self.next = (node != self.start).then(|| Node::at(parent, mark::parent_keys(mark)));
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
        let finished = std::mem::replace(self, Self::new(self.start, self.goal));
        Poll::Ready(Route(finished.tiles))
    }
}
