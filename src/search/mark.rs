//! What a search remembers about each tile.

use crate::map::{Direction, Keys, Layer, Size};

/// Whether a tile is open or closed, and the step that reached it. It is a plain byte because
/// those start as zeroed memory, so a short search on a huge map touches little of it.
pub(super) type Mark = u8;

pub(super) const UNSEEN: Mark = 0;
pub(super) const CLOSED: Mark = 0b1000;
const OPENED: Mark = 0b0100;
const ARRIVAL: Mark = 0b0011;
/// Above this lie the keys that were brought to the parent, which may have added one.
const PARENT_KEYS_SHIFT: u8 = 4;

/// A layer of marks for each set of keys, made when the search first holds that set. A generated
/// map's keys come in one order, so it needs one layer more than it has keys.
#[derive(Clone, Debug)]
pub(super) struct Marks {
    size: Size,
    layers: [Option<Layer<Mark>>; Keys::SETS],
}

impl Marks {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            layers: Default::default(),
        }
    }

    #[inline(always)]
    pub fn holding(&mut self, keys: Keys) -> &mut Layer<Mark> {
        self.layers[usize::from(keys.bits())].get_or_insert_with(|| blank(self.size))
    }
}

#[cold]
fn blank(size: Size) -> Layer<Mark> {
    Layer::new(size)
}

#[inline]
pub(super) fn child_of(parent_keys: Keys) -> Mark {
    parent_keys.bits() << PARENT_KEYS_SHIFT
}

#[inline]
pub(super) fn parent_keys(mark: Mark) -> Keys {
    Keys::from_bits(mark >> PARENT_KEYS_SHIFT)
}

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
