//! Moves the player: by hand, by running and by travelling, all through [`Turns::apply`].

mod autopilot;
mod hero;
mod steering;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use self::autopilot::{Autopilot, Pace};
pub use self::hero::{Hero, catch_up};
use super::FrameSet;
use super::generation::{CurrentMap, TileChanged};
use super::level_scope::LevelScopeAppExt;
use super::ui::menu::not_paused;
use crate::rules::{Action, Event, Level};

/// Turns steering into actions, and animates the hero who carries them out.
pub struct PlayerMovementPlugin;

impl Plugin for PlayerMovementPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Happened>()
            .init_level_resource::<steering::HeldDirections>()
            .init_level_resource::<Autopilot>()
            .add_observer(hero::spawn_hero)
            .add_systems(
                Update,
                (
                    steering::steer,
                    (autopilot::plan_travel, autopilot::drive).run_if(not_paused),
                )
                    .chain()
                    .in_set(FrameSet::Act),
            )
            .add_systems(Update, hero::walk_hero.in_set(FrameSet::Animate))
            .add_systems(Update, hero::draw_hero.in_set(FrameSet::Draw));
    }
}

/// What the rules made of an action.
#[derive(Message, Clone, Copy)]
pub struct Happened(pub Event);

/// The one door from the engine into the rules.
#[derive(SystemParam)]
pub struct Turns<'w, 's> {
    map: ResMut<'w, CurrentMap>,
    happenings: MessageWriter<'w, Happened>,
    changes: MessageWriter<'w, TileChanged>,
    events: Local<'s, Vec<Event>>,
}

impl Turns<'_, '_> {
    /// The level, while it is ready and unfinished.
    pub fn level(&self) -> Option<&Level> {
        self.map.level().filter(|level| !level.is_finished())
    }

    /// The map that the actions apply to.
    pub fn map(&self) -> &CurrentMap {
        &self.map
    }

    /// Carries out `action` at once. Animation catches up afterwards, and never affects the rules.
    pub fn apply(&mut self, action: Action) {
        let Some(level) = self.map.level_mut() else {
            return;
        };
        level.apply(action, &mut self.events);
        for event in self.events.drain(..) {
            if let Event::Moved { from, to } = event {
                self.changes.write_batch([from, to].map(TileChanged));
            }
            self.happenings.write(Happened(event));
        }
    }
}
