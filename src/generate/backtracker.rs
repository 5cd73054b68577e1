//! The recursive backtracker: a depth-first walk over the lattice, with an explicit stack.

use std::task::Poll;

use super::{
    Observer, Operation,
    canvas::{Canvas, Progress, Work},
    dice::Dice,
    lattice::Lattice,
    pile::Pile,
    quick_dice::{QuickDice, Wheel},
};
use crate::map::{Direction, Directions, Grid, Offset, Slot, Tile};

/// It keeps no record of its visits: a cell that is still wall on the grid has had none.
#[derive(Clone, Debug)]
pub(super) struct Backtracker {
    lattice: Lattice,
    dice: QuickDice,
    /// Each step waits for the last, so looking its offset up separately would slow every one.
    steps: Wheel<(Offset, Direction)>,
    current: Slot,
    /// Only the cells that had another way out: there is no point in stepping back to the rest.
    forks: Pile<Slot>,
    carved: usize,
}

impl Backtracker {
    pub fn new(grid: &Grid, dice: &mut Dice) -> Self {
        let lattice = Lattice::new(grid.size());
        Self {
            lattice,
            current: grid.slot(lattice.tile_of(lattice.random_cell(dice))),
            dice: QuickDice::new(dice),
            steps: Wheel::new(|way| (grid.offset(way), way)),
            forks: Pile::new(),
            carved: 0,
        }
    }

    #[inline(always)]
    fn visit(&mut self, canvas: &mut Canvas<impl Observer>, cell: Slot, operation: Operation) {
        canvas.set_slot(cell, Tile::Corridor);
        canvas.observer.did(operation, canvas.grid().pos_of(cell));
        self.current = cell;
        self.carved += 1;
    }

    /// Moves on or back. `distance` gives the tiles from this cell to the next in each direction.
    #[inline(always)]
    fn walk(
        &mut self,
        canvas: &mut Canvas<impl Observer>,
        distance: impl Fn(Direction) -> i32,
    ) -> Poll<()> {
        let (grid, here) = (canvas.grid(), self.current);
        let ways = Directions::passing(|way| {
            grid[here.along(grid.offset(way), distance(way))] == Tile::Wall
        });
        if ways.is_empty() {
            return self.backtrack(canvas);
        }

        let is_fork = ways.len() > 1;
        self.forks.push_if(is_fork, here);
        if is_fork {
            canvas.observer.listed(canvas.grid().pos_of(here));
        }

        let (offset, way) = self.dice.roll().spin(&self.steps, ways);
        let next = here.along(offset, distance(way));
        for wall in 1..distance(way) {
            canvas.set_slot(here.along(offset, wall), Tile::Corridor);
        }
        self.visit(canvas, next, Operation::Advanced);
        Poll::Pending
    }

    #[inline(always)]
    fn backtrack(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        match self.forks.pop() {
            Some(fork) if self.carved < self.lattice.cells.area() => {
                self.current = fork;
                let tile = canvas.grid().pos_of(fork);
                canvas.observer.unlisted(tile);
                canvas.observer.did(Operation::Backtracked, tile);
                Poll::Pending
            }
            _ => Poll::Ready(()),
        }
    }
}

impl Work for Backtracker {
    #[inline]
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        if self.carved == 0 {
            self.visit(canvas, self.current, Operation::Began);
            return Poll::Pending;
        }
        // The usual case gets its own copy of `walk`, compiled with constant distances.
        if self.lattice.has_seam() {
            let thick = self.lattice.thick_sides(canvas.grid().pos_of(self.current));
            if !thick.is_empty() {
                return self.walk(canvas, |way| 2 + i32::from(thick.contains(way)));
            }
        }
        self.walk(canvas, |_| 2)
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.carved,
            total: self.lattice.cells.area(),
        }
    }
}
