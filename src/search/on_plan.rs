//! One search for a map of tiles and for the plan of a maze of cells. Either way it speaks of tiles.

use std::sync::Arc;
use std::task::Poll;

use super::{
    AnyFrontier, Frontier, Observer, Route, Search, Space, Strategy, ThreeStacks, TwoStacks,
};
use crate::map::{Grid, Keys, Pos};
use crate::shape::{Cell, Layout, Maze};

/// A [`Search`] with the frontier `T` on tiles, or with `C` on cells.
#[derive(Clone, Debug)]
pub enum PlanSearch<T = TwoStacks, C = ThreeStacks> {
    /// On tiles.
    Tiles(Search<T>),
    /// On the cells of this maze.
    Cells(Search<C, Maze>, Arc<Maze>),
}

/// A tile that is no cell's stands for one that the maze lacks, to which there is no route.
fn cell_of(maze: &Maze, pos: Pos) -> Cell {
    maze.layout().cell_of(pos).unwrap_or(Cell(u32::MAX))
}

impl PlanSearch {
    /// Starts A* for someone who has `keys`: on `shape` if there is one, and otherwise on `grid`.
    pub fn new(grid: &Grid, shape: Option<&Arc<Maze>>, from: Pos, to: Pos, keys: Keys) -> Self {
        match shape {
            None => Self::Tiles(Search::holding(grid, from, to, keys)),
            Some(maze) => Self::Cells(
                Search::between_cells(maze, cell_of(maze, from), cell_of(maze, to), keys),
                maze.clone(),
            ),
        }
    }
}

impl PlanSearch<AnyFrontier, AnyFrontier> {
    /// The same for any `strategy`, with no keys.
    pub fn by(
        strategy: Strategy,
        grid: &Grid,
        shape: Option<&Arc<Maze>>,
        from: Pos,
        to: Pos,
    ) -> Self {
        match shape {
            None => Self::Tiles(strategy.search(grid, from, to)),
            Some(maze) => Self::Cells(
                strategy.search_cells(maze, cell_of(maze, from), cell_of(maze, to)),
                maze.clone(),
            ),
        }
    }
}

impl<T: Frontier, C: Frontier> PlanSearch<T, C> {
    /// As [`Search::advance`].
    pub fn advance(
        &mut self,
        grid: &Grid,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Poll<Option<Route>> {
        self.advance_within(grid, |_| true, budget, observer)
    }

    /// As [`Search::advance_within`].
    pub fn advance_within(
        &mut self,
        grid: &Grid,
        is_allowed: impl Fn(Pos) -> bool,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Poll<Option<Route>> {
        match self {
            Self::Tiles(search) => search.advance_within(grid, is_allowed, budget, observer),
            Self::Cells(search, maze) => {
                let layout = maze.layout();
                let answer = search.advance_within(
                    maze,
                    |cell| is_allowed(layout.pos(cell)),
                    budget,
                    &mut OnPlan(layout, observer),
                );
                answer.map(|route| Some(route?.on_plan(maze)))
            }
        }
    }

    /// As [`Search::finish`].
    pub fn finish(&mut self, grid: &Grid) -> Option<Route> {
        match self {
            Self::Tiles(search) => search.finish(grid),
            Self::Cells(search, maze) => Some(search.finish(maze)?.on_plan(maze)),
        }
    }

    /// As [`Search::expanded`].
    pub fn expanded(&self) -> usize {
        match self {
            Self::Tiles(search) => search.expanded(),
            Self::Cells(search, _) => search.expanded(),
        }
    }

    /// The steps that it takes `pos` to be from `goal`, at the least.
    pub fn estimate(&self, pos: Pos, goal: Pos) -> u32 {
        let Self::Cells(_, maze) = self else {
            return pos.distance(goal);
        };
        let (cell, goal) = (cell_of(maze, pos), maze.goal_at(cell_of(maze, goal)));
        Maze::estimate(maze.node_at(cell, Keys::NONE, goal), cell, goal)
    }
}

struct OnPlan<'a, O>(&'a Layout, &'a mut O);

impl<O: Observer> Observer<Cell> for OnPlan<'_, O> {
    fn opened(&mut self, cell: Cell, parent: Cell) {
        self.1.opened(self.0.pos(cell), self.0.pos(parent));
    }

    fn closed(&mut self, cell: Cell) {
        self.1.closed(self.0.pos(cell));
    }

    fn holding(&mut self, keys: Keys) {
        self.1.holding(keys);
    }
}
