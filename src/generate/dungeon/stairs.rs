//! Placing the entrance and the exit far apart on foot.

use std::task::Poll;

use super::Plan;
use crate::{
    generate::{
        Observer,
        canvas::{Canvas, GLANCE, Progress, Work},
    },
    map::{Grid, Pos, Tile},
    search::Flood,
};

/// Two floods. The entrance is the room floor furthest from the first room, and the exit is the
/// room floor furthest from the entrance.
#[derive(Clone, Debug)]
pub(in crate::generate) struct Stairs {
    pub plan: Plan,
    flood: Flood,
    furthest: Pos,
    entrance: Option<Pos>,
    progress: Progress,
}

impl Stairs {
    pub fn new(plan: Plan, grid: &Grid) -> Self {
        let start = plan.rooms[0].centre();
        Self {
            flood: Flood::new(grid, start),
            furthest: start,
            entrance: None,
            progress: Progress {
                done: 0,
                total: 2 * plan.dug,
            },
            plan,
        }
    }

    fn end_flood(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        let Some(entrance) = self.entrance else {
            self.entrance = Some(self.furthest);
            self.flood = Flood::new(canvas.grid(), self.furthest);
            return Poll::Pending;
        };
        (canvas.map.entrance, canvas.map.exit) = (entrance, self.furthest);
        canvas.mark_ends();
        Poll::Ready(())
    }
}

impl Work for Stairs {
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        for _ in 0..GLANCE {
            let Some((pos, _)) = self.flood.spread(canvas.grid()) else {
                return self.end_flood(canvas);
            };
            self.progress.done += 1;
            if canvas.grid().get(pos) == Tile::Floor {
                self.furthest = pos;
            }
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        self.progress
    }
}
