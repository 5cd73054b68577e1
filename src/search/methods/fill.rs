//! Filling dead ends. In a perfect maze only the route is left; otherwise its loops are left too.

use super::Progress;
use crate::{
    map::{Keys, Slot},
    search::{Event, SearchMap, Watcher, event::show},
};

/// How many slots one unit of work looks at for a dead end.
const LOOK_AHEAD: usize = 64;

/// Looks for dead ends in reading order, and fills each back to its fork.
#[derive(Clone, Debug, Default)]
pub struct Filling {
    pub filled: Vec<bool>,
    ends: [Slot; 2],
    /// The first slot that has not been looked at.
    cursor: usize,
    /// The way out of the tile that was filled last, which may be a dead end now.
    follow: Option<Slot>,
}

impl Filling {
    pub fn new(map: &SearchMap, ends: [Slot; 2]) -> Self {
        Self {
            filled: vec![false; map.slots()],
            ends,
            cursor: 0,
            follow: None,
        }
    }

    /// Fills one tile or looks for one. It is `None` once there are no dead ends.
    pub fn step(&mut self, map: &SearchMap, watcher: &mut impl Watcher) -> Option<Progress> {
        for _ in 0..LOOK_AHEAD {
            let slot = self.follow.take().or_else(|| self.next_in_order())?;
            if self.is_dead_end(map, slot) {
                self.filled[slot.0] = true;
                let way_out = self.ways(map, slot).next();
                self.follow = way_out;
                show(watcher, || Event::Filled(map.pos(slot)));
                return Some(Progress::Stepped);
            }
        }
        Some(Progress::Busy)
    }

    fn next_in_order(&mut self) -> Option<Slot> {
        let slot = (self.cursor < self.filled.len()).then_some(Slot(self.cursor))?;
        self.cursor += 1;
        Some(slot)
    }

    /// The neighbours that are not filled, with every lock open.
    fn ways(&self, map: &SearchMap, slot: Slot) -> impl Iterator<Item = Slot> {
        let sides = map.ways(slot, Keys::ALL, false).iter();
        let neighbours = sides.map(move |side| map.through(slot, side));
        neighbours.filter(|next| !self.filled[next.0])
    }

    /// A key is worth a visit, like the two ends.
    fn is_dead_end(&self, map: &SearchMap, slot: Slot) -> bool {
        let is_wanted = self.ends.contains(&slot) || map.key(slot).is_some();
        map.is_open(slot) && !self.filled[slot.0] && !is_wanted && self.ways(map, slot).count() < 2
    }
}
