//! One question, answered at once.

use std::sync::Arc;

use super::{Cost, Features, Outcome, Route, Search, SearchMap, SearchOptions, Searcher, Solution};
use crate::{
    map::{Grid, Keys, Pos, Slot},
    shape::{Cell, Maze},
    text::Message,
};

/// How a search ended, and how much work it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer<P = Pos> {
    /// How it ended.
    pub outcome: Outcome<P>,
    /// As [`Searcher::expanded`].
    pub expanded: usize,
}

impl<P> Answer<P> {
    /// What [`Search`] found, which takes a tenth of a [`Searcher`]'s memory and is quicker.
    fn of_unit_steps(route: Route<P>, expanded: usize) -> Self {
        let outcome = Outcome::Found(Solution {
            cost: Cost::from(route.steps()),
            route,
            is_cheapest: true,
        });
        Self { outcome, expanded }
    }
}

/// Runs any search between two tiles, or says why it cannot serve `grid`. For many queries, keep a [`Searcher`].
pub fn find(grid: &Grid, from: Pos, to: Pos, options: SearchOptions) -> Result<Answer, Message> {
    let mut failed_after = None;
    if options.is_unit_a_star(Features::of(grid, None)) {
        let mut search = Search::new(grid, from, to);
        match search.finish(grid) {
            Some(route) => return Ok(Answer::of_unit_steps(route, search.expanded())),
            None => failed_after = Some(search.expanded()),
        }
    }
    let mut searcher = Searcher::new(SearchMap::of_tiles(grid), options)?;
    searcher.begin(from, to, Keys::NONE);
    if failed_after.is_some() {
        searcher.give_up();
    }
    Ok(Answer {
        outcome: searcher.finish(),
        expanded: failed_after.unwrap_or(searcher.expanded()),
    })
}

/// Runs any search from the start of `maze` to its goal, or says why it cannot serve cells.
pub fn find_in_maze(maze: &Maze, options: SearchOptions) -> Result<Answer<Cell>, Message> {
    if options.is_unit_a_star(Features::of_cells(maze)) {
        let mut search = Search::between_cells(maze, maze.start, maze.goal, Keys::NONE);
        if let Some(route) = search.finish(maze) {
            return Ok(Answer::of_unit_steps(route, search.expanded()));
        }
    }
    let mut searcher = Searcher::new(SearchMap::of_cells(&Arc::new(maze.clone())), options)?;
    let slot = |cell: Cell| (cell.index() < maze.tiles().len()).then_some(Slot(cell.index()));
    searcher.begin_at(slot(maze.start), slot(maze.goal), Keys::NONE);
    Ok(Answer {
        outcome: searcher
            .finish_as(|_, slots| slots.iter().map(|slot| Cell(slot.0 as u32)).collect()),
        expanded: searcher.expanded(),
    })
}

/// A cheapest route in four directions, over any terrain and fetching any keys that it needs.
pub fn cheapest_route(grid: &Grid, from: Pos, to: Pos) -> Option<Solution> {
    let answer = find(grid, from, to, SearchOptions::default());
    answer.expect("A* serves every map").outcome.into_solution()
}
