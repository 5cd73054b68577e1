//! Jump point search: A* that opens only the tiles where a wall has just ended beside the way.

use super::{Progress, spread};
use crate::{
    map::{Direction, Keys, Pos, Slot},
    search::{
        Heuristic, SearchMap, Watcher,
        jumps::{
            area::unpack,
            memo::Memo,
            scan::{Takeoff, jumps_from},
        },
        line::bend,
        visits::State,
        wave::Wave,
    },
};

/// What jump point search keeps from one expansion to the next.
#[derive(Clone, Debug, Default)]
pub struct Jumping {
    landings: Vec<u32>,
    memo: Memo,
    /// One search expands no tile twice, so only a searcher that is used again keeps a memo.
    is_used_again: bool,
}

impl Jumping {
    /// Begins a search of a wave that is clear. The map has no locks, so keys do not count.
    pub fn begin(&mut self, wave: &mut Wave, map: &SearchMap, start: Slot, goal: Slot) {
        self.is_used_again = !wave.visits.is_new();
        wave.begin(map, State::new(start, Keys::NONE), goal);
    }

    /// Expands one state.
    #[inline]
    pub fn step<W: Watcher>(
        &mut self,
        wave: &mut Wave,
        map: &SearchMap,
        watcher: &mut W,
    ) -> Progress {
        spread::close_and(wave, map, watcher, |wave, state, g, watcher| {
            let (size, diagonal, goal) = (map.size(), wave.options.diagonal, wave.target.pos);
            let (slot, pos) = (state.slot(), size.pos_of(state.slot()));
            let parent = wave.visits.parent(state);
            let heading = parent.map(|it| heading(size.pos_of(it.slot()), pos, diagonal));
            // A watcher is shown every scan.
            let key = heading.filter(|_| self.is_used_again && !W::IS_WATCHING);
            let landings = match key.and_then(|key| self.memo.recall(slot, key, goal)) {
                Some(known) => known,
                None => {
                    self.landings.clear();
                    let takeoff = Takeoff {
                        pos,
                        heading,
                        diagonal,
                        goal,
                    };
                    let area = jumps_from(takeoff, map, &mut self.landings, watcher);
                    if let Some(key) = key.filter(|_| !area.contains(goal)) {
                        self.memo.keep(map, slot, key, area, &self.landings);
                    }
                    &self.landings
                }
            };
            // A jump is a shortest way over open ground, so its length is an estimate that is exact.
            let length = if diagonal {
                Heuristic::Octile
            } else {
                Heuristic::Manhattan
            };
            for landing in landings.iter().copied().map(unpack) {
                let next = State::new(size.slot(landing), Keys::NONE);
                wave.offer(map, next, g + length.between(pos, landing), state, watcher);
            }
        })
    }
}

/// The way that a jump was going when it landed, after any [`bend`].
#[inline]
fn heading(from: Pos, to: Pos, diagonal: bool) -> Direction {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let is_across = dx.abs() > if diagonal { dy.abs() } else { 0 };
    let is_back = (is_across & (dx < 0)) | (!is_across & (dy > 0));
    Direction::ALL[usize::from(is_across) + 2 * usize::from(is_back)]
}

/// Every tile of a route that lands on these in turn.
pub fn tiles_between(landings: &[Pos], diagonal: bool) -> Vec<Pos> {
    let at_most: u32 = landings.array_windows().map(|[a, b]| a.distance(*b)).sum();
    let mut tiles = Vec::with_capacity(at_most as usize + 1);
    tiles.extend(landings.first());
    for &[takeoff, landing] in landings.array_windows() {
        let turn = bend(takeoff, landing, diagonal);
        for to in turn.into_iter().chain([landing]) {
            let from: Pos = tiles[tiles.len() - 1];
            let (dx, dy) = (to.x - from.x, to.y - from.y);
            let steps = 1..dx.abs().max(dy.abs()) + 1;
            tiles.extend(steps.map(|step| from.offset(dx.signum() * step, dy.signum() * step)));
        }
    }
    tiles
}
