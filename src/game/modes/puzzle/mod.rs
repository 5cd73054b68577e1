//! What Puzzles adds to the screen. The Daily's puzzles are played with the same parts.

pub mod advice;
pub mod animation;

pub mod campaign;
pub mod editor;
pub mod files;
pub mod finale;
pub mod form;
pub mod hud;
pub mod look;
pub mod omens;
pub mod overworld;
pub mod pages;
pub mod route;
pub mod scene;
pub mod wanted;
pub mod wash;

use bevy::prelude::*;

use crate::game::base::{FrameSet, ModeScreens};
use crate::modes::puzzle::Puzzles;

pub fn plugin(app: &mut App) {
    ModeScreens {
        title: Some(pages::title),
        next: Some(pages::next_level),
        pause: Some(pages::pause),
        ending: Some(pages::ending),
        controls: Some(pages::controls),
        records: Some(campaign::records),
        open_file: Some(files::open),
    }
    .add(app, &Puzzles);
    app.add_plugins((
        animation::plugin,
        advice::plugin,
        omens::plugin,
        hud::plugin,
    ))
    .add_plugins((
        overworld::plugin,
        campaign::plugin,
        finale::plugin,
        editor::plugin,
        form::plugin,
        pages::plugin,
    ))
    .add_systems(
        Update,
        (scene::draw, omens::draw, advice::draw)
            .chain()
            .in_set(FrameSet::DescribeMode),
    );
}
