//! Placing keys and locks on a map that has no loops yet.

use std::task::Poll;

use super::lockable::Lockable;
use crate::{
    generate::{
        Algorithm, MapOptions, Observer, Operation,
        canvas::{Canvas, GLANCE, Progress, Work},
    },
    map::{Key, Keys, Map, Pos, Tile},
    search::{Flood, Search, Space},
};

/// Walks the direct way and floods each branch that leaves it. The locks divide the way evenly,
/// and each key goes to the remotest nook between its lock and the one before.
///
/// With no loops, a door or a straight passage on the way is the only link between its two sides.
#[derive(Clone, Debug)]
pub(in crate::generate) struct LockPlacing<M: Lockable<P> = Map, P = Pos> {
    /// Until it has found the way.
    search: Option<Box<Search<<M::Space as Space>::AStar, M::Space>>>,
    way: Vec<P>,
    /// How many tiles of the way have been fenced off from the floods, and how many walked.
    fenced: usize,
    walked: usize,
    /// It carries the latest door or passage tile since the direct way.
    flood: Flood<Option<P>, M::Space>,
    remotest: Option<Nook<P>>,
    /// The tile that a lock replaces.
    gate: Tile,
    wanted: usize,
    /// For each key placed, the only tile through which it can be reached.
    pub mouths: Vec<P>,
}

/// A place for a key.
#[derive(Clone, Copy, Debug)]
struct Nook<P> {
    pos: P,
    steps: u32,
    mouth: P,
}

impl LockPlacing {
    pub fn on_tiles(map: &Map, options: &MapOptions) -> Self {
        let gate = match options.algorithm() {
            Algorithm::Dungeon => Tile::Door,
            _ => Tile::Corridor,
        };
        Self::new(map, options.keys(), gate)
    }
}

impl<M: Lockable<P>, P: Copy> LockPlacing<M, P> {
    pub fn new(map: &M, keys: u8, gate: Tile) -> Self {
        let [from, to] = map.ends();
        let search = Search::with_frontier(map.space(), from, to, Keys::NONE, Default::default());
        Self {
            search: Some(Box::new(search)),
            way: Vec::new(),
            fenced: 0,
            walked: 0,
            flood: Flood::dry(map.space()),
            remotest: None,
            gate,
            wanted: keys.into(),
            mouths: Vec::new(),
        }
    }

    /// Whether every key found a place.
    pub fn is_complete(&self) -> bool {
        self.mouths.len() == self.wanted
    }

    fn spread(&mut self, map: &M) -> Option<(P, u32)> {
        self.flood.spread_with(map.space(), |pos, steps, mouth| {
            let on_floor = map.space().tile_at(pos) == Tile::Floor;
            let mouth = if on_floor { mouth? } else { pos };
            let is_nook = on_floor || map.is_dead_end(pos);
            if is_nook && self.remotest.is_none_or(|best| steps > best.steps) {
                self.remotest = Some(Nook { pos, steps, mouth });
            }
            Some(mouth)
        })
    }

    fn walk(&mut self, canvas: &mut Canvas<impl Observer<P>, M>, pos: P) {
        self.walked += 1;
        let placed = self.mouths.len();
        let is_due = self.walked > self.way.len() / (self.wanted + 1) * (placed + 1);
        if is_due
            && canvas.map.is_narrow(pos)
            && canvas.map.space().tile_at(pos) == self.gate
            && let Some(nook) = self.remotest.take()
        {
            let key = Key::ALL[placed];
            for (pos, tile) in [(nook.pos, key.tile()), (pos, key.lock())] {
                canvas.map.put(pos, tile);
                canvas.observer.tile_changed(pos, tile);
            }
            canvas.observer.did(Operation::Locked, pos);
            self.mouths.push(nook.mouth);
        }
        self.flood.pour(pos);
    }
}

impl<M: Lockable<P>, P: Copy> Work<M, P> for LockPlacing<M, P> {
    fn step(&mut self, canvas: &mut Canvas<impl Observer<P>, M>) -> Poll<()> {
        if let Some(search) = &mut self.search {
            let route = std::task::ready!(search.advance(canvas.map.space(), GLANCE, &mut ()));
            self.way = route
                .expect("every generated map is connected")
                .into_places();
            self.search = None;
        }
        for _ in 0..GLANCE {
            if let Some(&pos) = self.way.get(self.fenced) {
                self.flood.set_reached(pos);
                self.fenced += 1;
            } else if self.is_complete() || self.walked == self.way.len() {
                return Poll::Ready(());
            } else if self.spread(canvas.map).is_none() {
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
