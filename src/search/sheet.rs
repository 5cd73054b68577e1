//! The marks of a whole map, which are read from its tiles as a search comes to them.

use super::mark::Mark;
use crate::map::{Grid, Keys, Slot, Tile};

/// How many tiles are read at once. More would waste work on a short search, and fewer would
/// interrupt a long one more often.
const RUN_LENGTH: usize = 256;

/// A sheet for each set of keys, made when the search first holds that set. A generated map's keys
/// come in one order, so it needs one sheet more than it has keys.
///
/// They are plain bytes because those start as zeroed memory, so a short search on a huge map
/// touches little of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Sheets([Vec<u8>; Keys::SETS]);

impl Sheets {
    /// The sheet for a walker on `grid` who holds `keys`.
    #[inline]
    pub fn holding<'a>(&'a mut self, grid: &'a Grid, keys: Keys) -> Sheet<'a> {
        let tiles = grid.as_slice();
        let marks = &mut self.0[usize::from(keys.bits())];
        if marks.is_empty() {
            *marks = vec![Mark::BLANK.0; tiles.len()];
        }
        Sheet { marks, tiles, keys }
    }
}

/// A mark for each slot of a grid. It only borrows them, so a loop can keep it in registers.
pub(super) struct Sheet<'a> {
    marks: &'a mut [u8],
    tiles: &'a [Tile],
    pub keys: Keys,
}

impl Sheet<'_> {
    /// The mark at `slot`, which is never blank.
    #[inline(always)]
    pub fn look_at(&mut self, slot: Slot) -> Mark {
        match self.get(slot) {
            Mark::BLANK => read_run(self.marks, self.tiles, self.keys, slot),
            mark => mark,
        }
    }

    /// The mark at `slot`, which is blank unless it or one near it has been looked at.
    #[inline(always)]
    pub fn get(&self, Slot(index): Slot) -> Mark {
        Mark(self.marks[index])
    }

    /// Changes the mark at `slot`, which must have been looked at.
    #[inline(always)]
    pub fn set(&mut self, Slot(index): Slot, mark: Mark) {
        self.marks[index] = mark.0;
    }
}

/// Fills in the run of marks that holds the slot, and returns the slot's own. As a method, it would
/// force the sheet out of registers.
#[cold]
#[inline(never)]
fn read_run(marks: &mut [u8], tiles: &[Tile], keys: Keys, Slot(index): Slot) -> Mark {
    let start = index - index % RUN_LENGTH;
    let run = start..tiles.len().min(start + RUN_LENGTH);
    for (mark, &tile) in marks[run.clone()].iter_mut().zip(&tiles[run]) {
        *mark = Mark::unreached(tile, keys).0;
    }
    Mark(marks[index])
}
