//! The tunneler: depth-first digging in straight runs, tile by tile, on no lattice.

use std::{ops::Range, task::Poll};

use super::{
    Observer, Operation,
    canvas::{Canvas, Progress, Work},
    pile::Pile,
};
use crate::map::{Direction, Directions, Grid, Pos, Size, Tile};

#[derive(Clone, Debug)]
pub(super) struct Tunneler {
    max_run: u32,
    current: Pos,
    heading: Direction,
    run_left: u32,
    /// Tiles that had another way to dig, including those in the middle of a run.
    forks: Pile<Pos>,
    progress: Progress,
}

impl Tunneler {
    pub fn new(size: Size, max_run: u32) -> Self {
        Self {
            max_run,
            current: Pos::default(),
            heading: Direction::East,
            run_left: 0,
            forks: Pile::new(),
            // Tunnels end up taking about half of a map.
            progress: Progress {
                done: 0,
                total: size.area() / 2,
            },
        }
    }

    #[inline(always)]
    fn dig(&mut self, canvas: &mut Canvas<impl Observer>, pos: Pos, operation: Operation) {
        canvas.set(pos, Tile::Corridor);
        canvas.observer.did(operation, pos);
        self.current = pos;
        self.progress.done += 1;
    }
}

impl Work for Tunneler {
    #[inline]
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        if self.progress.done == 0 {
            self.dig(canvas, canvas.map.entrance, Operation::Began);
            return Poll::Pending;
        }

        let ways = ways_to_dig(canvas.grid(), self.current);
        if ways.is_empty() {
            let Some(fork) = self.forks.pop() else {
                break_through_to_exit(canvas);
                return Poll::Ready(());
            };
            (self.current, self.run_left) = (fork, 0);
            canvas.observer.unlisted(fork);
            canvas.observer.did(Operation::Backtracked, fork);
            return Poll::Pending;
        }

        let is_fork = ways.len() > 1;
        self.forks.push_if(is_fork, self.current);
        if is_fork {
            canvas.observer.listed(self.current);
        }
        if self.run_left == 0 || !ways.contains(self.heading) {
            self.heading = canvas.dice.direction(ways);
            self.run_left = 1 + canvas.dice.below(self.max_run);
        }
        self.run_left -= 1;
        self.dig(canvas, self.current.step(self.heading), Operation::Dug);
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        self.progress
    }
}

/// The directions in which the next tile would touch no other passage, even at a corner.
#[inline(always)]
fn ways_to_dig(grid: &Grid, from: Pos) -> Directions {
    let [east, south] = [Direction::East, Direction::South].map(|way| grid.offset(way));
    let corner = grid.slot(from).along(east, -2).along(south, -2);
    let row = |y| grid.run::<5>(corner.along(south, y));
    let square = [row(0), row(1), row(2), row(3), row(4)];
    // Past the border lies earth, not wall, so this also keeps the border whole.
    let is_solid = |columns: Range<usize>, rows: Range<usize>| {
        let mut difference = 0;
        for row in &square[rows] {
            for &tile in &row[columns.clone()] {
                difference |= tile as u8 ^ Tile::Wall as u8;
            }
        }
        difference == 0
    };
    let solid = [
        is_solid(1..4, 0..2),
        is_solid(3..5, 1..4),
        is_solid(1..4, 3..5),
        is_solid(0..2, 1..4),
    ];
    Directions::passing(|direction| solid[direction as usize])
}

/// Joins the exit's corner to the maze when a diagonal stretch of tunnel has shut it off.
///
/// Digging west from the corner always meets a bend, with passage both north and west: anything
/// less would not have stopped the tunneler. Joining both makes a ring of four tiles, so one of
/// the other three is filled in, chosen so that nothing is cut off.
fn break_through_to_exit(canvas: &mut Canvas<impl Observer>) {
    let mut pos = canvas.map.exit;
    if canvas.grid().get(pos).is_walkable() {
        return;
    }
    while !canvas.grid().get(pos.step(Direction::West)).is_walkable() {
        canvas.set(pos, Tile::Corridor);
        pos = pos.step(Direction::West);
    }
    let arms = [pos.step(Direction::West), pos.step(Direction::North)];
    let bend = pos.offset(-1, -1);
    let spare = arms
        .into_iter()
        .find(|&arm| canvas.grid().is_dead_end(arm))
        .unwrap_or(bend);
    canvas.set(spare, Tile::Wall);
    canvas.set(pos, Tile::Corridor);
    canvas.observer.did(Operation::BrokeThrough, pos);
}
