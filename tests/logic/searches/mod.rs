//! Every search, on random ground, against checks that share no code with it.

mod cli;
mod exact;
mod on_foot;
mod watching;

use std::task::Poll;

use clew::{
    map::{Grid, Key, Keys, Pos, Size, Tile},
    search::{Event, Outcome, SearchMap, SearchOptions, Searcher, Strategy},
};
use pathfinding::prelude::dijkstra;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A map and a query. Its ends are open and no locks, but need not be joined.
#[derive(Debug)]
struct Case {
    seed: u64,
    grid: Grid,
    from: Pos,
    to: Pos,
}

/// Each mix of terrain and keys in turn. Some maps are wider or taller than a word of bits.
fn cases(count: u64) -> impl Iterator<Item = Case> {
    (0..count).map(|seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |limit: u32| random.next_u32() % limit;
        let (has_terrain, has_keys) = (seed % 2 == 1, seed % 4 >= 2);
        let size = match seed % 7 {
            0 => Size::new(60 + below(80), 1 + below(6)),
            1 => Size::new(1 + below(6), 60 + below(80)),
            _ => Size::new(1 + below(20), 1 + below(16)),
        };
        let (mut grid, walls) = (Grid::filled(size, Tile::Floor), below(36));
        for pos in size.positions() {
            let key = Key::ALL[below(3) as usize];
            let tile = match below(100) {
                roll if roll < walls => Tile::Wall,
                98.. if has_keys => key.tile(),
                86.. if has_keys => key.lock(),
                ..70 if has_terrain => Tile::with_cost(1 + below(9)).unwrap(),
                _ => Tile::Floor,
            };
            grid.set(pos, tile);
        }
        let [from, to] = [(); 2].map(|()| {
            let pos = Pos::new(below(size.width) as i32, below(size.height) as i32);
            if !grid.get(pos).admits(Keys::NONE) {
                grid.set(pos, Tile::Floor);
            }
            pos
        });
        Case {
            seed,
            grid,
            from,
            to,
        }
    })
}

/// Every strategy, in four directions and in eight.
fn every_search() -> impl Iterator<Item = SearchOptions> {
    let straight = Strategy::ALL.into_iter().map(SearchOptions::from);
    straight.flat_map(|options| [options, options.with_diagonals()])
}

/// The checks count in millionths of millionths of a step.
const STEP: u64 = 1_000_000_000_000;
const DIAGONAL: u64 = 1_414_213_562_373;

fn in_steps(cost: u64) -> f64 {
    cost as f64 / STEP as f64
}

impl Case {
    fn drawn(picture: &str) -> Self {
        let opened = clew::formats::open(picture.as_bytes(), &Default::default());
        let map = opened.unwrap().map;
        Self {
            seed: 0,
            grid: map.grid,
            from: map.entrance,
            to: map.exit,
        }
    }

    /// A search that has begun, unless it is refused.
    fn begin(&self, options: impl Into<SearchOptions>) -> Option<Searcher> {
        let mut searcher = Searcher::new(SearchMap::of_tiles(&self.grid), options).ok()?;
        searcher.begin(self.from, self.to, Keys::NONE);
        Some(searcher)
    }

    /// The legal steps from a tile to which `keys` were brought.
    fn steps(&self, (pos, keys): (Pos, Keys), diagonal: bool) -> Vec<((Pos, Keys), u64)> {
        let keys = self.grid.get(pos).key().map_or(keys, |key| keys.with(key));
        let step = |next: Pos| {
            let touched = [next, Pos::new(pos.x, next.y), Pos::new(next.x, pos.y)];
            let length = match pos.distance(next) {
                1 => STEP,
                2 if diagonal => DIAGONAL,
                _ => return None,
            };
            let is_legal = touched.iter().all(|&it| self.grid.get(it).admits(keys));
            is_legal.then(|| ((next, keys), length * u64::from(self.grid.get(next).cost())))
        };
        pos.around().filter_map(step).collect()
    }

    /// The least cost, by the `pathfinding` crate.
    fn least(&self, diagonal: bool) -> Option<f64> {
        let steps = |&state: &(Pos, Keys)| self.steps(state, diagonal);
        let found = dijkstra(&(self.from, Keys::NONE), steps, |state| state.0 == self.to);
        found.map(|(_, cost)| in_steps(cost))
    }

    /// What it costs to walk `tiles`, which must be a legal walk from one end to the other.
    fn walk(&self, tiles: &[Pos], diagonal: bool) -> f64 {
        assert_eq!((tiles[0], tiles[tiles.len() - 1]), (self.from, self.to));
        let (mut state, mut cost) = ((self.from, Keys::NONE), 0);
        for &next in &tiles[1..] {
            let mut steps = self.steps(state, diagonal).into_iter();
            let step = steps.find(|((pos, _), _)| *pos == next);
            let step = step.unwrap_or_else(|| panic!("no step to {next} in case {}", self.seed));
            (state, cost) = (step.0, cost + step.1);
        }
        in_steps(cost)
    }
}

/// Runs a search to its end, `budget` units at a time.
fn watch(searcher: &mut Searcher, budget: usize) -> (Outcome, Vec<Event>) {
    let mut events = Vec::new();
    loop {
        let outcome = searcher.advance(budget, &mut |event| events.push(event));
        if let Poll::Ready(outcome) = outcome {
            return (outcome, events);
        }
    }
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-6
}
