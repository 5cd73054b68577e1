//! Wilson's algorithm: loop-erased random walks, which make every possible maze equally likely.

use std::task::Poll;

use super::{
    Observer, Operation, Working,
    canvas::{Canvas, GLANCE, Progress, Work},
    lattice::{Cell, Lattice},
};
use crate::map::{Direction, Layer, Pos, Size, Slot, Tile};

/// About how many units of work a cell takes. It only paces the progress bar.
const WORK_A_CELL: u64 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    OffLattice,
    Untouched,
    InTree,
    /// On the walk, which left this way.
    Left(Direction),
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Rooting,
    Seeking,
    Walking,
    Carving,
}

#[derive(Clone, Debug)]
pub(super) struct Wilson {
    lattice: Lattice,
    states: Layer<State>,
    phase: Phase,
    /// Where the walk began. Every cell before it in reading order is in the tree.
    start: Cell,
    current: Cell,
    /// Where `current` lies in `states`.
    slot: Slot,
    carved: usize,
    units: u64,
}

impl Wilson {
    pub fn new(size: Size) -> Self {
        let lattice = Lattice::new(size);
        let states = Layer::filled(lattice.cells, State::Untouched);
        // Any root gives the same odds, and walks find the centre soonest.
        let root = Cell::new(
            lattice.cells.width as i32 / 2,
            lattice.cells.height as i32 / 2,
        );
        Self {
            lattice,
            slot: states.slot(root),
            states,
            phase: Phase::Rooting,
            start: Cell::default(),
            current: root,
            carved: 0,
            units: 0,
        }
    }

    /// The way that the walk crosses `pos`, which may be a cell or the wall between two.
    pub fn working(&self, pos: Pos) -> Option<Working> {
        let corner = self.lattice.cell_of(pos);
        let cells = [
            corner,
            corner.step(Direction::East),
            corner.step(Direction::South),
        ];
        cells.into_iter().find_map(|cell| {
            let State::Left(way) = self.states.get(cell) else {
                return None;
            };
            let (from, to) = (
                self.lattice.tile_of(cell),
                self.lattice.tile_of(cell.step(way)),
            );
            let is_on_the_way = from.distance(pos) + pos.distance(to) == from.distance(to);
            (is_on_the_way && pos != to).then_some(Working::Walk(way))
        })
    }

    #[inline]
    fn go(&mut self, way: Direction) {
        (self.current, self.slot) = (self.current.step(way), self.states.beside(self.slot, way));
    }

    fn return_to_start(&mut self, phase: Phase) {
        (self.current, self.slot, self.phase) = (self.start, self.states.slot(self.start), phase);
    }

    #[inline]
    fn report(&self, canvas: &mut Canvas<impl Observer>, operation: Operation) {
        canvas
            .observer
            .did(operation, self.lattice.tile_of(self.current));
    }

    fn join_tree(&mut self) {
        self.states[self.slot] = State::InTree;
        self.carved += 1;
    }

    #[inline]
    fn seek(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        if self.carved == self.lattice.cells.area() {
            return Poll::Ready(());
        }
        for _ in 0..GLANCE {
            match self.states.get(self.start) {
                State::InTree => self.start.x += 1,
                State::OffLattice => self.start = Cell::new(0, self.start.y + 1),
                State::Untouched | State::Left(_) => {
                    self.return_to_start(Phase::Walking);
                    self.report(canvas, Operation::BeganWalk);
                    break;
                }
            }
        }
        Poll::Pending
    }

    #[inline]
    fn walk(&mut self, canvas: &mut Canvas<impl Observer>) {
        let way = Direction::ALL[canvas.dice.below(4) as usize];
        let ahead = self.states[self.states.beside(self.slot, way)];
        if ahead == State::OffLattice {
            return;
        }
        self.states[self.slot] = State::Left(way);
        self.go(way);
        match ahead {
            State::InTree => {
                self.report(canvas, Operation::MetTree);
                self.return_to_start(Phase::Carving);
            }
            State::Left(_) => {
                self.erase_loop();
                self.report(canvas, Operation::ErasedLoop);
            }
            State::Untouched | State::OffLattice => self.report(canvas, Operation::Walked),
        }
    }

    /// Follows the walk from the current cell round to itself.
    #[inline]
    fn erase_loop(&mut self) {
        let mut slot = self.slot;
        while let State::Left(way) = self.states[slot] {
            self.states[slot] = State::Untouched;
            slot = self.states.beside(slot, way);
        }
    }

    #[inline]
    fn carve(&mut self, canvas: &mut Canvas<impl Observer>) {
        let State::Left(way) = self.states[self.slot] else {
            self.phase = Phase::Seeking;
            return;
        };
        self.lattice.carve(canvas, self.current, way);
        self.join_tree();
        self.report(canvas, Operation::CarvedWalk);
        self.go(way);
    }
}

impl Work for Wilson {
    #[inline]
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        self.units += 1;
        match self.phase {
            Phase::Rooting => {
                canvas.set(self.lattice.tile_of(self.current), Tile::Corridor);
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
        let to_come = (self.lattice.cells.area() - self.carved) as u64 * WORK_A_CELL;
        Progress {
            done: (self.units * 100 / (self.units + to_come)) as usize,
            total: 100,
        }
    }
}
