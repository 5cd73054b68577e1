//! Each tile's distance on foot from the start.

use std::{sync::Arc, task::Poll};

use super::Mark;
use crate::{
    map::{Grid, Layer, Map, Pos},
    search::Flood,
    shape::Maze,
};

enum Spreading {
    Tiles(Flood),
    Cells(Flood<(), Maze>, Arc<Maze>),
}

/// Locks count as open, so that the heat shows the shape of the whole map.
pub(super) struct Heat {
    flood: Spreading,
    /// One more than the steps to each tile, so that 0 is a tile that has not been reached.
    ranks: Layer<u32>,
    /// The steps to the furthest tile so far.
    pub furthest: u32,
}

impl Heat {
    pub fn new(map: &Map, shape: Option<&Arc<Maze>>) -> Self {
        Self {
            flood: match shape {
                Some(maze) => Spreading::Cells(Flood::new(&**maze, maze.start), maze.clone()),
                None => Spreading::Tiles(Flood::new(&map.grid, map.entrance)),
            },
            ranks: Layer::new(map.grid.size()),
            furthest: 0,
        }
    }

    pub fn advance(&mut self, grid: &Grid, budget: usize) -> Poll<()> {
        for _ in 0..budget {
            let next = match &mut self.flood {
                Spreading::Tiles(flood) => flood.spread(grid),
                Spreading::Cells(flood, maze) => flood
                    .spread(maze)
                    .map(|(cell, steps)| (maze.layout().pos(cell), steps)),
            };
            let Some((pos, steps)) = next else {
                return Poll::Ready(());
            };
            self.ranks.set(pos, steps + 1);
            self.furthest = steps;
        }
        Poll::Pending
    }

    pub fn steps_to(&self, pos: Pos) -> Option<u32> {
        self.ranks.get(pos).checked_sub(1)
    }

    pub fn mark(&self, pos: Pos) -> Option<Mark> {
        let scaled = u64::from(self.steps_to(pos)?) * u64::from(u8::MAX);
        Some(Mark::Heat((scaled / u64::from(self.furthest.max(1))) as u8))
    }
}
