//! Trémaux's method: mark each passage as you walk it, and never take one that has two marks.

use super::{Progress, walker::Walker};
use crate::{
    map::Slot,
    search::{SearchMap, Watcher, visits::Visits},
    shape::Side,
};

/// Takes one step, keeping off the slots that are `filled`. That may be empty.
pub fn step(
    walker: &mut Walker,
    map: &SearchMap,
    visits: &mut Visits,
    filled: &[bool],
    watcher: &mut impl Watcher,
) -> Progress {
    let (here, ways) = (walker.at.slot(), walker.ways(map));
    let marks = |side| {
        let (there, back) = (map.through(here, side), map.side_back(here, side));
        u8::from(walker.has_left(here, side)) + u8::from(walker.has_left(there, back))
    };
    let parent = visits.parent(walker.at);
    let first_from = parent
        .filter(|it| it.keys() == walker.keys())
        .map(|it| it.slot());
    let is_way_in = |side| Some(map.through(here, side)) == first_from;
    let is_filled = |Slot(index)| filled.get(index).is_some_and(|&is_filled| is_filled);

    // A new passage that leads to an old tile closes a loop, so turn back at once.
    let out_of_loop = |&side: &Side| marks(side) == 1 && !is_way_in(side);
    let unmarked = |&side: &Side| marks(side) == 0 && !is_filled(map.through(here, side));
    let side = (walker.behind.filter(out_of_loop))
        .or_else(|| ways.iter().find(unmarked))
        .or_else(|| ways.iter().find(|&side| marks(side) == 1));
    side.map_or(Progress::GaveUp, |side| {
        walker.walk(map, visits, side, true, watcher)
    })
}
