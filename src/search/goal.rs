//! Where a search is heading.

use super::Node;
use crate::map::{Direction, Grid, Pos, Slot};

/// The goal's tile, in a form that is quick to compare with a [`Node`].
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub(super) pos: Pos,
    slot: Slot,
    column: u32,
    /// The first and last slots of the goal's row.
    row_first: usize,
    row_last: usize,
}

impl Goal {
    /// The goal at `pos`, which must be on `grid`.
    pub fn new(grid: &Grid, pos: Pos) -> Self {
        let ends = [0, grid.size().width as i32 - 1];
        let [Slot(row_first), Slot(row_last)] = ends.map(|x| grid.slot(Pos::new(x, pos.y)));
        Self {
            pos,
            slot: grid.slot(pos),
            column: pos.x as u32,
            row_first,
            row_last,
        }
    }

    #[inline]
    pub fn is_at(&self, node: Node) -> bool {
        node.slot() == self.slot
    }

    /// Whether a `step` from `node` shortens the Manhattan distance to the goal.
    #[inline]
    pub fn is_toward(&self, node: Node, step: Direction) -> bool {
        let Slot(index) = node.slot();
        match step {
            Direction::North => index > self.row_last,
            Direction::East => node.bearing() < self.column,
            Direction::South => index < self.row_first,
            Direction::West => node.bearing() > self.column,
        }
    }
}
