//! Auto-explore.

use super::hindsight::{best_way, borders_the_unknown};
use super::{Level, Rules};
use crate::map::{Direction, Pos};
use crate::search::Scout;

/// The next step of auto-explore, and what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exploration {
    /// Toward an item, a key or unseen ground.
    Seeking(Direction),
    /// Toward the exit, because nothing else can be reached safely.
    Leaving(Direction),
}

/// Explores using only what the player has seen. It plans once for each goal, not for each step.
///
/// It leaves alone the treasure of a sleeping troll: that risk is the player's to take.
#[derive(Clone, Debug)]
pub struct Explorer {
    scout: Scout,
    /// Goal first.
    path: Vec<Pos>,
}

impl Explorer {
    /// An explorer for this level. A new floor needs a new one.
    pub fn new(level: &Level) -> Self {
        Self {
            scout: Scout::new(level.grid().size()),
            path: Vec::new(),
        }
    }

    /// Whether there is nothing left to see or take, even past a monster, a lock or the exit.
    pub fn has_found_all(&mut self, game: &dyn Rules) -> bool {
        let level = game.level();
        let is_ground = |pos| level.is_known(pos) && level.grid().get(pos).is_walkable();
        let is_wanted = |pos| game.has_prize_at(pos) || borders_the_unknown(level, pos);
        self.scout
            .nearest(level.player(), is_ground, is_wanted)
            .is_none()
    }

    /// The step to take now, or `None` if there is nowhere to go that is clear of monsters. While
    /// one that is awake is in view, every step is the player's to choose.
    pub fn next_step(&mut self, game: &dyn Rules) -> Option<Exploration> {
        if game.is_in_danger() {
            return None;
        }
        let level = game.level();
        let (here, exit) = (level.player(), level.map().exit);
        let hazards = game.hazards();
        let is_open = |pos| {
            level.is_known(pos)
                && level.grid().get(pos).admits(level.keys())
                && !hazards.contains(&pos)
        };
        let has_prize = |pos| game.has_prize_at(pos);
        let is_wanted = |pos| has_prize(pos) || borders_the_unknown(level, pos);

        let is_on_course = self
            .path
            .first()
            .is_some_and(|&goal| goal == exit || is_wanted(goal))
            && self
                .path
                .last()
                .is_some_and(|&next| here.distance(next) == 1 && is_open(next));
        if !is_on_course {
            let short_of_exit = |pos| pos != exit && is_open(pos);
            let mut lit = level.sight().into_iter().flat_map(|sight| sight.visible());
            // What is in view comes first, or it would be left for a long walk back.
            let is_in_view = |pos: Pos| short_of_exit(pos) && here.distance(pos) <= PRIZE_RANGE;
            self.path = lit
                .any(has_prize)
                .then(|| self.nearest(level, is_in_view, has_prize))
                .flatten()
                .or_else(|| self.nearest(level, short_of_exit, is_wanted))
                .or_else(|| self.nearest(level, is_open, |pos| pos == exit))
                .unwrap_or_default();
        }
        let is_leaving = self.path.first() == Some(&exit);
        let step = here.direction_to(self.path.pop()?)?;
        Some(if is_leaving {
            Exploration::Leaving(step)
        } else {
            Exploration::Seeking(step)
        })
    }

    /// As [`Scout::nearest`] from the player, but by cost on terrain.
    fn nearest(
        &mut self,
        level: &Level,
        is_open: impl Fn(Pos) -> bool,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let here = level.player();
        if !level.counts_cost() {
            return self.scout.nearest(here, is_open, is_goal);
        }
        let way = best_way(
            level,
            here,
            is_open,
            |_| 0,
            |pos| pos != here && is_goal(pos),
        );
        (!way.is_empty()).then_some(way)
    }
}

/// Bounds the search for a prize that is in view but may be out of reach.
const PRIZE_RANGE: u32 = 12;
