//! What is drawn in the world besides tiles and the hero.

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
        exit::plugin,
        fog::plugin,
        overlay::plugin,
        overview::plugin,
        pickups::plugin,
        ribbon::plugin,
        sparks::plugin,
    ));
}
