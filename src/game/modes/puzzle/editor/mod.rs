//! The editor's screen. [`crate::modes::puzzle::Editor`] is the model; this points it, shows it and keeps its work.

pub mod bench;
pub mod desk;
pub mod hands;
pub mod pages;

use bevy::prelude::*;

pub use self::bench::{Bench, editing, editing_what_is_played};
use crate::game::base::{Exhibit, FrameSet};

pub fn plugin(app: &mut App) {
    let is_open = || |exhibit: Res<Exhibit>| exhibit.get::<bench::Plan>().is_some();
    app.add_plugins((bench::plugin, hands::plugin))
        .add_systems(
            Update,
            (hands::point, hands::steer, bench::publish)
                .chain()
                .run_if(is_open())
                .in_set(FrameSet::Act),
        )
        .add_systems(
            Update,
            desk::describe
                .run_if(is_open())
                .in_set(FrameSet::DescribeMode),
        );
}
