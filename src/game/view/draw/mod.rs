//! What is drawn in the world besides tiles and the hero.

pub mod board;
pub mod cells;
pub mod exit;
pub mod fog;
pub mod overlay;
pub mod overview;
pub mod pickups;
pub mod picture;
pub mod ribbon;
pub mod ribbon_shape;
pub mod sparks;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        board::plugin,
        cells::plugin,
        exit::plugin,
        fog::plugin,
        overlay::plugin,
        overview::plugin,
        pickups::plugin,
        ribbon::plugin,
        sparks::plugin,
    ));
}
