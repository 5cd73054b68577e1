//! The recursive backtracker: a depth-first walk over the lattice, with an explicit stack.

use std::task::Poll;

use super::{
    Deed, Observer,
    dice::Dice,
    lattice::{Cell, Lattice},
    site::{Progress, Site, Work},
};
use crate::map::{Layer, Size, Slot, Tile};

#[derive(Clone, Debug)]
pub(super) struct Backtracker {
    lattice: Lattice,
    /// False outside the lattice, so the walk needs no other test for the border.
    unvisited: Layer<bool>,
    current: Cell,
    /// Where `current` lies in `unvisited`.
    slot: Slot,
    /// Only the cells that had another way out: there is no point in stepping back to the rest.
    forks: Vec<Cell>,
    carved: usize,
}

impl Backtracker {
    pub fn new(size: Size, dice: &mut Dice) -> Self {
        let lattice = Lattice::new(size);
        let unvisited = Layer::filled(lattice.cells, true);
        let current = lattice.random_cell(dice);
        Self {
            lattice,
            slot: unvisited.slot(current),
            unvisited,
            current,
            forks: Vec::new(),
            carved: 0,
        }
    }

    #[inline]
    fn visit(&mut self, cell: Cell, slot: Slot) {
        self.unvisited[slot] = false;
        (self.current, self.slot) = (cell, slot);
        self.carved += 1;
    }
}

impl Work for Backtracker {
    #[inline]
    fn step(&mut self, site: &mut Site<impl Observer>) -> Poll<()> {
        if self.carved == 0 {
            let tile = self.lattice.tile_of(self.current);
            site.set(tile, Tile::Corridor);
            site.observer.did(Deed::Began, tile);
            self.visit(self.current, self.slot);
            return Poll::Pending;
        }

        let ways = self.unvisited.neighbours(self.slot, |unvisited| unvisited);
        if ways.is_empty() {
            match self.forks.pop() {
                Some(fork) if self.carved < self.lattice.cells.area() => {
                    (self.current, self.slot) = (fork, self.unvisited.slot(fork));
                    let tile = self.lattice.tile_of(fork);
                    site.observer.unlisted(tile);
                    site.observer.did(Deed::Backtracked, tile);
                }
                _ => return Poll::Ready(()),
            }
            return Poll::Pending;
        }

        // Pushing always and dropping again is cheaper than a branch that cannot be predicted.
        self.forks.push(self.current);
        self.forks
            .truncate(self.forks.len() - usize::from(ways.len() == 1));
        if ways.len() > 1 {
            site.observer.listed(self.lattice.tile_of(self.current));
        }

        let direction = site.dice.direction(ways);
        let next = self.current.step(direction);
        self.lattice.carve(site, next, direction.opposite());
        self.visit(next, self.unvisited.beside(self.slot, direction));
        site.observer
            .did(Deed::Advanced, self.lattice.tile_of(next));
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.carved,
            total: self.lattice.cells.area(),
        }
    }
}
