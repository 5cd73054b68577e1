//! The order in which the world is stacked.

use bevy::prelude::*;

use super::point::point_of;
use crate::map::Pos;
use crate::rules::Sight;

/// The side of a tile in art pixels, which are also world units.
pub const TILE: f32 = 16.0;

/// The layers of the world, from back to front.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Terrain,
    Props,
    /// Everything above this is drawn at full strength, and tinted by `lighting` instead.
    Fog,
    Search,
    Marks,
    Thread,
    Trail,
    Exit,
    Pickups,
    Monsters,
    Ghost,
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

/// Shown along with its parent, or hidden.
pub fn visible_if(is_shown: bool) -> Visibility {
    if is_shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}

/// The tint of a sprite on `pos`. In view it keeps its own colours, however faint the lantern.
pub fn lighting(sight: Option<&Sight>, pos: Pos) -> Color {
    match sight {
        Some(sight) if !sight.is_seen(pos) => Color::NONE,
        Some(sight) if !sight.is_visible(pos) => Color::srgb(0.6, 0.65, 0.8),
        _ => Color::WHITE,
    }
}
