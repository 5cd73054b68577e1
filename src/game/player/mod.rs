//! Moves the player: by hand, by running and by travelling, all through [`Turns::apply`].

mod autopilot;
mod flinch;
mod ghost;
mod hero;
mod pace;
mod steering;
mod turns;

use bevy::prelude::*;

pub use self::autopilot::Autopilot;
pub use self::flinch::Flinch;
pub use self::ghost::Ghost;
pub use self::hero::{Hero, catch_up};
pub use self::pace::Pace;
pub use self::turns::{Happened, Turns};
use super::FrameSet;
use super::level_scope::LevelScopeAppExt;
use super::ui::menu::not_paused;

/// Turns steering into actions, and animates the hero who carries them out.
pub struct PlayerMovementPlugin;

impl Plugin for PlayerMovementPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Happened>()
            .init_level_resource::<steering::HeldDirections>()
            .init_level_resource::<Autopilot>()
            .add_plugins(ghost::plugin)
            .add_observer(hero::spawn_hero)
            .add_systems(
                Update,
                (
                    steering::steer,
                    steering::take_orders,
                    (autopilot::plan_travel, autopilot::drive).run_if(not_paused),
                )
                    .chain()
                    .in_set(FrameSet::Act),
            )
            .add_systems(Update, hero::walk_hero.in_set(FrameSet::Animate))
            .add_systems(Update, hero::draw_hero.in_set(FrameSet::Draw));
    }
}
