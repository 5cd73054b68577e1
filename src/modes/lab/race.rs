//! Searches that take their steps together.

use super::{
    pane::Pane,
    timeline::{Process, Tick},
};
use crate::map::Grid;

/// In one step, each search that has not finished takes one of its own.
#[derive(Clone)]
pub(super) struct Race {
    pub panes: Vec<Pane>,
    /// The pane that has yet to take the present step.
    turn: usize,
}

impl Race {
    pub fn new(panes: Vec<Pane>) -> Self {
        Self { panes, turn: 0 }
    }
}

impl Process for Race {
    fn tick(&mut self, grid: &Grid) -> Tick {
        if self.panes[self.turn].tick(grid) == Tick::Busy {
            return Tick::Busy;
        }
        self.turn = (self.turn + 1) % self.panes.len();
        if self.turn > 0 {
            Tick::Busy
        } else if self.panes.iter().all(|pane| pane.is_over()) {
            Tick::Finished
        } else {
            Tick::Stepped
        }
    }

    fn skip(&mut self, steps: usize) -> usize {
        if self.turn > 0 || !self.panes.iter().all(Pane::can_skip) {
            return 0;
        }
        let taken = self.panes.iter_mut().map(|pane| pane.skip(steps));
        taken.max().unwrap_or(0)
    }

    fn restarted(&self, grid: &Grid) -> Self {
        Self {
            panes: self.panes.iter().map(|pane| pane.restarted(grid)).collect(),
            turn: 0,
        }
    }
}
