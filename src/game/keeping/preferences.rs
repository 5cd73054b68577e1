//! The player's settings: loaded at the start, kept when changed, and applied.

use bevy::prelude::*;

use super::Keeper;
use crate::game::art::Art;
use crate::game::input::Order;
use crate::game::{FrameSet, platform};
use crate::storage::Settings;

pub fn plugin(app: &mut App) {
    let settings = app
        .world_mut()
        .resource_mut::<Keeper>()
        .library()
        .settings();
    let is_changed = resource_changed::<Preferences>;
    app.insert_resource(Preferences(settings))
        .init_resource::<Motion>()
        .add_systems(PreUpdate, toggle_full_screen.in_set(FrameSet::Orders))
        .add_systems(
            Update,
            (
                run_motion,
                (set_contrast, platform::set_full_screen).run_if(is_changed),
                keep.run_if(is_changed.and_eager(not(resource_added::<Preferences>))),
            )
                .before(FrameSet::Generate),
        );
}

/// The settings in force.
#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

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

fn keep(mut keeper: ResMut<Keeper>, preferences: Res<Preferences>) {
    let settings = preferences.0.clone();
    keeper.write(move |library| library.save_settings(&settings));
}
