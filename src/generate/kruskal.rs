//! Kruskal's algorithm: take the walls in random order, and open those that part two sets.

use std::task::Poll;

use super::{
    Deed, Observer, Working,
    dice::Dice,
    lattice::{Cell, Lattice},
    sets::Sets,
    shuffle::Shuffle,
    site::{GLANCE, Progress, Site, Work},
};
use crate::map::{Direction, Pos, Size, Tile};

/// Cells are numbered in reading order. Wall `2n` is east of cell `n`, and wall `2n + 1` south.
#[derive(Clone, Debug)]
pub(super) struct Kruskal {
    lattice: Lattice,
    walls: Shuffle,
    /// The next walls, each as a cell and its side.
    batch: Vec<(Cell, Direction)>,
    sets: Sets,
    opened: usize,
    walls_seen: usize,
}

impl Kruskal {
    pub fn new(size: Size, dice: &mut Dice) -> Self {
        let lattice = Lattice::new(size);
        Self {
            lattice,
            walls: Shuffle::covering(2 * lattice.cells.area() as u32, dice),
            sets: Sets::new(lattice.cells.area()),
            batch: Vec::new(),
            opened: 0,
            walls_seen: 0,
        }
    }

    /// The set of the open tile at `pos`.
    pub fn working(&self, pos: Pos) -> Working {
        Working::Set(self.sets.root(self.number_of(self.lattice.cell_of(pos))))
    }

    /// Looking up a batch's cells together lets their cache misses overlap.
    fn draw_batch(&mut self) {
        let cells = self.lattice.cells;
        for _ in 0..GLANCE {
            let Some(wall) = self.walls.draw() else { break };
            let (number, side) = (
                wall / 2,
                [Direction::East, Direction::South][wall as usize % 2],
            );
            let cell = Cell::new((number % cells.width) as i32, (number / cells.width) as i32);
            if cells.contains(cell.step(side)) {
                self.batch.push((cell, side));
            }
        }
        for &(cell, side) in &self.batch {
            self.sets.warm(self.number_of(cell));
            self.sets.warm(self.number_of(cell.step(side)));
        }
    }

    #[inline]
    fn number_of(&self, cell: Cell) -> u32 {
        cell.y as u32 * self.lattice.cells.width + cell.x as u32
    }
}

impl Work for Kruskal {
    #[inline]
    fn step(&mut self, site: &mut Site<impl Observer>) -> Poll<()> {
        let cells = self.lattice.cells;
        if self.opened + 1 == cells.area() {
            return Poll::Ready(());
        }
        let Some((cell, side)) = self.batch.pop() else {
            self.draw_batch();
            return Poll::Pending;
        };
        let beyond = cell.step(side);

        self.walls_seen += 1;
        let (near, far) = (
            self.sets.root(self.number_of(cell)),
            self.sets.root(self.number_of(beyond)),
        );
        let deed = if near == far {
            Deed::AvoidedLoop
        } else {
            self.sets.merge(near, far);
            self.opened += 1;
            self.lattice.carve(site, cell, side);
            site.set(self.lattice.tile_of(beyond), Tile::Corridor);
            Deed::Merged
        };
        site.observer
            .did(deed, self.lattice.tile_of(cell).step(side));
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.walls_seen,
            total: 2 * self.lattice.cells.area(),
        }
    }
}
