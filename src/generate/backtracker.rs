//! The recursive backtracker: a depth-first walk over the lattice, with an explicit stack.

use std::task::Poll;

use super::{
    Deed, Observer,
    dice::Dice,
    lattice::Lattice,
    pile::Pile,
    quick_dice::{QuickDice, Wheel},
    site::{Progress, Site, Work},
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
    fn visit(&mut self, site: &mut Site<impl Observer>, cell: Slot, deed: Deed) {
        site.set_slot(cell, Tile::Corridor);
        site.observer.did(deed, site.grid().pos_of(cell));
        self.current = cell;
        self.carved += 1;
    }

    /// Moves on or back. `distance` gives the tiles from this cell to the next in each direction.
    #[inline(always)]
    fn walk(
        &mut self,
        site: &mut Site<impl Observer>,
        distance: impl Fn(Direction) -> i32,
    ) -> Poll<()> {
        let (grid, here) = (site.grid(), self.current);
        let ways = Directions::passing(|way| {
            grid[here.along(grid.offset(way), distance(way))] == Tile::Wall
        });
        if ways.is_empty() {
            return self.backtrack(site);
        }

        let is_fork = ways.len() > 1;
        self.forks.push_if(is_fork, here);
        if is_fork {
            site.observer.listed(site.grid().pos_of(here));
        }

        let (offset, way) = self.dice.roll().spin(&self.steps, ways);
        let next = here.along(offset, distance(way));
        for wall in 1..distance(way) {
            site.set_slot(here.along(offset, wall), Tile::Corridor);
        }
        self.visit(site, next, Deed::Advanced);
        Poll::Pending
    }

    #[inline(always)]
    fn backtrack(&mut self, site: &mut Site<impl Observer>) -> Poll<()> {
        match self.forks.pop() {
            Some(fork) if self.carved < self.lattice.cells.area() => {
                self.current = fork;
                let tile = site.grid().pos_of(fork);
                site.observer.unlisted(tile);
                site.observer.did(Deed::Backtracked, tile);
                Poll::Pending
            }
            _ => Poll::Ready(()),
        }
    }
}

impl Work for Backtracker {
    #[inline]
    fn step(&mut self, site: &mut Site<impl Observer>) -> Poll<()> {
        if self.carved == 0 {
            self.visit(site, self.current, Deed::Began);
            return Poll::Pending;
        }
        // The usual case gets its own copy of `walk`, compiled with constant distances.
        if self.lattice.has_seam() {
            let thick = self.lattice.thick_sides(site.grid().pos_of(self.current));
            if !thick.is_empty() {
                return self.walk(site, |way| 2 + i32::from(thick.contains(way)));
            }
        }
        self.walk(site, |_| 2)
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.carved,
            total: self.lattice.cells.area(),
        }
    }
}
