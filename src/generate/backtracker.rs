//! The recursive backtracker: a depth-first walk over the cells, with an explicit stack.

use std::task::Poll;

use super::{
    Observer, Operation,
    canvas::{Canvas, Progress, Work},
    dice::Dice,
    pile::Pile,
    quick_dice::QuickDice,
    topology::Diggable,
};
use crate::map::Slot;

/// It keeps no record of its visits: a cell that is still wall on the map has had none.
#[derive(Clone, Debug)]
pub(super) struct Backtracker<T> {
    cells: T,
    dice: QuickDice,
    current: Slot,
    /// Only the cells that had another way out: there is no point in stepping back to the rest.
    forks: Pile<Slot>,
    carved: usize,
}

impl<T: Diggable> Backtracker<T> {
    pub fn new(cells: T, dice: &mut Dice) -> Self {
        Self {
            current: cells.any_cell(dice),
            dice: QuickDice::new(dice),
            forks: Pile::new(),
            carved: 0,
            cells,
        }
    }

    #[inline(always)]
    fn visit(
        &mut self,
        canvas: &mut Canvas<impl Observer<T::Place>, T::Map>,
        cell: Slot,
        operation: Operation,
    ) {
        self.cells.open(canvas, cell);
        canvas
            .observer
            .did(operation, self.cells.place_in(canvas.map, cell));
        self.current = cell;
        self.carved += 1;
    }

    #[inline(always)]
    fn backtrack(&mut self, canvas: &mut Canvas<impl Observer<T::Place>, T::Map>) -> Poll<()> {
        match self.forks.pop() {
            Some(fork) if self.carved < self.cells.count() => {
                self.current = fork;
                let place = self.cells.place_in(canvas.map, fork);
                canvas.observer.unlisted(place);
                canvas.observer.did(Operation::Backtracked, place);
                Poll::Pending
            }
            _ => Poll::Ready(()),
        }
    }
}

impl<T: Diggable> Work<T::Map, T::Place> for Backtracker<T> {
    #[inline]
    fn step(&mut self, canvas: &mut Canvas<impl Observer<T::Place>, T::Map>) -> Poll<()> {
        let here = self.current;
        if self.carved == 0 {
            self.visit(canvas, here, Operation::Began);
            return Poll::Pending;
        }
        let Some((ways, count)) = self.cells.ways_on(canvas.map, here) else {
            return self.backtrack(canvas);
        };

        let is_fork = count > 1;
        self.forks.push_if(is_fork, here);
        if is_fork {
            canvas
                .observer
                .listed(self.cells.place_in(canvas.map, here));
        }
        let next = self.cells.dig(canvas, here, ways, self.dice.roll());
        self.visit(canvas, next, Operation::Advanced);
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.carved,
            total: self.cells.count(),
        }
    }
}
