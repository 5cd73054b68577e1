//! Making a map on any grid, as a game or a watcher sees it: on tiles.

use std::sync::Arc;
use std::task::{Poll, ready};

use super::{
    Generation, MapOptions, MapRequest, Observer, Operation, ShapedGeneration, Working,
    generate_shaped,
};
use crate::map::{Grid, Map, Pos, Tile};
use crate::shape::{Cell, Layout, Maze};
use crate::text::Message;

/// Only a maze with fewer cells than this can turn out to have no room, for itself or its keys.
const DOUBTFUL_CELLS: u32 = 10_000;

impl MapRequest {
    /// Like [`Self::resolve`], for any grid, built-in mask and ends. The options are for [`AnyGeneration`].
    pub fn resolve_any(&self) -> Result<MapOptions, Message> {
        if self.shaping_option().is_none() {
            return Ok(self.resolve()?);
        }
        let shaped = self.resolve_shaped(None)?;
        if shaped.tiling.sites() < DOUBTFUL_CELLS {
            generate_shaped(&shaped)?;
        }
        Ok(shaped.common)
    }
}

/// A map of tiles, or a maze of cells and its plan, in the making.
#[derive(Clone)]
pub enum AnyGeneration {
    /// Of tiles.
    Tiles(Box<Generation>),
    /// Of cells.
    Cells(Box<Plotting>),
}

/// A maze of cells in the making, whose plan keeps up with it.
#[derive(Clone)]
pub struct Plotting {
    request: MapRequest,
    generation: ShapedGeneration,
    plan: Grid,
    /// How many cells are on the plan. Carving waits for them all.
    plotted: usize,
    is_laid_out: bool,
}

impl AnyGeneration {
    /// Starts on the map that `options` describe.
    pub fn new(options: &MapOptions) -> Self {
        match options.shaping {
            None => Self::Tiles(Generation::new(options).into()),
            Some(_) => {
                Self::Cells(Plotting::new(options.to_request(), Grid::new(options.size())).into())
            }
        }
    }

    /// Does all that comes before the first cell is carved, after which the plan has its size.
    #[must_use]
    pub fn prepared(mut self) -> Self {
        if let Self::Cells(plotting) = &mut self {
            _ = plotting.prepare(usize::MAX);
        }
        self
    }

    /// Does up to `budget` units of work.
    pub fn advance(&mut self, budget: usize, observer: &mut impl Observer) -> Poll<()> {
        match self {
            Self::Tiles(generation) => generation.advance(budget, observer),
            Self::Cells(plotting) => plotting.advance(budget, observer),
        }
    }

    /// The tiles as they are now.
    pub fn grid(&self) -> &Grid {
        match self {
            Self::Tiles(generation) => generation.grid(),
            Self::Cells(plotting) => &plotting.plan,
        }
    }

    /// The cells as they are now, if it has any yet.
    pub fn maze(&self) -> Option<&Maze> {
        match self {
            Self::Tiles(_) => None,
            Self::Cells(plotting) => plotting.generation.maze(),
        }
    }

    /// What the generator's own memory says of `pos`. A walk is given as the tile that it went on to.
    pub fn working(&self, pos: Pos) -> Option<Working<Pos>> {
        match self {
            Self::Tiles(generation) => Some(generation.working(pos)?.map(|way| pos.step(way))),
            Self::Cells(plotting) => {
                let generation = &plotting.generation;
                let layout = generation.maze()?.layout();
                Some(
                    generation
                        .working(layout.cell_of(pos)?)?
                        .map(|cell| layout.pos(cell)),
                )
            }
        }
    }

    /// Whether it has yet to get to loops, ends and keys.
    pub fn is_laying_out(&self) -> bool {
        match self {
            Self::Tiles(generation) => generation.is_laying_out(),
            Self::Cells(plotting) => !plotting.is_laid_out,
        }
    }

    /// An estimate of the progress.
    pub fn percent_done(&self) -> u8 {
        match self {
            Self::Tiles(generation) => generation.percent_done(),
            Self::Cells(plotting) => plotting.generation.percent_done(),
        }
    }

    /// The map, and the maze that it is the plan of if there is one. Any work that is left is done first.
    pub fn finish(mut self) -> (Map, Option<Arc<Maze>>) {
        while self.advance(usize::MAX, &mut ()).is_pending() {}
        match self {
            Self::Tiles(generation) => (generation.into_map(), None),
            Self::Cells(plotting) => {
                let Plotting {
                    generation, plan, ..
                } = *plotting;
                let maze = generation.into_maze().expect("it ended well");
                (maze.plan_on(plan), Some(maze.into()))
            }
        }
    }
}

impl Plotting {
    fn new(request: MapRequest, plan: Grid) -> Self {
        let options = request
            .resolve_shaped(None)
            .expect("the options have been checked");
        Self {
            request,
            generation: ShapedGeneration::new(&options),
            plan,
            plotted: 0,
            is_laid_out: false,
        }
    }

    fn prepare(&mut self, budget: usize) -> Poll<Arc<Layout>> {
        for _ in 0..budget {
            let Some(maze) = self.generation.maze() else {
                // A unit at a time, or carving would begin unseen.
                _ = self.generation.advance(1, &mut ());
                continue;
            };
            let (layout, cell) = (maze.layout(), Cell(self.plotted as u32));
            match self.plotted {
                all if all == layout.count() => return Poll::Ready(maze.shared_layout()),
                0 => self.plan = Grid::new(layout.plan_size()),
                _ => {}
            }
            layout.plot(&mut self.plan, cell, maze.tile(cell));
            self.plotted += 1;
        }
        Poll::Pending
    }

    fn advance(&mut self, budget: usize, observer: &mut impl Observer) -> Poll<()> {
        let layout = &ready!(self.prepare(budget));
        let mut plotter = Plotter {
            layout,
            plan: &mut self.plan,
            is_laid_out: &mut self.is_laid_out,
            observer,
        };
        if ready!(self.generation.advance(budget, &mut plotter)).is_ok() {
            return Poll::Ready(());
        }
        // It was too large to try beforehand, and has no place for its keys. A game has no way to refuse now.
        let keys = self.request.keys.map(|keys| keys.saturating_sub(1));
        *self = Self::new(
            MapRequest {
                keys,
                ..self.request.clone()
            },
            self.plan.clone(),
        );
        Poll::Pending
    }
}

/// Keeps the plan true, and passes on what happens to cells as happening to their tiles.
struct Plotter<'a, O> {
    layout: &'a Layout,
    plan: &'a mut Grid,
    is_laid_out: &'a mut bool,
    observer: &'a mut O,
}

impl<O: Observer> Observer<Cell> for Plotter<'_, O> {
    fn tile_changed(&mut self, cell: Cell, tile: Tile) {
        self.layout.plot(self.plan, cell, tile);
        self.observer.tile_changed(self.layout.pos(cell), tile);
    }

    fn joined(&mut self, from: Cell, to: Cell) {
        self.layout.plot_passage(self.plan, from, to);
        self.observer
            .tile_changed(self.layout.pos_between(from, to), Tile::Corridor);
    }

    fn listed(&mut self, cell: Cell) {
        self.observer.listed(self.layout.pos(cell));
    }

    fn unlisted(&mut self, cell: Cell) {
        self.observer.unlisted(self.layout.pos(cell));
    }

    fn did(&mut self, operation: Operation, at: Cell) {
        *self.is_laid_out = matches!(
            operation,
            Operation::Looped | Operation::PlacedEnds | Operation::Locked
        );
        self.observer.did(operation, self.layout.pos(at));
    }
}
