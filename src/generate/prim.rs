//! Prim's algorithm: grow one tree by joining a random frontier cell to it.

use std::{ops::Range, task::Poll};

use super::{
    Observer, Operation,
    canvas::{Canvas, Progress, Work},
    dice::Dice,
    lattice::Lattice,
    pile::Pile,
    quick_dice::QuickDice,
};
use crate::map::{Direction, Directions, Layer, Size, Slot, Tile};

/// The most cells that are drawn from the frontier at once.
const BATCH: usize = 64;
/// A batch takes one cell for each this many on the frontier, and at least one. The cells that it
/// lists must wait for the next batch, and so small a share would hardly ever have drawn them.
const FRONTIER_A_DRAW: usize = 128;

/// A cell that has been drawn from the frontier, and is waiting to be carved.
#[derive(Clone, Copy, Debug)]
struct Graft {
    slot: Slot,
    /// Its sides that did not face the tree when it joined.
    outer_sides: Directions,
}

#[derive(Clone, Debug)]
pub(super) struct Prim {
    lattice: Lattice,
    dice: QuickDice,
    /// The sides of each cell that do not face the tree. An untouched cell has all four, and
    /// everything off the lattice has none.
    outer_sides: Layer<Directions>,
    frontier: Pile<Slot>,
    /// A large frontier is all over memory. Taking several cells lets their cache misses overlap.
    batch: [Graft; BATCH],
    /// The places in `batch` that are yet to be carved.
    waiting: Range<usize>,
    carved: usize,
}

impl Prim {
    pub fn new(size: Size, dice: &mut Dice) -> Self {
        let lattice = Lattice::new(size);
        let mut outer_sides = Layer::filled(lattice.cells, Directions::ALL);
        let root = outer_sides.slot(lattice.random_cell(dice));
        outer_sides[root] = Directions::default();
        let mut frontier = Pile::new();
        frontier.push_if(true, root);
        Self {
            lattice,
            dice: QuickDice::new(dice),
            batch: [Graft {
                slot: root,
                outer_sides: Directions::ALL,
            }; BATCH],
            waiting: 0..0,
            outer_sides,
            frontier,
            carved: 0,
        }
    }

    /// Takes random cells from the frontier, and puts their untouched neighbours on it.
    #[inline(never)]
    fn draw_batch(&mut self, observer: &mut impl Observer) {
        let count = self.frontier.len().div_ceil(FRONTIER_A_DRAW).min(BATCH);
        for place in 0..count {
            let index = self.dice.roll().below(self.frontier.len() as u32);
            self.batch[place].slot = self.frontier.swap_remove(index as usize);
        }
        for place in 0..count {
            let slot = self.batch[place].slot;
            self.batch[place].outer_sides = self.outer_sides[slot];
            self.touch_neighbours(slot, observer);
        }
        self.waiting = 0..count;
    }

    /// Tells the neighbours of `slot` that it is in the tree, and lists those that were untouched.
    #[inline(always)]
    fn touch_neighbours(&mut self, slot: Slot, observer: &mut impl Observer) {
        let mut offers = [(false, slot); 4];
        for direction in Direction::ALL {
            let next = self.outer_sides.beside(slot, direction);
            let sides = self.outer_sides[next];
            self.outer_sides[next] = sides.without(direction.opposite());
            offers[direction as usize] = (sides == Directions::ALL, next);
            if sides == Directions::ALL {
                observer.listed(self.lattice.tile_of(self.outer_sides.pos_of(next)));
            }
        }
        self.frontier.push_each_if(offers);
    }
}

impl Work for Prim {
    #[inline]
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        if self.waiting.is_empty() {
            self.draw_batch(canvas.observer);
        }
        let Some(place) = self.waiting.next() else {
            return Poll::Ready(());
        };
        let Graft { slot, outer_sides } = self.batch[place % BATCH];
        let cell = self.outer_sides.pos_of(slot);
        let tile = self.lattice.tile_of(cell);
        if self.carved == 0 {
            canvas.set(tile, Tile::Corridor);
            canvas.observer.did(Operation::Began, tile);
        } else {
            let toward = self.dice.roll().direction(outer_sides.others());
            self.lattice.carve(canvas, cell, toward);
            canvas.observer.unlisted(tile);
            canvas.observer.did(Operation::Attached, tile);
        }
        self.carved += 1;
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.carved,
            total: self.lattice.cells.area(),
        }
    }
}
