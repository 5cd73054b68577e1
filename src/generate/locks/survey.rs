//! Placing keys and locks on a map that has no loops yet.

use std::{collections::VecDeque, task::Poll};

use crate::{
    generate::{
        Algorithm, Deed, MapOptions, Observer,
        site::{GLANCE, Progress, Site, Work},
    },
    map::{Grid, Key, Layer, Map, Pos, Tile},
    search::Search,
};

/// Walks the direct way and floods each branch that leaves it. The locks divide the way evenly,
/// and each key goes to the remotest nook between its lock and the one before.
///
/// With no loops, a door or a straight passage on the way is the only link between its two sides.
#[derive(Clone, Debug)]
pub(in crate::generate) struct Survey {
    /// Until it has found the way.
    search: Option<Box<Search>>,
    way: Vec<Pos>,
    /// How many tiles of the way have been fenced off from the floods, and how many walked.
    fenced: usize,
    walked: usize,
    reached: Layer<bool>,
    branch: VecDeque<Probe>,
    remotest: Option<Probe>,
    /// The tile that a lock replaces.
    gate: Tile,
    wanted: usize,
    /// For each key placed, the only tile through which it can be reached.
    pub mouths: Vec<Pos>,
}

/// A tile that a flood has come to.
#[derive(Clone, Copy, Debug)]
struct Probe {
    pos: Pos,
    steps: u32,
    /// The latest door or passage tile since the direct way.
    mouth: Option<Pos>,
}

impl Survey {
    pub fn new(map: &Map, options: &MapOptions) -> Self {
        let Map { grid, entrance, .. } = map;
        Self {
            search: Some(Box::new(Search::new(grid, *entrance, map.exit))),
            way: Vec::new(),
            fenced: 0,
            walked: 0,
            reached: Layer::new(grid.size()),
            branch: VecDeque::new(),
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

    fn spread(&mut self, grid: &Grid, from: Probe) {
        for direction in grid.ways_from(from.pos).iter() {
            let pos = from.pos.step(direction);
            if self.reached.get(pos) {
                continue;
            }
            self.reached.set(pos, true);
            let on_floor = grid.get(pos) == Tile::Floor;
            let probe = Probe {
                pos,
                steps: from.steps + 1,
                mouth: if on_floor { from.mouth } else { Some(pos) },
            };
            let is_nook = probe.mouth.is_some() && (on_floor || grid.is_dead_end(pos));
            if is_nook && self.remotest.is_none_or(|best| probe.steps > best.steps) {
                self.remotest = Some(probe);
            }
            self.branch.push_back(probe);
        }
    }

    fn walk(&mut self, site: &mut Site<impl Observer>, pos: Pos) {
        self.walked += 1;
        let placed = self.mouths.len();
        let is_due = self.walked > self.way.len() / (self.wanted + 1) * (placed + 1);
        if is_due
            && self.can_lock(site.grid(), pos)
            && let Some(nook) = self.remotest.take()
        {
            site.set(nook.pos, Key::ALL[placed].tile());
            site.set(pos, Key::ALL[placed].lock());
            site.observer.did(Deed::Locked, pos);
            self.mouths.extend(nook.mouth);
        }
        self.branch.push_back(Probe {
            pos,
            steps: 0,
            mouth: None,
        });
    }

    fn can_lock(&self, grid: &Grid, pos: Pos) -> bool {
        let ways = grid.ways_from(pos);
        let is_straight = ways.len() == 2 && ways.contains(ways.member(0).opposite());
        is_straight && grid.get(pos) == self.gate
    }
}

impl Work for Survey {
    fn step(&mut self, site: &mut Site<impl Observer>) -> Poll<()> {
        if let Some(search) = &mut self.search {
            let route = std::task::ready!(search.advance(site.grid(), GLANCE, &mut ()));
            self.way = route
                .expect("every generated map is connected")
                .into_tiles();
            self.search = None;
        }
        for _ in 0..GLANCE {
            if let Some(&pos) = self.way.get(self.fenced) {
                self.reached.set(pos, true);
                self.fenced += 1;
            } else if self.is_complete() || self.walked == self.way.len() {
                return Poll::Ready(());
            } else if let Some(probe) = self.branch.pop_front() {
                self.spread(site.grid(), probe);
            } else {
                self.walk(site, self.way[self.walked]);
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
