//! What is drawn in the world besides tiles and the hero, and the order it is stacked in.

mod exit;
mod overview;
pub mod picture;
pub mod ribbon;
mod ribbon_shape;

use bevy::prelude::*;

use super::art::TILE;
use super::camera::point_of;
use crate::map::Pos;

pub fn plugin(app: &mut App) {
    app.add_plugins((exit::plugin, overview::plugin, ribbon::plugin));
}

/// The layers of the world, from back to front.
#[derive(Clone, Copy)]
pub enum Depth {
    Terrain,
    Props,
    Wash,
    Thread,
    Trail,
    Exit,
    Hero,
    Pointer,
}

impl Depth {
    /// The world transform of a point on the map. Map rows count downward and world `y` upward.
    pub fn at(self, point: Vec2) -> Transform {
        Transform::from_xyz(point.x * TILE, -point.y * TILE, f32::from(self as u8))
    }

    pub fn at_tile(self, pos: Pos) -> Transform {
        self.at(point_of(pos))
    }
}
