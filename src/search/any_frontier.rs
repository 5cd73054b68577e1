//! Starting a search by its name. Each is the one search loop with another frontier.

use super::{BestFirst, Frontier, Node, Offer, Queue, Search, Strategy, TwoStacks};
use crate::map::{Grid, Keys, Pos};
use crate::shape::{Cell, Maze};

impl Strategy {
    /// Starts this search, with no keys, between two tiles of `grid`.
    pub fn search(self, grid: &Grid, from: Pos, to: Pos) -> Search<AnyFrontier> {
        let frontier = match self {
            Self::AStar => AnyFrontier::TwoStacks(TwoStacks::default()),
            Self::BreadthFirst => AnyFrontier::Queue(Queue::default()),
            Self::Greedy | Self::Weighted => AnyFrontier::BestFirst(BestFirst::new(self)),
        };
        Search::with_frontier(grid, from, to, Keys::NONE, frontier)
    }

    /// Starts this search, with no keys, between two cells of `maze`.
    pub fn search_cells(self, maze: &Maze, from: Cell, to: Cell) -> Search<AnyFrontier, Maze> {
        let frontier = match self {
            Self::BreadthFirst => AnyFrontier::Queue(Queue::default()),
            _ => AnyFrontier::BestFirst(BestFirst::new(self)),
        };
        Search::with_frontier(maze, from, to, Keys::NONE, frontier)
    }
}

/// The frontier of a [`Strategy`] that is chosen while the program runs.
#[derive(Clone, Debug)]
pub enum AnyFrontier {
    /// For A* on tiles.
    TwoStacks(TwoStacks),
    /// For breadth-first search.
    Queue(Queue),
    /// For greedy and weighted search, and A* on cells.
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
