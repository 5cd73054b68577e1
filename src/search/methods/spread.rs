//! The loop of A*, Dijkstra, breadth-first, depth-first, greedy and weighted search. Only their frontiers differ.

use super::Progress;
use crate::search::{Cost, SearchMap, Watcher, visits::State, wave::Wave};

/// Closes the next state. Unless it is at the goal, `expand` offers what follows from it and its `g`.
#[inline(always)]
pub fn close_and<W: Watcher>(
    wave: &mut Wave,
    map: &SearchMap,
    watcher: &mut W,
    expand: impl FnOnce(&mut Wave, State, Cost, &mut W),
) -> Progress {
    match wave.close_next(map, watcher) {
        None => Progress::GaveUp,
        Some((state, _)) if state.slot() == wave.target.slot => Progress::ClosedGoal(state),
        Some((state, g)) => {
            expand(wave, state, g, watcher);
            Progress::Stepped
        }
    }
}

/// Gives `visit` each state that is a step from `state`, and what the step costs. It leaves out some that `wave` would
/// not take, given that the `g` of `state` is this or more.
#[inline(always)]
pub fn each_step(
    wave: &mut Wave,
    map: &SearchMap,
    (state, g): (State, Cost),
    mut visit: impl FnMut(&mut Wave, State, Cost),
) {
    let (slot, keys) = (state.slot(), map.keys_after(state.slot(), state.keys()));
    let ways = map.ways(slot, keys, wave.options.has_diagonals());
    for side in wave
        .worth_offering(map, State::new(slot, keys), g, ways)
        .iter()
    {
        let next = map.through(slot, side);
        visit(wave, State::new(next, keys), map.step_cost(side, next));
    }
}

/// Expands one state.
#[inline(always)]
pub fn step(wave: &mut Wave, map: &SearchMap, watcher: &mut impl Watcher) -> Progress {
    close_and(
        wave,
        map,
        watcher,
        #[inline(always)]
        |wave, state, g, watcher| {
            each_step(
                wave,
                map,
                (state, g),
                #[inline(always)]
                |wave, next, cost| {
                    wave.offer(map, next, g + cost, state, watcher);
                },
            );
        },
    )
}
