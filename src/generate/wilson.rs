//! Wilson's algorithm: loop-erased random walks, which make every possible maze equally likely.

use std::task::Poll;

use super::{
    Observer, Operation,
    canvas::{Canvas, GLANCE, Progress, Work},
    topology::Neighbours,
};
use crate::map::Slot;
use crate::shape::Side;

/// About how many units of work a cell takes. It only paces the progress bar.
const WORK_A_CELL: u64 = 5;

/// One byte: the side by which the walk left a cell, or one of the constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State(u8);

impl State {
    const UNTOUCHED: Self = Self(u8::MAX - 2);
    const IN_TREE: Self = Self(u8::MAX - 1);
    const NO_CELL: Self = Self(u8::MAX);

    #[inline]
    fn way_out(self) -> Option<Side> {
        (self.0 < Self::UNTOUCHED.0).then_some(Side(self.0))
    }
}

impl Default for State {
    fn default() -> Self {
        Self::NO_CELL
    }
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Rooting,
    Seeking,
    Walking,
    Carving,
}

#[derive(Clone, Debug)]
pub(super) struct Wilson<T> {
    cells: T,
    states: Vec<State>,
    phase: Phase,
    /// Where the walk began. Every cell before it is in the tree.
    start: Slot,
    current: Slot,
    carved: usize,
    units: u64,
}

impl<T: Neighbours> Wilson<T> {
    pub fn new(cells: T) -> Self {
        Self {
            states: cells.table(State::UNTOUCHED),
            phase: Phase::Rooting,
            start: Slot(0),
            // Any root gives the same odds, and walks find the centre soonest.
            current: cells.middle_cell(),
            carved: 0,
            units: 0,
            cells,
        }
    }

    pub fn cells(&self) -> &T {
        &self.cells
    }

    /// The side by which the walk left `cell`, if that is on it.
    #[inline]
    pub fn way_out(&self, cell: Slot) -> Option<Side> {
        self.states[cell.0].way_out()
    }

    fn return_to_start(&mut self, phase: Phase) {
        (self.current, self.phase) = (self.start, phase);
    }

    #[inline]
    fn report(&self, canvas: &mut Canvas<impl Observer<T::Place>, T::Map>, operation: Operation) {
        canvas
            .observer
            .did(operation, self.cells.place_of(self.current));
    }

    fn join_tree(&mut self) {
        self.states[self.current.0] = State::IN_TREE;
        self.carved += 1;
    }

    #[inline]
    fn seek(&mut self, canvas: &mut Canvas<impl Observer<T::Place>, T::Map>) -> Poll<()> {
        if self.carved == self.cells.count() {
            return Poll::Ready(());
        }
        for _ in 0..GLANCE {
            if !matches!(self.states[self.start.0], State::IN_TREE | State::NO_CELL) {
                self.return_to_start(Phase::Walking);
                self.report(canvas, Operation::BeganWalk);
                break;
            }
            self.start.0 += 1;
        }
        Poll::Pending
    }

    #[inline]
    fn walk(&mut self, canvas: &mut Canvas<impl Observer<T::Place>, T::Map>) {
        let side = canvas.dice.below(self.cells.sides(self.current).into()) as u8;
        let (next, _) = self.cells.beside(self.current, Side(side));
        let ahead = self.states[next.0];
        if ahead == State::NO_CELL {
            return;
        }
        self.states[self.current.0] = State(side);
        self.current = next;
        match ahead {
            State::UNTOUCHED => self.report(canvas, Operation::Walked),
            State::IN_TREE => {
                self.report(canvas, Operation::MetTree);
                self.return_to_start(Phase::Carving);
            }
            _ => {
                self.erase_loop();
                self.report(canvas, Operation::ErasedLoop);
            }
        }
    }

    /// Follows the walk from the current cell round to itself.
    #[inline]
    fn erase_loop(&mut self) {
        let mut cell = self.current;
        while let Some(side) = self.way_out(cell) {
            self.states[cell.0] = State::UNTOUCHED;
            (cell, _) = self.cells.beside(cell, side);
        }
    }

    #[inline]
    fn carve(&mut self, canvas: &mut Canvas<impl Observer<T::Place>, T::Map>) {
        let Some(side) = self.way_out(self.current) else {
            self.phase = Phase::Seeking;
            return;
        };
        self.cells.carve(canvas, self.current, Some(side));
        self.join_tree();
        self.report(canvas, Operation::CarvedWalk);
        (self.current, _) = self.cells.beside(self.current, side);
    }
}

impl<T: Neighbours> Work<T::Map, T::Place> for Wilson<T> {
    #[inline]
    fn step(&mut self, canvas: &mut Canvas<impl Observer<T::Place>, T::Map>) -> Poll<()> {
        self.units += 1;
        match self.phase {
            Phase::Rooting => {
                self.cells.carve(canvas, self.current, None);
                self.join_tree();
                self.report(canvas, Operation::Began);
                self.phase = Phase::Seeking;
            }
            Phase::Seeking => return self.seek(canvas),
            Phase::Walking => self.walk(canvas),
            Phase::Carving => self.carve(canvas),
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        // The first walks take longest and carve least, so cells alone would stall the bar.
        let to_come = (self.cells.count() - self.carved) as u64 * WORK_A_CELL;
        Progress {
            done: (self.units * 100 / (self.units + to_come)) as usize,
            total: 100,
        }
    }
}
