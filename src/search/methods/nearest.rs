//! Finding how near the goal one can get. A search that fails may not have seen every tile, so this floods afresh.

use std::{collections::VecDeque, task::Poll};

use crate::{
    map::{Keys, Pos, Slot},
    search::{SearchMap, visits::State},
};

/// Every step can be taken back and no key is lost, so one flood with all the keys that it finds reaches what any walk can.
#[derive(Clone, Debug)]
pub struct Nearest {
    /// One may start on a lock without its key.
    start: Slot,
    /// The goal's slot, if it is on the map.
    goal: Option<Slot>,
    /// The [centre](SearchMap::centre) to get near, which starts as the goal's.
    pub aim: Pos,
    keys: Keys,
    reached: Vec<bool>,
    queue: VecDeque<Slot>,
    /// The locks that wait for a key.
    locked: Vec<Slot>,
    /// The square of the least distance so far, and where it is.
    best: (u64, Slot),
}

impl Nearest {
    pub fn new(map: &SearchMap, start: State, goal: Option<Slot>) -> Self {
        let mut reached = vec![false; map.slots()];
        reached[start.slot().0] = true;
        Self {
            start: start.slot(),
            goal,
            aim: map.centre(goal.unwrap_or(start.slot())),
            keys: start.keys(),
            reached,
            queue: VecDeque::from([start.slot()]),
            locked: Vec::new(),
            best: (u64::MAX, start.slot()),
        }
    }

    /// Spreads from one slot. In the end it gives the nearest, or `None` if the goal itself can be reached.
    pub fn step(&mut self, map: &SearchMap) -> Poll<Option<Slot>> {
        let Some(slot) = self.queue.pop_front() else {
            return Poll::Ready(Some(self.best.1));
        };
        if slot != self.start && !map.admits(slot, self.keys) {
            self.locked.push(slot);
            return Poll::Pending;
        }
        if Some(slot) == self.goal {
            return Poll::Ready(None);
        }
        let Pos { x, y } = map.centre(slot);
        let [dx, dy] = [x.abs_diff(self.aim.x), y.abs_diff(self.aim.y)].map(u64::from);
        let distance = (dx * dx).saturating_add(dy * dy);
        if distance < self.best.0 {
            self.best = (distance, slot);
        }
        if let Some(key) = map.key(slot).filter(|&key| !self.keys.contains(key)) {
            self.keys = self.keys.with(key);
            self.queue.extend(self.locked.drain(..));
        }
        for side in map.ways(slot, Keys::ALL, false).iter() {
            let next = map.through(slot, side);
            if !std::mem::replace(&mut self.reached[next.0], true) {
                self.queue.push_back(next);
            }
        }
        Poll::Pending
    }
}
