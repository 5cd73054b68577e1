//! One door to whichever mode is being played.

use super::{Action, Event, Level, Travel, descent::Run, run_onward};
use crate::map::{Direction, Pos};

/// A game in progress.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one game")]
pub enum Game {
    /// One level, with nothing in it but keys.
    Maze(Level),
    /// A run down through many floors.
    Descent(Run),
}

impl Game {
    /// The level, or the floor that the run is on.
    pub fn level(&self) -> &Level {
        match self {
            Self::Maze(level) => level,
            Self::Descent(run) => run.level(),
        }
    }

    /// The run, if this is Descent.
    pub fn run(&self) -> Option<&Run> {
        match self {
            Self::Maze(_) => None,
            Self::Descent(run) => Some(run),
        }
    }

    /// Carries out `action` and adds what came of it to `events`.
    pub fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        match self {
            Self::Maze(level) => level.apply(action, events),
            Self::Descent(run) => run.apply(action, events),
        }
    }

    /// Whether a step that way would be a blow. Nothing that walks for the player should take it.
    pub fn would_attack(&self, direction: Direction) -> bool {
        let next = self.level().player().step(direction);
        self.run().is_some_and(|run| run.monster_at(next).is_some())
    }

    /// Like [`run_onward`], but also stops on or beside an item, and before a monster.
    pub fn run_onward(&self, heading: Direction) -> Option<Direction> {
        let here = self.level().player();
        let onward = run_onward(self.level(), heading)?;
        let is_by_item = self.run().is_some_and(|run| {
            let passing = onward.sides().map(|side| here.step(side));
            run.has_just_picked_up() || passing.iter().any(|&pos| run.item_at(pos).is_some())
        });
        (!is_by_item && !self.would_attack(onward)).then_some(onward)
    }

    /// Starts planning a walk to `goal` over known ground, clear of known monsters if it can be.
    pub fn travel_to(&self, goal: Pos) -> Travel {
        Travel::new(self.level(), goal, self.hazards())
    }

    pub(super) fn hazards(&self) -> Vec<Pos> {
        self.run().map(Run::hazards).unwrap_or_default()
    }
}
