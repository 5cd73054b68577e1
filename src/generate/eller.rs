//! Eller's algorithm: one row at a time, remembering only which of its cells are connected.

use std::{hint::select_unpredictable, task::Poll};

use super::{
    Observer, Operation, Working,
    canvas::{Canvas, Progress, Work},
    lattice::{Cell, Lattice},
    sets::Sets,
};
use crate::map::{Direction, Pos, Size, Tile};

/// The sets of one row's columns.
#[derive(Clone, Debug)]
struct Row {
    sets: Sets,
    /// For each root, how many columns its set has.
    sizes: Vec<u32>,
    /// For each root, a number that stays with its set from row to row.
    names: Vec<u32>,
}

impl Row {
    fn new(width: u32, y: u32) -> Self {
        let mut row = Self {
            sets: Sets::new(width as usize),
            sizes: vec![1; width as usize],
            names: vec![0; width as usize],
        };
        row.reuse_for(y);
        row
    }

    /// Merging by size keeps nearly every column within two links of its root.
    #[inline]
    fn root(&self, column: u32) -> u32 {
        self.sets.root(self.sets.parent(column))
    }

    /// Merges the sets of two different roots. The larger keeps its root, and `first` wins a tie.
    #[inline]
    fn merge(&mut self, first: u32, second: u32) {
        let (first_size, second_size) = (self.sizes[first as usize], self.sizes[second as usize]);
        let (kept, lost) =
            select_unpredictable(first_size >= second_size, (first, second), (second, first));
        self.sizes[kept as usize] = first_size + second_size;
        self.sets.attach(lost, kept);
    }

    fn reuse_for(&mut self, y: u32) {
        self.sets.separate();
        self.sizes.fill(1);
        let first = y * self.names.len() as u32;
        for (name, fresh) in self.names.iter_mut().zip(first..) {
            *name = fresh;
        }
    }
}

/// How a set has fared in the pass that opens cells downward.
#[derive(Clone, Copy, Debug, Default)]
struct Drops {
    cells_passed: u32,
    /// The first column that was opened, which is the set's root in the next row.
    heir: Option<u32>,
}

/// Passes along each row twice: to join its cells, and then to open some to the row below.
#[derive(Clone, Debug)]
pub(super) struct Eller {
    lattice: Lattice,
    /// The cell to decide on next.
    cursor: Cell,
    is_dropping: bool,
    row: Row,
    below: Row,
    /// Indexed by root.
    drops: Vec<Drops>,
}

impl Eller {
    pub fn new(size: Size) -> Self {
        let lattice = Lattice::new(size);
        let width = lattice.cells.width;
        Self {
            lattice,
            cursor: Cell::default(),
            is_dropping: false,
            row: Row::new(width, 0),
            below: Row::new(width, 1),
            drops: vec![Drops::default(); width as usize],
        }
    }

    /// The set of the open tile at `pos`, unless its row has been forgotten.
    pub fn working(&self, pos: Pos) -> Option<Working> {
        let cell = self.lattice.cell_of(pos);
        let root = self.row.root(cell.x as u32);
        (cell.y >= self.cursor.y).then(|| Working::Set(self.row.names[root as usize]))
    }

    #[inline]
    fn is_last_row(&self) -> bool {
        self.cursor.y as u32 + 1 == self.lattice.cells.height
    }

    /// Opens the cell at the cursor, and perhaps the wall to its west.
    #[inline]
    fn join(&mut self, canvas: &mut Canvas<impl Observer>) {
        let (column, tile) = (self.cursor.x as u32, self.lattice.tile_of(self.cursor));
        canvas.set(tile, Tile::Corridor);
        if column == 0 {
            return canvas.observer.did(Operation::BeganRow, tile);
        }
        let (west, here) = (self.row.root(column - 1), self.row.root(column));
        let operation = if west == here {
            Operation::AvoidedLoop
        } else if canvas.dice.chance(50) || self.is_last_row() {
            self.row.merge(west, here);
            self.lattice.carve(canvas, self.cursor, Direction::West);
            Operation::Merged
        } else {
            Operation::KeptApart
        };
        canvas.observer.did(operation, tile.step(Direction::West));
    }

    /// Perhaps opens the cell at the cursor to the one below.
    #[inline]
    fn drop_down(&mut self, canvas: &mut Canvas<impl Observer>) {
        let column = self.cursor.x as u32;
        let root = self.row.root(column);
        let drops = &mut self.drops[root as usize];
        drops.cells_passed += 1;
        let is_last_chance =
            drops.heir.is_none() & (drops.cells_passed == self.row.sizes[root as usize]);
        let wall = self.lattice.tile_of(self.cursor).step(Direction::South);
        if !(is_last_chance | canvas.dice.chance(50)) {
            return canvas.observer.did(Operation::KeptFloor, wall);
        }

        let heir = *drops.heir.get_or_insert(column);
        self.below.names[column as usize] = self.row.names[root as usize];
        if heir != column {
            self.below.merge(heir, column);
        }
        self.lattice
            .carve(canvas, self.cursor.step(Direction::South), Direction::North);
        let operation = if is_last_chance {
            Operation::HadToDrop
        } else {
            Operation::Dropped
        };
        canvas.observer.did(operation, wall);
    }

    fn end_pass(&mut self) -> Poll<()> {
        if self.is_last_row() {
            return Poll::Ready(());
        }
        if self.is_dropping {
            self.cursor.y += 1;
            std::mem::swap(&mut self.row, &mut self.below);
            self.below.reuse_for(self.cursor.y as u32 + 1);
            self.drops.fill(Drops::default());
        }
        (self.cursor.x, self.is_dropping) = (0, !self.is_dropping);
        Poll::Pending
    }
}

impl Work for Eller {
    #[inline]
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        if self.cursor.x as u32 == self.lattice.cells.width {
            return self.end_pass();
        }
        if self.is_dropping {
            self.drop_down(canvas);
        } else {
            self.join(canvas);
        }
        self.cursor.x += 1;
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.cursor.y as usize,
            total: self.lattice.cells.height as usize,
        }
    }
}
