//! Filling in corridors that lead nowhere.

use std::task::Poll;

use super::Plan;
use crate::{
    generate::{
        Observer, Operation,
        canvas::{Canvas, Progress, Work},
    },
    map::{Pos, Tile},
};

/// Walks back from each corridor's end, filling it in as far as the last turning.
#[derive(Clone, Debug)]
pub(in crate::generate) struct Trim {
    pub plan: Plan,
    corridors: usize,
}

impl Trim {
    pub fn new(plan: Plan) -> Self {
        Self {
            corridors: plan.corridor_ends.len(),
            plan,
        }
    }
}

impl Work for Trim {
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        let Some(end) = self.plan.corridor_ends.last_mut() else {
            return Poll::Ready(());
        };
        // No tile of a room is a dead end, so the walk stops there at the latest.
        if canvas.grid().is_dead_end(*end) {
            let back = end.step(canvas.grid().ways_from(*end).member(0));
            fill_in(canvas, *end);
            canvas.observer.did(Operation::Trimmed, *end);
            *end = back;
        } else {
            self.plan.corridor_ends.pop();
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.corridors - self.plan.corridor_ends.len(),
            total: self.corridors,
        }
    }
}

/// Walls up `stub`, and gives back to the earth the walls that now enclose nothing.
fn fill_in(canvas: &mut Canvas<impl Observer>, stub: Pos) {
    canvas.set(stub, Tile::Wall);
    for pos in stub.around() {
        if !pos
            .around()
            .any(|near| canvas.grid().get(near).is_walkable())
        {
            canvas.set(pos, Tile::Earth);
        }
    }
}
