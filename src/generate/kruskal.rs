//! Kruskal's algorithm: take the walls in random order, and open those that part two sets.

use std::{hint::select_unpredictable, task::Poll};

use super::{
    Observer, Operation, Working,
    canvas::{Canvas, Progress, Work},
    dice::Dice,
    lattice::{Cell, Lattice},
    sets::Sets,
    shuffle::Shuffle,
};
use crate::map::{Direction, Pos, Size, Tile};

/// How many walls are drawn at once.
const BATCH: usize = 64;

/// Cells are numbered down the columns of bands this many rows high. A cell's neighbours then
/// tend to share its cache line, which in reading order the one below never does.
const BAND: u32 = 4;

/// Wall `2n` is east of cell `n`, and wall `2n + 1` south.
#[derive(Clone, Debug)]
pub(super) struct Kruskal {
    lattice: Lattice,
    order: Shuffle,
    /// The first `waiting` of these are the next walls, to be taken from the last back.
    walls: [u32; BATCH],
    waiting: usize,
    /// For each of `walls`, a member of the set on either side, as near its root as is known.
    members: [u32; 2 * BATCH],
    sets: Sets,
    sets_left: usize,
    walls_seen: usize,
}

impl Kruskal {
    pub fn new(size: Size, dice: &mut Dice) -> Self {
        let lattice = Lattice::new(size);
        let numbers = lattice.cells.width * lattice.cells.height.next_multiple_of(BAND);
        Self {
            lattice,
            order: Shuffle::covering(2 * numbers, dice),
            walls: [0; BATCH],
            waiting: 0,
            members: [0; 2 * BATCH],
            sets: Sets::new(numbers as usize),
            sets_left: lattice.cells.area(),
            walls_seen: 0,
        }
    }

    /// The set of the open tile at `pos`.
    pub fn working(&self, pos: Pos) -> Working {
        let cell = self.lattice.cell_of(pos);
        let (x, y) = (cell.x as u32, cell.y as u32);
        Working::Set(
            self.sets
                .root((y / BAND * self.lattice.cells.width + x) * BAND + y % BAND),
        )
    }

    #[inline]
    fn cell_numbered(&self, number: u32) -> Cell {
        let (column, width) = (number / BAND, self.lattice.cells.width);
        Cell::new(
            (column % width) as i32,
            (column / width * BAND + number % BAND) as i32,
        )
    }

    /// Draws the next walls, and passes over without a branch those that have no cell beyond.
    #[inline(never)]
    fn draw_batch(&mut self) {
        let to_next_band = (self.lattice.cells.width - 1) * BAND + 1;
        let mut count = 0;
        for wall in self.order.draw::<BATCH>() {
            let near = wall / 2;
            let to_south = select_unpredictable(near % BAND == BAND - 1, to_next_band, 1);
            let far = near + select_unpredictable(wall.is_multiple_of(2), BAND, to_south);
            let place = count % BATCH;
            self.walls[place] = wall;
            (self.members[2 * place], self.members[2 * place + 1]) = (near, far);
            count += usize::from((far as usize) < self.sets.members());
        }
        self.members[2 * count..].fill(0);
        self.sets.climb(&mut self.members);
        self.waiting = count;
        self.walls_seen += count;
    }

    /// The root with the higher scrambled number stays one. That keeps the trees about as shallow
    /// as merging by size does, with no sizes to store.
    #[inline]
    fn merge(&mut self, first: u32, second: u32) {
        let rank = |root: u32| root.wrapping_mul(0x9e37_79b9);
        let (kept, lost) =
            select_unpredictable(rank(first) > rank(second), (first, second), (second, first));
        self.sets.attach(lost, kept);
        self.sets_left -= 1;
    }
}

impl Work for Kruskal {
    #[inline]
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        if self.sets_left == 1 {
            return Poll::Ready(());
        }
        if self.waiting == 0 {
            self.draw_batch();
            return Poll::Pending;
        }
        self.waiting -= 1;
        let place = self.waiting % BATCH;
        let wall = self.walls[place];
        let cell = self.cell_numbered(wall / 2);
        let side = select_unpredictable(wall.is_multiple_of(2), Direction::East, Direction::South);
        // The numbers take in the border, and the rows that fill out the last band.
        if !self.lattice.cells.contains(cell.step(side)) {
            return Poll::Pending;
        }

        let near = self.sets.root(self.members[2 * place]);
        let far = self.sets.root(self.members[2 * place + 1]);
        let tile = self.lattice.tile_of(cell);
        let operation = if near == far {
            Operation::AvoidedLoop
        } else {
            self.merge(near, far);
            self.lattice.carve(canvas, cell, side);
            canvas.set(self.lattice.tile_of(cell.step(side)), Tile::Corridor);
            Operation::Merged
        };
        canvas.observer.did(operation, tile.step(side));
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.walls_seen,
            total: 2 * self.lattice.cells.area(),
        }
    }
}
