//! Following a wall with the right hand.

use std::cmp::Ordering;

use super::{Progress, walker::Walker};
use crate::{
    map::Slot,
    search::{SearchMap, Watcher, sides::STRAIGHT, visits::Visits},
    shape::{Side, Sides},
};

const NORTH: Side = Side(0);

/// Takes one step. It gives up when it would repeat one, for from there it would repeat them all.
pub fn step(
    walker: &mut Walker,
    map: &SearchMap,
    visits: &mut Visits,
    watcher: &mut impl Watcher,
) -> Progress {
    let (here, ways) = (walker.at.slot(), walker.ways(map));
    // Every cell has a corner to touch. A tile in the middle of a room has nothing, so it walks on until it has.
    let hand = match walker.behind {
        Some(behind) => Some(behind),
        None if map.features().has_cells => ways.iter().next(),
        None => STRAIGHT.iter().find(|&side| !ways.contains(side)),
    };
    let Some(hand) = hand else {
        if ways != STRAIGHT {
            return Progress::GaveUp;
        }
        let progress = walker.walk(map, visits, NORTH, false, watcher);
        walker.lose_the_way(here);
        return progress;
    };
    match first_anticlockwise(map, here, ways, hand) {
        Some(side) if !walker.has_left(here, side) => {
            walker.walk(map, visits, side, false, watcher)
        }
        _ => Progress::GaveUp,
    }
}

/// The first of `ways` after `from`, turning anticlockwise. For one who came in by `from`, that is the rightmost.
fn first_anticlockwise(map: &SearchMap, slot: Slot, ways: Sides, from: Side) -> Option<Side> {
    let centre = map.centre(slot);
    let toward = |side| {
        let there = map.centre(map.through(slot, side));
        let (x, y) = (there.x - centre.x, there.y - centre.y);
        (i64::from(x), i64::from(y))
    };
    // By half-turn, and within one by the cross product, so that no angle is needed.
    let order = |a: &Side, b: &Side| {
        let ((ax, ay), (bx, by)) = (toward(*a), toward(*b));
        let by_half = ((ay, ax) > (0, 0)).cmp(&((by, bx) > (0, 0)));
        by_half.then((ax * by).cmp(&(ay * bx))).then(a.0.cmp(&b.0))
    };
    let later = ways
        .iter()
        .filter(|side| order(side, &from) == Ordering::Greater);
    later.min_by(order).or_else(|| ways.iter().min_by(order))
}
