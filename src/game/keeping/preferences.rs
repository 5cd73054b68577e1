//! The player's settings: loaded at the start, kept when changed, and applied.

use bevy::prelude::*;

use super::Keeper;
use crate::game::art::Art;
use crate::game::input::Order;
use crate::game::{FrameSet, platform};
use crate::storage::Settings;

pub fn plugin(app: &mut App) {
    let settings = app.world().resource::<Keeper>().library().settings();
    let is_changed = resource_changed::<Preferences>;
    app.insert_resource(Posted(settings.clone()))
        .insert_resource(Preferences(settings))
        .init_resource::<Motion>()
        .add_systems(PreUpdate, toggle_full_screen.in_set(FrameSet::Orders))
        .add_systems(
            Update,
            (
                run_motion,
                platform::follow_full_screen,
                (set_contrast, platform::set_full_screen).run_if(is_changed),
                keep.run_if(is_changed),
            )
                .chain()
                .before(FrameSet::Generate),
        );
}

/// The settings in force.
#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

/// The settings as the library was last told them.
#[derive(Resource)]
struct Posted(Settings);

/// The clock for movement that is only decoration. It stands still under reduced motion.
#[derive(Resource, Default)]
pub struct Motion {
    /// Seconds, wrapping before they lose precision.
    pub secs: f32,
    /// Whether the player has asked for less of it.
    pub is_reduced: bool,
}

fn run_motion(mut motion: ResMut<Motion>, preferences: Res<Preferences>, time: Res<Time>) {
    let is_reduced = preferences.reduced_motion;
    *motion = Motion {
        secs: if is_reduced {
            0.0
        } else {
            time.elapsed_secs_wrapped()
        },
        is_reduced,
    };
}

fn set_contrast(
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
    preferences: Res<Preferences>,
) {
    if art.has_high_contrast() != preferences.high_contrast {
        art.set_high_contrast(preferences.high_contrast, &mut images);
    }
}

fn toggle_full_screen(mut orders: MessageReader<Order>, mut preferences: ResMut<Preferences>) {
    for _ in orders
        .read()
        .filter(|&&order| order == Order::ToggleFullScreen)
    {
        preferences.full_screen ^= true;
    }
}

fn keep(mut keeper: ResMut<Keeper>, mut posted: ResMut<Posted>, preferences: Res<Preferences>) {
    if posted.0 != preferences.0 {
        keeper.library().post_settings(&posted.0, &preferences);
        posted.0.clone_from(&preferences);
        if !keeper.flush_in_background() {
            keeper.library().flush();
        }
    }
}
