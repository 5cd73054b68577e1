//! Moves the player: by hand, by running and by travelling, all through [`Turns::apply`].

pub mod autopilot;
pub mod flinch;
pub mod ghost;
pub mod help;
pub mod hero;
pub mod pace;
pub mod passages;
pub mod steering;
pub mod tracing;

use bevy::prelude::*;

use self::autopilot::Autopilot;
use crate::game::base::{
    FrameSet, Intent, LevelScopeAppExt, Place, Press, Shortcut, Shortcuts, not_paused,
};

/// Turns steering into actions, and animates the hero who carries them out.
pub struct PlayerMovementPlugin;

impl Plugin for PlayerMovementPlugin {
    fn build(&self, app: &mut App) {
        let explore = [Press::Bound("explore"), Press::Pad(GamepadButton::South)];
        Shortcuts::add(
            app,
            [Shortcut::new(
                "explore",
                &explore,
                Place::Play,
                Intent::system(autopilot::toggle_exploring),
            )],
        );
        app.init_level_resource::<steering::HeldDirections>()
            .init_level_resource::<Autopilot>()
            .init_level_resource::<passages::Passages>()
            .init_level_resource::<tracing::Tracing>()
            .add_systems(Update, passages::show_cues.in_set(FrameSet::DescribeMode))
            .add_plugins(ghost::plugin)
            .add_observer(hero::spawn_hero)
            .add_systems(
                Update,
                (
                    tracing::trace,
                    steering::steer,
                    passages::steer,
                    (autopilot::plan_travel, autopilot::drive).run_if(not_paused),
                )
                    .chain()
                    .in_set(FrameSet::Act),
            )
            .add_systems(Update, hero::walk_hero.in_set(FrameSet::Animate))
            .add_systems(Update, hero::draw_hero.in_set(FrameSet::Draw));
    }
}
