//! Starting a search by its name. Each is the one search loop with another frontier.

use super::{BestFirst, Frontier, Node, Offer, Queue, Search, Strategy, TwoStacks};
use crate::map::{Grid, Keys, Pos};

impl Strategy {
    /// Starts this search, with no keys, between two tiles of `grid`.
    pub fn search(self, grid: &Grid, from: Pos, to: Pos) -> Search<AnyFrontier> {
        let frontier = match self {
            Self::AStar => AnyFrontier::TwoStacks(TwoStacks::default()),
            Self::BreadthFirst => AnyFrontier::Queue(Queue::default()),
            Self::Greedy | Self::Weighted => AnyFrontier::BestFirst(BestFirst::new(self, to)),
        };
        Search::with_frontier(grid, from, to, Keys::NONE, frontier)
    }
}

/// The frontier of a [`Strategy`] that is chosen while the program runs.
#[derive(Clone, Debug)]
pub enum AnyFrontier {
    /// For A*.
    TwoStacks(TwoStacks),
    /// For breadth-first search.
    Queue(Queue),
    /// For greedy and weighted search.
    BestFirst(BestFirst),
}

impl AnyFrontier {
    fn chosen(&mut self) -> &mut dyn Frontier {
        match self {
            Self::TwoStacks(frontier) => frontier,
            Self::Queue(frontier) => frontier,
            Self::BestFirst(frontier) => frontier,
        }
    }
}

impl Frontier for AnyFrontier {
    fn offer(&mut self, offer: Offer) -> bool {
        self.chosen().offer(offer)
    }

    fn pop(&mut self) -> Option<Node> {
        self.chosen().pop()
    }
}
