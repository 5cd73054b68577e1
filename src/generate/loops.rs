//! Adding loops to a perfect maze by opening its dead ends.

use std::task::Poll;

use super::{
    Observer, Operation,
    canvas::{Canvas, GLANCE, Progress, Work},
    locks::Zones,
    quota::Quota,
};
use crate::map::{Direction, Directions, Grid, Pos, Size, Tile};

/// The thickest wall that is dug through. Only the tunneler leaves any over two tiles thick.
const MAX_BREACH: i32 = 4;

/// One sweep of the maze in reading order.
#[derive(Clone, Debug)]
pub(super) struct Loops {
    size: Size,
    quota: Quota,
    zones: Zones,
    cursor: Pos,
}

impl Loops {
    pub fn new(size: Size, percent: u8, zones: Zones) -> Self {
        Self {
            size,
            quota: Quota::new(percent),
            zones,
            cursor: Pos::new(1, 1),
        }
    }

    fn consider(&mut self, canvas: &mut Canvas<impl Observer>, dead_end: Pos) {
        if !self.quota.wants_next(canvas.dice) {
            return;
        }
        let breaches = Direction::ALL
            .map(|direction| Breach::plan(canvas.grid(), &self.zones, dead_end, direction));
        let possible = Directions::passing(|direction| breaches[direction as usize].is_some());
        if possible.is_empty() {
            return;
        }
        let direction = canvas.dice.direction(possible);
        let Some(Breach { length, meets }) = breaches[direction as usize] else {
            return;
        };

        if canvas.grid().is_dead_end(meets) {
            let is_still_to_come = (meets.y, meets.x) > (dead_end.y, dead_end.x);
            self.quota.opened_another(is_still_to_come);
        }
        self.quota.opened();
        for depth in 1..=length {
            canvas.set(dead_end.steps(direction, depth), Tile::Corridor);
            self.zones
                .extend(dead_end, dead_end.steps(direction, depth));
        }
        canvas
            .observer
            .did(Operation::Looped, dead_end.step(direction));
    }
}

impl Work for Loops {
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        for _ in 0..GLANCE {
            let pos = self.cursor;
            if !self.size.encloses(pos) {
                return Poll::Ready(());
            }
            let along = pos.step(Direction::East);
            self.cursor = if self.size.encloses(along) {
                along
            } else {
                Pos::new(1, pos.y + 1)
            };
            if canvas.grid().is_dead_end(pos) {
                self.consider(canvas, pos);
                break;
            }
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.cursor.y as usize - 1,
            total: self.size.height as usize - 2,
        }
    }
}

/// A straight cut from a dead end to another passage.
#[derive(Clone, Copy, Debug)]
struct Breach {
    length: i32,
    meets: Pos,
}

impl Breach {
    /// The cut in `direction`, if it meets a passage of its own zone soon and leaves every
    /// passage one tile wide.
    fn plan(grid: &Grid, zones: &Zones, dead_end: Pos, direction: Direction) -> Option<Self> {
        let is_open = |pos: Pos| grid.get(pos).is_walkable();
        for length in 1..=MAX_BREACH {
            let pos = dead_end.steps(direction, length);
            if is_open(pos) || !grid.size().encloses(pos) {
                return None;
            }
            let ahead = pos.step(direction);
            let behind = pos.step(direction.opposite());
            let widens = |side| {
                is_open(pos.step(side))
                    && (is_open(behind.step(side)) || is_open(ahead) && is_open(ahead.step(side)))
            };
            let [right, left] = direction.sides();
            if widens(right) || widens(left) {
                return None;
            }
            let mut met = [ahead, pos.step(right), pos.step(left)]
                .into_iter()
                .filter(|&next| is_open(next));
            if let Some(meets) = met.clone().next() {
                let is_allowed = met.all(|next| zones.may_join(grid, dead_end, next));
                return is_allowed.then_some(Self { length, meets });
            }
        }
        None
    }
}
