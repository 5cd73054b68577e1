//! Theta*: A* in which a tile takes its parent's parent whenever it can see it.

use super::{Progress, spread};
use crate::search::{Cost, SearchMap, Watcher, line::is_in_sight, visits::Standing, wave::Wave};

/// Expands one state.
pub fn step(wave: &mut Wave, map: &SearchMap, watcher: &mut impl Watcher) -> Progress {
    let size = map.size();
    spread::close_and(wave, map, watcher, |wave, state, g, watcher| {
        let parent = wave.visits.parent(state).unwrap_or(state);
        let (corner, corner_g) = (map.pos(parent.slot()), wave.visits.standing(parent).g());
        spread::each_step(wave, map, (state, corner_g), |wave, next, cost| {
            let (pos, standing) = (map.pos(next.slot()), wave.visits.standing(next));
            let straight_g = corner_g + Cost::of_line(corner, pos);
            // Looking along the line is the costly part. If the line would not be taken, nor would the longer way.
            if Standing::open(straight_g) <= standing {
                return;
            }
            match is_in_sight(corner, pos, |pos| map.is_open(size.slot(pos))) {
                true => wave.offer(map, next, straight_g, parent, watcher),
                false => wave.offer(map, next, g + cost, state, watcher),
            };
        });
    })
}
