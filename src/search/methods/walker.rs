//! A person in the maze, who sees only the tile underfoot and the ways out of it.

use super::Progress;
use crate::{
    map::{Keys, Slot},
    search::{
        Cost, Event, SearchMap, Watcher,
        event::show,
        visits::{State, Visits},
    },
    shape::{Side, Sides},
};

/// Each tile's parent is the one from which it was first entered, so the route has no wrong turns. With a new key the
/// maze is a new one, and every tile is entered for the first time again.
#[derive(Clone, Debug, Default)]
pub struct Walker {
    /// Where it stands, and the keys that it holds.
    pub at: State,
    /// The side of that tile that it came in by, if it has taken a step with these keys.
    pub behind: Option<Side>,
    /// For each slot, the sides that it has left by with these keys.
    left_by: Vec<u8>,
    goal: Slot,
}

impl Walker {
    pub fn new(map: &SearchMap, visits: &mut Visits, start: State, goal: Slot) -> Self {
        let at = State::new(start.slot(), map.keys_after(start.slot(), start.keys()));
        visits.open(at, Cost::ZERO, at);
        visits.close(at);
        Self {
            at,
            behind: None,
            left_by: vec![0; map.slots()],
            goal,
        }
    }

    pub fn is_at_goal(&self) -> bool {
        self.at.slot() == self.goal
    }

    pub fn ways(&self, map: &SearchMap) -> Sides {
        map.ways(self.at.slot(), self.keys(), false)
    }

    pub fn keys(&self) -> Keys {
        self.at.keys()
    }

    pub fn has_left(&self, Slot(index): Slot, side: Side) -> bool {
        Sides(self.left_by[index]).contains(side)
    }

    /// Forgets the step just taken from `slot`, which followed no wall.
    pub fn lose_the_way(&mut self, Slot(index): Slot) {
        (self.left_by[index], self.behind) = (0, None);
    }

    /// Steps through `side`. If it carries `chalk`, it marks the passage.
    pub fn walk(
        &mut self,
        map: &SearchMap,
        visits: &mut Visits,
        side: Side,
        chalk: bool,
        watcher: &mut impl Watcher,
    ) -> Progress {
        let (last, slot) = (self.at, self.at.slot());
        let (next, back) = (map.through(slot, side), map.side_back(slot, side));
        self.left_by[slot.0] = Sides(self.left_by[slot.0]).with(side).0;
        self.at = State::new(next, map.keys_after(next, last.keys()));
        self.behind = Some(back);
        if !visits.standing(self.at).is_reached() {
            let g = visits.standing(last).g() + map.step_cost(side, next);
            visits.open(self.at, g, last);
            visits.close(self.at);
        }

        let (from, to) = (map.pos(slot), map.pos(next));
        show(watcher, || Event::Moved { from, to });
        if chalk {
            let marks = 1 + u8::from(self.has_left(next, back));
            show(watcher, || Event::Marked { from, to, marks });
        }
        if self.keys() != last.keys() {
            self.left_by = vec![0; map.slots()];
            self.behind = None;
            show(watcher, || Event::PickedUp(self.keys()));
        }
        Progress::Stepped
    }
}
