//! The dungeon: rooms and corridors grown outward from the centre, each from a wall of another.

mod doorway;
mod ground;
mod growth;
mod rect;
mod shortcuts;
mod stairs;
mod trim;
mod untried;

pub(super) use growth::Growth;
pub(super) use shortcuts::Shortcuts;
pub(super) use stairs::Stairs;
pub(super) use trim::Trim;

use super::{Observer, canvas::Canvas};
use crate::map::{Pos, Tile};

use rect::Rect;

/// What has been built, oldest first, for the later stages to work from.
#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    /// The floor of each room.
    rooms: Vec<Rect>,
    /// The far end of each corridor.
    corridor_ends: Vec<Pos>,
    /// The number of floor and corridor tiles dug.
    dug: usize,
}

/// Fills `floor` with `tile`, and turns any earth round it to wall.
fn dig_and_wall(canvas: &mut Canvas<impl Observer>, floor: Rect, tile: Tile) {
    for pos in floor.grown().positions() {
        if floor.contains(pos) {
            canvas.set(pos, tile);
        } else if canvas.grid().get(pos) == Tile::Earth {
            canvas.set(pos, Tile::Wall);
        }
    }
}
