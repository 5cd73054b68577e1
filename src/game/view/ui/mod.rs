//! The interface. Its unit is one pixel of its own art, drawn at a whole number of real pixels.

pub mod curtain;
pub mod hud;
pub mod menu;
pub mod notice;
pub mod pinned;
pub mod pointing;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        pointing::plugin,
        menu::plugin,
        curtain::plugin,
        hud::plugin,
        notice::plugin,
        pinned::plugin,
    ));
}
