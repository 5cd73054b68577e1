//! What is heard: short sounds, music, and a guide for those who cannot see the map.

mod effects;
mod guide;
mod music;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((effects::plugin, guide::plugin, music::plugin));
}
