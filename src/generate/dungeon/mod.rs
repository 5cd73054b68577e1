//! The dungeon: rooms and corridors grown outward from the centre, each from a wall of another.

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
use crate::map::{Direction, Pos, Tile};
use ground::Ground;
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

/// A wall tile where a door might go, and the way that the door would lead.
#[derive(Clone, Copy, Debug)]
struct Doorway {
    pos: Pos,
    outward: Direction,
}

impl Doorway {
    /// Whether it is still a wall between two walls, which also keeps it from beside a door.
    #[inline]
    fn is_usable(self, ground: &Ground) -> bool {
        let [right, left] = self.outward.sides();
        ground.is_wall(self.pos)
            & ground.is_wall(self.pos.step(right))
            & ground.is_wall(self.pos.step(left))
    }

    /// The position `depth` tiles out from the doorway.
    fn beyond(self, depth: i32) -> Pos {
        self.pos.steps(self.outward, depth)
    }

    /// A floor that starts just past the doorway, with `to_the_left` of its width on that hand.
    #[inline]
    fn floor_beyond(self, width: i32, depth: i32, to_the_left: i32) -> Rect {
        let [right, left] = self.outward.sides();
        let near_left = self.beyond(1).steps(left, to_the_left);
        Rect::spanning(
            near_left,
            near_left
                .steps(self.outward, depth - 1)
                .steps(right, width - 1),
        )
    }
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
