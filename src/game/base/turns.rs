//! The one door from the engine into the rules.

use std::ops::ControlFlow;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{
    Clock, GameEvent, LevelCleared, LevelReady, MapShifted, Menus, Purpose, Session, TileChanged,
};
use crate::map::{Direction, Pos};
use crate::rules::{Action, Event, Level, Rules};

/// Applies actions, and tells the rest of the game what came of them.
#[derive(SystemParam)]
pub struct Turns<'w, 's> {
    session: ResMut<'w, Session>,
    told: MessageWriter<'w, GameEvent>,
    changes: MessageWriter<'w, TileChanged>,
    shifts: MessageWriter<'w, MapShifted>,
    commands: Commands<'w, 's>,
    /// The time that each action is recorded at.
    pub clock: ResMut<'w, Clock>,
    events: Local<'s, Vec<Event>>,
}

impl Turns<'_, '_> {
    /// The game, while the player can move in it.
    pub fn game(&self) -> Option<&dyn Rules> {
        self.session.live_game()
    }

    /// The level, while the player can move in it.
    pub fn level(&self) -> Option<&Level> {
        self.game().map(Rules::level)
    }

    /// Whether the player's input should move the hero: not in a menu, nor over a replay.
    pub fn heeds_player(&self, menus: &Menus) -> bool {
        menus.top().is_none() && self.session.purpose == Purpose::Play
    }

    /// What the actions apply to.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Carries out `action` at once. Animation catches up afterwards, and never affects the rules.
    pub fn apply(&mut self, action: Action) {
        self.events.clear();
        self.session
            .apply(action, self.clock.millis(), &mut self.events);
        for event in &*self.events {
            match *event {
                Event::Moved { from, to } => {
                    _ = self.changes.write_batch([from, to].map(TileChanged))
                }
                Event::DoorOpened(at) | Event::LockOpened { at, .. } => {
                    _ = self.changes.write(TileChanged(at))
                }
                Event::Dug(at) => _ = self.changes.write_batch(at.around().map(TileChanged)),
                Event::NewLevel(_) => {
                    self.commands.trigger(LevelCleared);
                    self.commands.trigger(LevelReady);
                }
                Event::Shifted { .. } => _ = self.shifts.write(MapShifted),
                _ => {}
            }
            self.told.write(GameEvent(event.clone()));
        }
    }

    /// Takes a step on the player's behalf: never a blow. Breaks if they should now take over.
    pub fn walk(&mut self, direction: Direction) -> ControlFlow<()> {
        if self.game().is_none_or(|game| game.would_attack(direction)) {
            return ControlFlow::Break(());
        }
        self.apply(Action::Step(direction));
        self.carry_on()
    }

    /// The same for the step to `pos`, which must be next to the player.
    pub fn walk_to(&mut self, pos: Pos) -> ControlFlow<()> {
        match self.level().and_then(|level| level.action_to(pos)) {
            Some(Action::Step(direction)) => self.walk(direction),
            Some(action) => {
                self.apply(action);
                self.carry_on()
            }
            None => ControlFlow::Break(()),
        }
    }

    /// What came of the last action.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether the last action led to something that the player should see.
    pub fn is_interrupted(&self) -> bool {
        self.events.iter().any(|event| event.interrupts())
    }

    /// Breaks if it did, or if it was a bump.
    pub fn carry_on(&self) -> ControlFlow<()> {
        if self.is_interrupted() || matches!(self.events.first(), Some(Event::Bumped(_))) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
