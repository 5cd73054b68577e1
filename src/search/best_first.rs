//! A frontier for any ranking of tiles.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

use super::{Frontier, Node, State, Strategy};
use crate::map::{Direction, Pos};

/// The fields are in the order that ranks entries: lowest `f`, then nearest the goal, then newest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    f: Reverse<u32>,
    h: Reverse<u32>,
    serial: u32,
    g: u32,
    node: Node,
}

/// A heap that gives the tile with the lowest `f`, as a [`Strategy`] reckons it.
#[derive(Clone, Debug)]
pub struct BestFirst {
    strategy: Strategy,
    goal: Pos,
    heap: BinaryHeap<Entry>,
    /// The best `f` of each open tile. A layer would be as large as the map for each set of keys.
    open: BTreeMap<Node, u32>,
    offers_taken: u32,
    /// The steps to the tile that was popped last.
    parent_g: u32,
}

impl BestFirst {
    /// A frontier that holds `from` and heads for `goal`.
    pub fn new(strategy: Strategy, from: Node, goal: Pos) -> Self {
        let mut frontier = Self {
            strategy,
            goal,
            heap: BinaryHeap::new(),
            open: BTreeMap::new(),
            offers_taken: 0,
            parent_g: 0,
        };
        frontier.improve(from, 0);
        frontier
    }

    fn improve(&mut self, node: Node, g: u32) -> bool {
        let costs = self.strategy.costs(g, node.pos(), self.goal);
        let best = self.open.entry(node).or_insert(u32::MAX);
        if costs.f >= *best {
            return false;
        }
        *best = costs.f;
        self.offers_taken += 1;
        self.heap.push(Entry {
            f: Reverse(costs.f),
            h: Reverse(costs.h),
            serial: self.offers_taken,
            g,
            node,
        });
        true
    }
}

impl Frontier<Node> for BestFirst {
    fn offer(&mut self, parent: Node, step: Direction, _already_open: bool) -> bool {
        self.improve(parent.stepped(step), self.parent_g + 1)
    }

    fn pop(&mut self) -> Option<Node> {
        let Entry { node, g, .. } = self.heap.pop()?;
        self.open.remove(&node);
        self.parent_g = g;
        Some(node)
    }
}
