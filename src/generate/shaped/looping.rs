//! Adding loops to a maze of cells by opening its dead ends.

use std::task::Poll;

use super::sweep::HANDFUL;
use crate::generate::{
    Observer, Operation,
    canvas::{Canvas, Progress, Work},
    quota::Quota,
};
use crate::search::Flood;
use crate::shape::{Cell, Maze, Side, Sides};

/// One sweep of the cells. With keys, a flood first counts the locks on the way to each cell, and a
/// loop joins only cells with the same count, so that none leads round a lock.
#[derive(Clone, Debug)]
pub(super) struct Looping {
    flood: Option<Flood<u8, Maze>>,
    zones: Vec<u8>,
    quota: Quota,
    cursor: Cell,
}

impl Looping {
    pub fn new(maze: &Maze, percent: u8, has_keys: bool) -> Self {
        let mut flood = has_keys.then(|| Flood::dry(maze));
        flood.iter_mut().for_each(|flood| flood.pour(maze.start));
        Self {
            flood,
            zones: vec![0; maze.layout().count()],
            quota: Quota::new(percent),
            cursor: Cell(0),
        }
    }

    fn consider(&mut self, canvas: &mut Canvas<impl Observer<Cell>, Maze>, dead_end: Cell) {
        let maze = &*canvas.map;
        // A key stays in a dead end, off the direct way.
        let is_free = |cell| maze.tile(cell).key().or(maze.tile(cell).lock()).is_none();
        if !self.quota.wants_next(canvas.dice) || !is_free(dead_end) {
            return;
        }
        let (links, mut possible) = (maze.layout().links(), Sides::default());
        for (side, link) in (0..).map(Side).zip(links.of(dead_end)) {
            let is_in_zone = self.zones[link.cell().index()] == self.zones[dead_end.index()];
            if is_in_zone && is_free(link.cell()) && !maze.open_sides(dead_end).contains(side) {
                possible = possible.with(side);
            }
        }
        if possible == Sides::default() {
            return;
        }
        let side = possible.member(canvas.dice.below(possible.len()));
        let meets = links.on(dead_end, side).cell();
        if maze.count_ways(meets) == 1 {
            self.quota.opened_another(meets > dead_end);
        }
        self.quota.opened();
        canvas.join(dead_end, side);
        canvas.observer.did(Operation::Looped, dead_end);
    }
}

impl Work<Maze, Cell> for Looping {
    fn step(&mut self, canvas: &mut Canvas<impl Observer<Cell>, Maze>) -> Poll<()> {
        for _ in 0..HANDFUL {
            let (maze, cell) = (&*canvas.map, self.cursor);
            if let Some(flood) = &mut self.flood {
                let spread = flood.spread_with(maze, |cell, _, locks| {
                    self.zones[cell.index()] = locks + u8::from(maze.tile(cell).lock().is_some());
                    self.zones[cell.index()]
                });
                self.flood.take_if(|_| spread.is_none());
                continue;
            }
            if cell.index() == self.zones.len() {
                return Poll::Ready(());
            }
            self.cursor.0 += 1;
            if maze.count_ways(cell) == 1 {
                self.consider(canvas, cell);
                break;
            }
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.cursor.index(),
            total: self.zones.len(),
        }
    }
}
