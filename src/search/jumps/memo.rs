//! The jumps that earlier searches of a map have made.
//!
//! Where a tile's jumps land depends on the goal only if they pass over it. So they are kept with the rectangle that
//! they looked at, and serve any search whose goal is outside it.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
    ops::Range,
};

use super::scan::{Area, Landing};
use crate::map::{Direction, Pos, Slot};

/// With this many landings it takes some tens of megabytes, and stops growing.
const MOST_LANDINGS: usize = 1 << 20;

/// The keys are slots, which need only be spread out. The standard hasher would take longer than the scans.
#[derive(Default)]
struct Spread(u64);

impl Hasher for Spread {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u32(&mut self, number: u32) {
        self.0 = (self.0 ^ u64::from(number)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}

#[derive(Clone, Debug, Default)]
pub struct Memo {
    known: HashMap<u32, (Area, Range<u32>), BuildHasherDefault<Spread>>,
    landings: Vec<Landing>,
}

fn key(Slot(index): Slot, heading: Direction) -> u32 {
    4 * index as u32 + heading as u32
}

impl Memo {
    /// The landings from a slot that was reached with `heading`, if they are known to hold for `goal`.
    #[inline]
    pub fn recall(&self, slot: Slot, heading: Direction, goal: Pos) -> Option<&[Landing]> {
        let (area, Range { start, end }) = self.known.get(&key(slot, heading))?;
        (!area.contains(goal)).then(|| &self.landings[*start as usize..*end as usize])
    }

    /// Keeps the `landings` of scans that looked at `area` and did not have the goal in it.
    pub fn keep(&mut self, slot: Slot, heading: Direction, area: Area, landings: &[Landing]) {
        if self.landings.len().max(self.known.len()) < MOST_LANDINGS {
            let start = self.landings.len() as u32;
            self.landings.extend(landings);
            let range = start..self.landings.len() as u32;
            self.known.insert(key(slot, heading), (area, range));
        }
    }
}
