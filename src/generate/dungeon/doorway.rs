//! Where a door might go.

use super::{ground::Ground, rect::Rect};
use crate::map::{Direction, Pos};

/// A wall tile where a door might go, and the way that the door would lead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Doorway {
    pub pos: Pos,
    pub outward: Direction,
}

impl Doorway {
    /// Whether it is still a wall between two walls, which also keeps it from beside a door.
    #[inline]
    pub fn is_usable(self, ground: &Ground) -> bool {
        let [right, left] = self.outward.sides();
        ground.is_wall(self.pos)
            & ground.is_wall(self.pos.step(right))
            & ground.is_wall(self.pos.step(left))
    }

    /// The position `depth` tiles out from the doorway.
    pub fn beyond(self, depth: i32) -> Pos {
        self.pos.steps(self.outward, depth)
    }

    /// A floor that starts just past the doorway, with `to_the_left` of its width on that hand.
    #[inline]
    pub fn floor_beyond(self, width: i32, depth: i32, to_the_left: i32) -> Rect {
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

impl Rect {
    /// Every tile of the walls round this floor, except the corners.
    pub fn doorways(self) -> impl Iterator<Item = Doorway> {
        let (min, max) = self.corners();
        let doorway = |x, y, outward| Doorway {
            pos: Pos::new(x, y),
            outward,
        };
        let level = (min.x..=max.x).flat_map(move |x| {
            [
                doorway(x, min.y - 1, Direction::North),
                doorway(x, max.y + 1, Direction::South),
            ]
        });
        let upright = (min.y..=max.y).flat_map(move |y| {
            [
                doorway(min.x - 1, y, Direction::West),
                doorway(max.x + 1, y, Direction::East),
            ]
        });
        level.chain(upright)
    }
}
