//! One door to whichever mode is being played.

use super::descent::{MonsterState, Phase, Run};
use super::endless::Journey;
use super::{Action, Event, Level, Travel, run_onward};
use crate::map::{Direction, Pos};

/// A game in progress.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one game")]
pub enum Game {
    /// One level, with nothing in it but keys.
    Maze(Level),
    /// A run down through many floors.
    Descent(Run),
    /// A walk from beacon to beacon through a maze with no border.
    Endless(Journey),
}

impl Game {
    /// The level: the maze, the floor that a run is on, or the window on the endless world.
    pub fn level(&self) -> &Level {
        match self {
            Self::Maze(level) => level,
            Self::Descent(run) => run.level(),
            Self::Endless(journey) => journey.level(),
        }
    }

    /// The level, if it is the whole game.
    pub fn maze(&self) -> Option<&Level> {
        match self {
            Self::Maze(level) => Some(level),
            _ => None,
        }
    }

    /// The run, if this is Descent.
    pub fn run(&self) -> Option<&Run> {
        match self {
            Self::Descent(run) => Some(run),
            _ => None,
        }
    }

    /// The journey, if this is Endless.
    pub fn journey(&self) -> Option<&Journey> {
        match self {
            Self::Endless(journey) => Some(journey),
            _ => None,
        }
    }

    /// Carries out `action` and adds what came of it to `events`.
    pub fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        match self {
            Self::Maze(level) => level.apply(action, events),
            Self::Descent(run) => run.apply(action, events),
            Self::Endless(journey) => journey.apply(action, events),
        }
    }

    /// Whether the player can move: not at the exit, between floors, dead or in the dark.
    pub fn takes_moves(&self) -> bool {
        match self {
            Self::Maze(level) => !level.is_finished(),
            Self::Descent(run) => run.phase() == Phase::Playing,
            Self::Endless(journey) => !journey.is_over(),
        }
    }

    /// The steps or turns taken since the game began.
    pub fn turns(&self) -> u32 {
        match self {
            Self::Maze(level) => level.trail().steps(),
            Self::Descent(run) => run.turns(),
            Self::Endless(journey) => journey.steps(),
        }
    }

    /// Whether there is fog, and an end to what it hides.
    pub fn can_be_explored(&self) -> bool {
        self.level().sight().is_some() && self.journey().is_none()
    }

    /// Whether a monster that is not sound asleep is in view.
    pub fn is_in_danger(&self) -> bool {
        self.run().is_some_and(|run| {
            run.visible_monsters()
                .any(|monster| monster.state != MonsterState::Asleep)
        })
    }

    /// The oil that calling the thread would burn now.
    pub fn thread_cost(&self) -> u32 {
        let unpaid = self.run().filter(|run| !run.level().is_assisted());
        unpaid.map_or(0, |run| run.hero().thread_cost().min(run.hero().oil()))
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
