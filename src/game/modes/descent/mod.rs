//! What Descent adds to the screen. Its movement, tiles, fog and thread are every game's.

mod aiming;
mod controls;
mod flights;
mod ground;
pub mod hud;
mod look;
mod marks;
pub mod monsters;
pub mod pages;
pub mod reactions;
mod shop;

use bevy::prelude::*;

use crate::game::base::FrameSet;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        aiming::plugin,
        controls::plugin,
        flights::plugin,
        hud::plugin,
        monsters::plugin,
        pages::plugin,
        reactions::plugin,
        shop::plugin,
    ))
    .add_systems(
        Update,
        (
            ground::lay_ground,
            ground::lay_items,
            marks::lay_marks,
            marks::show_next_moves,
        )
            .chain()
            .in_set(FrameSet::DescribeMode),
    );
}
