//! Prim's algorithm: grow one tree by joining a random frontier cell to it.

use std::{ops::Range, task::Poll};

use super::{
    Observer, Operation,
    canvas::{Canvas, Progress, Work},
    dice::Dice,
    pile::Pile,
    quick_dice::QuickDice,
    topology::Neighbours,
};
use crate::map::Slot;
use crate::shape::{Side, Sides};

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
    outer_sides: Sides,
}

#[derive(Clone, Debug)]
pub(super) struct Prim<T> {
    cells: T,
    dice: QuickDice,
    /// The sides of each cell that do not face the tree. An untouched cell has all, and a slot
    /// that is no cell has none.
    outer_sides: Vec<Sides>,
    frontier: Pile<Slot>,
    /// A large frontier is all over memory. Taking several cells lets their cache misses overlap.
    batch: [Graft; BATCH],
    /// The places in `batch` that are yet to be carved.
    waiting: Range<usize>,
    carved: usize,
}

impl<T: Neighbours> Prim<T> {
    pub fn new(cells: T, dice: &mut Dice) -> Self {
        let (mut outer_sides, root) = (cells.table(Sides::ALL), cells.random_cell(dice));
        outer_sides[root.0] = Sides::default();
        let mut frontier = Pile::new();
        frontier.push_if(true, root);
        Self {
            cells,
            dice: QuickDice::new(dice),
            batch: [Graft {
                slot: root,
                outer_sides: Sides::ALL,
            }; BATCH],
            waiting: 0..0,
            outer_sides,
            frontier,
            carved: 0,
        }
    }

    /// Takes random cells from the frontier, and puts their untouched neighbours on it.
    #[inline(never)]
    fn draw_batch(&mut self, observer: &mut impl Observer<T::Place>) {
        let count = self.frontier.len().div_ceil(FRONTIER_A_DRAW).min(BATCH);
        for place in 0..count {
            let index = self.dice.roll().below(self.frontier.len() as u32);
            self.batch[place].slot = self.frontier.swap_remove(index as usize);
        }
        for place in 0..count {
            let slot = self.batch[place].slot;
            self.batch[place].outer_sides = self.outer_sides[slot.0];
            self.touch_neighbours(slot, observer);
        }
        self.waiting = 0..count;
    }

    /// Tells the neighbours of `slot` that it is in the tree, and lists those that were untouched.
    #[inline(always)]
    fn touch_neighbours(&mut self, slot: Slot, observer: &mut impl Observer<T::Place>) {
        self.frontier
            .push_each_if(self.cells.sides(slot), slot, |side| {
                let (next, back) = self.cells.beside(slot, Side(side));
                let sides = self.outer_sides[next.0];
                self.outer_sides[next.0] = sides.without(back);
                if sides == Sides::ALL {
                    observer.listed(self.cells.place_of(next));
                }
                (sides == Sides::ALL, next)
            });
    }
}

impl<T: Neighbours> Work<T::Map, T::Place> for Prim<T> {
    #[inline]
    fn step(&mut self, canvas: &mut Canvas<impl Observer<T::Place>, T::Map>) -> Poll<()> {
        if self.waiting.is_empty() {
            self.draw_batch(canvas.observer);
        }
        let Some(place) = self.waiting.next() else {
            return Poll::Ready(());
        };
        let Graft { slot, outer_sides } = self.batch[place % BATCH];
        let at = self.cells.place_of(slot);
        if self.carved == 0 {
            self.cells.carve(canvas, slot, None);
            canvas.observer.did(Operation::Began, at);
        } else {
            let toward = T::choose(self.dice.roll(), outer_sides.others());
            self.cells.carve(canvas, slot, Some(toward));
            canvas.observer.unlisted(at);
            canvas.observer.did(Operation::Attached, at);
        }
        self.carved += 1;
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.carved,
            total: self.cells.count(),
        }
    }
}
