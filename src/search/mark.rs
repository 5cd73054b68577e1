//! What a search remembers about each tile.

use crate::map::Direction;

/// Whether a tile is open or closed, and the step that reached it. It is a plain byte because
/// those start as zeroed memory, so a short search on a huge map touches little of it.
pub(super) type Mark = u8;

pub(super) const UNSEEN: Mark = 0;
pub(super) const CLOSED: Mark = 0b1000;
const OPENED: Mark = 0b0100;
const ARRIVAL: Mark = 0b0011;

#[inline]
pub(super) fn opened_by(step: Direction) -> Mark {
    OPENED | step as Mark
}

#[inline]
pub(super) fn is_closed(mark: Mark) -> bool {
    mark & CLOSED != 0
}

/// The step that reached the tile from its parent.
#[inline]
pub(super) fn arrival(mark: Mark) -> Direction {
    Direction::ALL[usize::from(mark & ARRIVAL)]
}
