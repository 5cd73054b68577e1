//! A frontier for any ranking of tiles.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

use super::{Costs, Frontier, Node, Offer, Status, Strategy};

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
    heap: BinaryHeap<Entry>,
    /// The best `f` of each open tile. A layer would be as large as the map for each set of keys.
    open: BTreeMap<Node, u32>,
    offers_taken: u32,
    /// The steps to a node that is offered now: one more than to the node popped last.
    offered_g: u32,
}

impl BestFirst {
    /// An empty frontier.
    pub fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            heap: BinaryHeap::new(),
            open: BTreeMap::new(),
            offers_taken: 0,
            offered_g: 0,
        }
    }
}

impl Frontier for BestFirst {
    fn offer(&mut self, offer: Offer) -> bool {
        if offer.status == Status::Closed {
            return false;
        }
        let Costs { g, h, f } = self.strategy.rank(self.offered_g, offer.estimate);
        let best = self.open.entry(offer.node.state()).or_insert(u32::MAX);
        if f >= *best {
            return false;
        }
        *best = f;
        self.offers_taken += 1;
        self.heap.push(Entry {
            f: Reverse(f),
            h: Reverse(h),
            serial: self.offers_taken,
            g,
            node: offer.node,
        });
        true
    }

    fn pop(&mut self) -> Option<Node> {
        let Entry { node, g, .. } = self.heap.pop()?;
        self.open.remove(&node.state());
        self.offered_g = g + 1;
        Some(node)
    }
}
