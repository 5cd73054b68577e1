//! Placing keys and locks on a map that has no loops yet.

use std::task::Poll;

use crate::{
    generate::{
        Algorithm, MapOptions, Observer, Operation,
        canvas::{Canvas, GLANCE, Progress, Work},
    },
    map::{Grid, Key, Map, Pos, Tile},
    search::{Flood, Search},
};

/// Walks the direct way and floods each branch that leaves it. The locks divide the way evenly,
/// and each key goes to the remotest nook between its lock and the one before.
///
/// With no loops, a door or a straight passage on the way is the only link between its two sides.
#[derive(Clone, Debug)]
pub(in crate::generate) struct LockPlacing {
    /// Until it has found the way.
    search: Option<Box<Search>>,
    way: Vec<Pos>,
    /// How many tiles of the way have been fenced off from the floods, and how many walked.
    fenced: usize,
    walked: usize,
    /// It carries the latest door or passage tile since the direct way.
    flood: Flood<Option<Pos>>,
    remotest: Option<Nook>,
    /// The tile that a lock replaces.
    gate: Tile,
    wanted: usize,
    /// For each key placed, the only tile through which it can be reached.
    pub mouths: Vec<Pos>,
}

/// A place for a key.
#[derive(Clone, Copy, Debug)]
struct Nook {
    pos: Pos,
    steps: u32,
    mouth: Pos,
}

impl LockPlacing {
    pub fn new(map: &Map, options: &MapOptions) -> Self {
        let Map { grid, entrance, .. } = map;
        Self {
            search: Some(Box::new(Search::new(grid, *entrance, map.exit))),
            way: Vec::new(),
            fenced: 0,
            walked: 0,
            flood: Flood::dry(grid.size()),
            remotest: None,
            gate: if options.algorithm() == Algorithm::Dungeon {
                Tile::Door
            } else {
                Tile::Corridor
            },
            wanted: options.keys().into(),
            mouths: Vec::new(),
        }
    }

    /// Whether every key found a place.
    pub fn is_complete(&self) -> bool {
        self.mouths.len() == self.wanted
    }

    fn spread(&mut self, grid: &Grid) -> Option<(Pos, u32)> {
        self.flood.spread_with(grid, |pos, steps, mouth| {
            let on_floor = grid.get(pos) == Tile::Floor;
            let mouth = if on_floor { mouth? } else { pos };
            let is_nook = on_floor || grid.is_dead_end(pos);
            if is_nook && self.remotest.is_none_or(|best| steps > best.steps) {
                self.remotest = Some(Nook { pos, steps, mouth });
            }
            Some(mouth)
        })
    }

    fn walk(&mut self, canvas: &mut Canvas<impl Observer>, pos: Pos) {
        self.walked += 1;
        let placed = self.mouths.len();
        let is_due = self.walked > self.way.len() / (self.wanted + 1) * (placed + 1);
        if is_due
            && self.can_lock(canvas.grid(), pos)
            && let Some(nook) = self.remotest.take()
        {
            canvas.set(nook.pos, Key::ALL[placed].tile());
            canvas.set(pos, Key::ALL[placed].lock());
            canvas.observer.did(Operation::Locked, pos);
            self.mouths.push(nook.mouth);
        }
        self.flood.pour(pos);
    }

    fn can_lock(&self, grid: &Grid, pos: Pos) -> bool {
        let ways = grid.ways_from(pos);
        let is_straight = ways.len() == 2 && ways.contains(ways.member(0).opposite());
        is_straight && grid.get(pos) == self.gate
    }
}

impl Work for LockPlacing {
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        if let Some(search) = &mut self.search {
            let route = std::task::ready!(search.advance(canvas.grid(), GLANCE, &mut ()));
            self.way = route
                .expect("every generated map is connected")
                .into_tiles();
            self.search = None;
        }
        for _ in 0..GLANCE {
            if let Some(&pos) = self.way.get(self.fenced) {
                self.flood.set_reached(pos);
                self.fenced += 1;
            } else if self.is_complete() || self.walked == self.way.len() {
                return Poll::Ready(());
            } else if self.spread(canvas.grid()).is_none() {
                self.walk(canvas, self.way[self.walked]);
            }
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.walked,
            total: self.way.len(),
        }
    }
}
