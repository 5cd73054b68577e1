//! Bidirectional search: Dijkstra's algorithm from the start and from the goal.
//!
//! From the start, a state has the keys that were brought to its tile. From the goal, it has those that must be: a lock
//! adds its key, and the tile where that key lies takes it away. The halves meet where enough were brought.

use super::{Progress, spread};
use crate::{
    map::{Keys, Slot},
    search::{
        Cost, End, Event, SearchMap, SearchOptions, Watcher, event::show, visits::State, wave::Wave,
    },
};

/// The half from the goal, and the best meeting so far.
#[derive(Clone, Debug)]
pub struct BothEnds {
    pub back: Wave,
    best: Option<(Cost, [State; 2])>,
}

type Visitor<'a> = &'a mut dyn FnMut(&mut Wave, State, Cost);

fn needing(map: &SearchMap, needed: Keys, slot: Slot) -> Keys {
    map.lock(slot).map_or(needed, |key| needed.with(key))
}

/// Gives `visit` each state from which `state` is a step away, and what the step costs.
fn each_step_back(wave: &mut Wave, map: &SearchMap, state: State, visit: Visitor) {
    let slot = state.slot();
    for side in map.ways(slot, Keys::ALL, wave.options.diagonal).iter() {
        let before = map.through(slot, side);
        let passed = map.corners(side).into_iter().flatten();
        let needed = passed.fold(state.keys(), |needed, corner| {
            needing(map, needed, map.through(slot, corner))
        });
        let needed = map.key(before).map_or(needed, |key| needed.without(key));
        let needed = needing(map, needed, before);
        visit(wave, State::new(before, needed), map.step_cost(side, slot));
    }
}

impl BothEnds {
    pub fn new(map: &SearchMap, options: SearchOptions) -> Self {
        Self {
            back: Wave::new(map, options, End::Goal),
            best: None,
        }
    }

    /// Begins the half from `goal`, which must be clear.
    pub fn begin(&mut self, map: &SearchMap, start: State, goal: Slot) {
        let last = State::new(goal, needing(map, Keys::NONE, goal));
        self.back.begin(map, last, start.slot());
        self.best = (start.slot() == goal).then_some((Cost::ZERO, [start, last]));
    }

    fn best_cost(&self) -> Option<Cost> {
        self.best.map(|(cost, _)| cost)
    }

    /// Expands the state that is nearest its own end.
    pub fn step(
        &mut self,
        out: &mut Wave,
        map: &SearchMap,
        watcher: &mut impl Watcher,
    ) -> Progress {
        let next = out.next_g().zip(self.back.next_g());
        // Any route that has not been seen goes through both frontiers.
        let may_improve = |&(a, b): &(Cost, Cost)| self.best_cost().is_none_or(|best| a + b < best);
        let Some((out_g, back_g)) = next.filter(may_improve) else {
            let found = |(_, [out, back]): (Cost, [State; 2])| Progress::Found(out, Some(back));
            return self.best.map_or(Progress::GaveUp, found);
        };
        let is_outward = out_g <= back_g;
        let (wave, other) = match is_outward {
            true => (out, &self.back),
            false => (&mut self.back, &*out),
        };
        let (state, g) = wave.close_next(map, watcher).expect("it has a next state");
        let visit: Visitor = &mut |wave, next, cost| {
            if !wave.offer(map, next, g + cost, state, watcher) {
                return;
            }
            for met in other.visits.at(next.slot()) {
                let [brought, needed] = if is_outward { [next, met] } else { [met, next] };
                let cost = g + cost + other.visits.standing(met).g();
                let is_best = self.best.is_none_or(|(best, _)| cost < best);
                if is_best && brought.keys().includes(needed.keys()) {
                    self.best = Some((cost, [brought, needed]));
                    let pos = map.pos(next.slot());
                    show(watcher, || Event::Met { pos, cost });
                }
            }
        };
        match is_outward {
            true => spread::each_step(wave, map, (state, g), visit),
            false => each_step_back(wave, map, state, visit),
        }
        Progress::Stepped
    }
}
