//! The jumps that earlier searches of a map have made.
//!
//! Where a tile's jumps land depends on the goal only if they pass over it. So they are kept with the rectangle that
//! they looked at, and serve any search whose goal is outside it.

use super::area::{Area, pack, unpack};
use crate::{
    map::{Direction, Pos, Slot},
    search::SearchMap,
};

/// At 32 MB it stops growing.
const MOST_WORDS: usize = 1 << 23;

/// The jumps from one slot with one heading are a *note*: five words, and then the landings. As it is all in one place,
/// it takes one wait for memory.
#[derive(Clone, Debug, Default)]
pub struct Memo {
    /// For each slot, one more than where its latest note begins, or 0 if it has none. It is made with the first note.
    latest: Vec<u32>,
    notes: Vec<u32>,
}

impl Memo {
    /// The packed landings from a slot that was reached with `heading`, if they are known to hold for `goal`.
    #[inline]
    pub fn recall(&self, slot: Slot, heading: Direction, goal: Pos) -> Option<&[u32]> {
        let mut next = *self.latest.get(slot.0)?;
        loop {
            let note = &self.notes[next.checked_sub(1)? as usize..];
            let (&[earlier, way, min, max, count], landings) = note.split_first_chunk()?;
            if way == heading as u32 {
                let (min, max) = (unpack(min), unpack(max));
                return (!Area { min, max }.contains(goal)).then(|| &landings[..count as usize]);
            }
            next = earlier;
        }
    }

    /// Keeps the `landings` of scans that looked at `area` and did not have the goal in it.
    pub fn keep(
        &mut self,
        map: &SearchMap,
        slot: Slot,
        heading: Direction,
        area: Area,
        landings: &[u32],
    ) {
        if self.latest.is_empty() {
            self.latest = vec![0; map.slots()];
        }
        if self.notes.len() < MOST_WORDS {
            let earlier = std::mem::replace(&mut self.latest[slot.0], self.notes.len() as u32 + 1);
            let (min, max, count) = (pack(area.min), pack(area.max), landings.len() as u32);
            self.notes
                .extend([earlier, heading as u32, min, max, count]);
            self.notes.extend(landings);
        }
    }
}
