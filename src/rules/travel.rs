//! Planning a walk to a tile that the player has pointed at.

use std::task::Poll;

use super::Level;
use crate::map::Pos;
use crate::search::{PlanSearch, Route};

/// A* over the ground that the player knows. It never crosses an exit on the way.
#[derive(Clone, Debug)]
pub struct Travel {
    search: PlanSearch,
    goal: Pos,
    exits: Vec<Pos>,
    /// Tiles to keep off, unless there is no other way.
    hazards: Vec<Pos>,
}

impl Travel {
    pub(super) fn new(level: &Level, goal: Pos, exits: Vec<Pos>, hazards: Vec<Pos>) -> Self {
        Self {
            search: level.search_to(goal),
            goal,
            exits,
            hazards,
        }
    }

    /// Does up to `budget` units of work on the level that the plan began with. The answer is
    /// `None` if the player knows no way there.
    pub fn advance(&mut self, level: &Level, budget: usize) -> Poll<Option<Route>> {
        let is_clear = |pos| !self.exits.contains(&pos) && !self.hazards.contains(&pos);
        let is_allowed = |pos| level.is_known(pos) && (pos == self.goal || is_clear(pos));
        let answer = self
            .search
            .advance_within(level.grid(), is_allowed, budget, &mut ());
        if answer == Poll::Ready(None) && !self.hazards.is_empty() {
            *self = Self::new(level, self.goal, self.exits.clone(), Vec::new());
            return Poll::Pending;
        }
        answer
    }
}
