//! Points: positions in tiles, whole at a tile's centre, with `y` growing downward.

use bevy::prelude::*;

use crate::map::{Direction, Pos};

/// The point at the centre of a tile.
pub fn point_of(pos: Pos) -> Vec2 {
    IVec2::new(pos.x, pos.y).as_vec2()
}

/// The tile that a point lies on.
pub fn tile_of(point: Vec2) -> Pos {
    Pos::new(point.x.round() as i32, point.y.round() as i32)
}

/// One step that way, in tiles.
pub fn unit(direction: Direction) -> Vec2 {
    IVec2::from(direction.delta()).as_vec2()
}
