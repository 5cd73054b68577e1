//! What every stage of generation works with.

use std::task::Poll;

use super::{Observer, Operation, dice::Dice};
use crate::map::{Direction, Grid, Map, Pos, Slot, Tile};

/// How many tiles a stage may look at, without changing any, for one unit of budget.
pub(super) const GLANCE: usize = 32;

/// The unfinished map, the source of chance, and whoever is watching.
pub(super) struct Canvas<'a, O, M = Map> {
    pub map: &'a mut M,
    pub dice: &'a mut Dice,
    pub observer: &'a mut O,
}

impl<O: Observer> Canvas<'_, O> {
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.map.grid
    }

    /// Changes a tile. Stages write only through a canvas, so the observer misses nothing.
    #[inline]
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        self.map.grid.set(pos, tile);
        self.observer.tile_changed(pos, tile);
    }

    /// Changes the tile at `slot`, which must be on the map.
    #[inline(always)]
    pub fn set_slot(&mut self, slot: Slot, tile: Tile) {
        self.map.grid[slot] = tile;
        self.observer.tile_changed(self.map.grid.pos_of(slot), tile);
    }

    /// Changes the tiles that are each of `distances` from `start`. All must be on the map.
    #[inline(always)]
    pub fn set_along<const COUNT: usize>(
        &mut self,
        start: Pos,
        direction: Direction,
        distances: [i32; COUNT],
        tile: Tile,
    ) {
        let grid = &mut self.map.grid;
        let first = grid.slot(start);
        for distance in distances {
            let slot = first.along(grid.offset(direction), distance);
            grid[slot] = tile;
            self.observer
                .tile_changed(start.steps(direction, distance), tile);
        }
    }

    /// Draws the map's entrance and exit on its grid.
    pub fn mark_ends(&mut self) {
        self.set(self.map.entrance, Tile::Entrance);
        self.set(self.map.exit, Tile::Exit);
        self.observer.did(Operation::PlacedEnds, self.map.entrance);
    }
}

/// A job that is done in small steps, keeping all its state between them. It works on a map `M`,
/// whose places are `P`.
pub(super) trait Work<M = Map, P = Pos>: Sized {
    /// Does one unit of work, and says whether the job is finished.
    fn step(&mut self, canvas: &mut Canvas<impl Observer<P>, M>) -> Poll<()>;

    /// How far along the job is. The share never falls.
    fn progress(&self) -> Progress;

    /// Steps until the job is finished or the budget is spent.
    fn run(&mut self, canvas: &mut Canvas<impl Observer<P>, M>, budget: &mut usize) -> Poll<()> {
        take_steps(self, canvas.map, canvas.dice, canvas.observer, budget)
    }
}

/// The hot loop. The compiler knows that separate `&mut` arguments never overlap, which it does not
/// of a struct's fields, so here writing a tile does not make it load everything else again.
#[inline(never)]
fn take_steps<M, P>(
    work: &mut impl Work<M, P>,
    map: &mut M,
    dice: &mut Dice,
    observer: &mut impl Observer<P>,
    budget: &mut usize,
) -> Poll<()> {
    let mut canvas = Canvas {
        map,
        dice,
        observer,
    };
    for left in (0..*budget).rev() {
        if work.step(&mut canvas).is_ready() {
            *budget = left;
            return Poll::Ready(());
        }
    }
    Poll::Pending
}

/// A share of a job. `total` may be an estimate, which `done` may pass.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    pub done: usize,
    pub total: usize,
}

impl Progress {
    /// The point that lies this share of the way from `start` to `end`.
    pub fn between(self, start: u8, end: u8) -> u8 {
        let done = self.done.min(self.total) as u64;
        start + (u64::from(end - start) * done / self.total.max(1) as u64) as u8
    }
}
