//! Kruskal's algorithm: take the walls in random order, and open those that part two sets.

use std::{hint::select_unpredictable, task::Poll};

use super::{
    Observer, Operation,
    canvas::{Canvas, Progress, Work},
    dice::Dice,
    sets::Sets,
    shuffle::Shuffle,
    topology::Walls,
};

/// How many walls are drawn at once.
const BATCH: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Kruskal<T> {
    cells: T,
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

impl<T: Walls> Kruskal<T> {
    pub fn new(cells: T, dice: &mut Dice) -> Self {
        Self {
            order: Shuffle::covering(cells.wall_numbers(), dice),
            walls: [0; BATCH],
            waiting: 0,
            members: [0; 2 * BATCH],
            sets: Sets::new(cells.cell_numbers() as usize),
            sets_left: cells.count(),
            walls_seen: 0,
            cells,
        }
    }

    /// The set of `place`, which must be open.
    pub fn set_of(&self, place: T::Place) -> u32 {
        self.sets.root(self.cells.cell_number(place))
    }

    /// Draws the next walls, and passes over without a branch those that have no cell beyond.
    #[inline(never)]
    fn draw_batch(&mut self) {
        let mut count = 0;
        for wall in self.order.draw::<BATCH>() {
            let (near, far) = self.cells.cells_beside(wall);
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

impl<T: Walls> Work<T::Map, T::Place> for Kruskal<T> {
    #[inline]
    fn step(&mut self, canvas: &mut Canvas<impl Observer<T::Place>, T::Map>) -> Poll<()> {
        if self.sets_left == 1 {
            return Poll::Ready(());
        }
        if self.waiting == 0 {
            self.draw_batch();
            return Poll::Pending;
        }
        self.waiting -= 1;
        let place = self.waiting % BATCH;
        let Some(wall) = self.cells.wall(self.walls[place]) else {
            return Poll::Pending;
        };

        let near = self.sets.root(self.members[2 * place]);
        let far = self.sets.root(self.members[2 * place + 1]);
        let operation = if near == far {
            Operation::AvoidedLoop
        } else {
            self.merge(near, far);
            self.cells.remove(canvas, wall);
            Operation::Merged
        };
        canvas
            .observer
            .did(operation, self.cells.place_of_wall(wall));
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.walls_seen,
            total: self.cells.count_walls(),
        }
    }
}
