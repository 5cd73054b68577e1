//! The game's A*, for a map of tiles and for the plan of a maze of cells. Either way it speaks of tiles.

use std::sync::Arc;
use std::task::Poll;

use super::{Event, Observer, Route, Search, SearchMap, SearchOptions, Searcher, ThreeStacks};
use crate::map::{Grid, Keys, Pos};
use crate::shape::{Cell, Layout, Maze};

/// A* for a cheapest route in four directions, by the leanest means that the map allows.
#[derive(Clone, Debug)]
pub struct PlanSearch(Means);

#[derive(Clone, Debug)]
enum Means {
    Tiles(Box<Search>),
    Cells(Box<Search<ThreeStacks, Maze>>, Arc<Maze>),
    /// The searcher is made by the first advance, which says what tiles are allowed.
    Terrain(Query, Option<Box<Searcher>>),
}

#[derive(Clone, Copy, Debug)]
struct Query {
    from: Pos,
    to: Pos,
    keys: Keys,
}

impl Query {
    fn begin(self, grid: &Grid, is_allowed: &dyn Fn(Pos) -> bool) -> Box<Searcher> {
        let map = SearchMap::within(grid, &|pos| pos == self.from || is_allowed(pos));
        let searcher = Searcher::new(map, SearchOptions::default());
        let mut searcher = Box::new(searcher.expect("A* serves every map"));
        searcher.begin(self.from, self.to, self.keys);
        searcher
    }
}

/// A tile that is no cell's stands for one that the maze lacks, to which there is no route.
fn cell_of(maze: &Maze, pos: Pos) -> Cell {
    maze.layout().cell_of(pos).unwrap_or(Cell(u32::MAX))
}

impl PlanSearch {
    /// Starts A* for someone who has `keys`: on `shape` if there is one, and otherwise on `grid`.
    pub fn new(grid: &Grid, shape: Option<&Arc<Maze>>, from: Pos, to: Pos, keys: Keys) -> Self {
        Self(match shape {
            None if grid.has_terrain() => Means::Terrain(Query { from, to, keys }, None),
            None => Means::Tiles(Search::holding(grid, from, to, keys).into()),
            Some(maze) => Means::Cells(
                Search::between_cells(maze, cell_of(maze, from), cell_of(maze, to), keys).into(),
                maze.clone(),
            ),
        })
    }

    /// As [`Search::advance`].
    pub fn advance(
        &mut self,
        grid: &Grid,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Poll<Option<Route>> {
        self.advance_within(grid, |_| true, budget, observer)
    }

    /// As [`Search::advance_within`]. What is allowed must not change during the search.
    pub fn advance_within(
        &mut self,
        grid: &Grid,
        is_allowed: impl Fn(Pos) -> bool,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Poll<Option<Route>> {
        match &mut self.0 {
            Means::Tiles(search) => search.advance_within(grid, is_allowed, budget, observer),
            Means::Cells(search, maze) => {
                let layout = maze.layout();
                let answer = search.advance_within(
                    maze,
                    |cell| is_allowed(layout.pos(cell)),
                    budget,
                    &mut OnPlan(layout, observer),
                );
                answer.map(|route| Some(route?.on_plan(maze)))
            }
            Means::Terrain(query, searcher) => {
                let searcher = searcher.get_or_insert_with(|| query.begin(grid, &is_allowed));
                advance_observed(searcher, budget, observer)
            }
        }
    }

    /// As [`Search::finish`].
    pub fn finish(&mut self, grid: &Grid) -> Option<Route> {
        match &mut self.0 {
            Means::Tiles(search) => search.finish(grid),
            Means::Cells(search, maze) => Some(search.finish(maze)?.on_plan(maze)),
            Means::Terrain(query, searcher) => {
                let searcher = searcher.get_or_insert_with(|| query.begin(grid, &|_| true));
                Some(searcher.finish().into_solution()?.route)
            }
        }
    }

    /// As [`Search::expanded`].
    pub fn expanded(&self) -> usize {
        match &self.0 {
            Means::Tiles(search) => search.expanded(),
            Means::Cells(search, _) => search.expanded(),
            Means::Terrain(_, searcher) => searcher.as_ref().map_or(0, |it| it.expanded()),
        }
    }
}

/// The observer is not generic here, so that the download holds one copy of the searches for them all.
fn advance_observed(
    searcher: &mut Searcher,
    budget: usize,
    observer: &mut dyn Observer,
) -> Poll<Option<Route>> {
    let mut watcher: &mut dyn FnMut(Event) = &mut |event| match event {
        Event::Closed(visit) => {
            observer.holding(visit.keys);
            observer.closed(visit.pos);
        }
        Event::Opened { visit, .. } => {
            observer.holding(visit.keys);
            observer.opened(visit.pos, visit.parent.unwrap_or(visit.pos));
        }
        _ => {}
    };
    let outcome = searcher.advance(budget, &mut watcher);
    outcome.map(|outcome| Some(outcome.into_solution()?.route))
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
