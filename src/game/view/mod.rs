//! Everything that is seen and heard. It reads `base`, and knows no mode.

pub mod art;
pub mod audio;
pub mod camera;
pub mod depth;
pub mod draw;
pub mod layout;
pub mod point;
pub mod reader;
pub mod theme;
pub mod ui;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        layout::plugin,
        camera::plugin,
        draw::plugin,
        ui::plugin,
        audio::plugin,
        reader::plugin,
    ));
}
