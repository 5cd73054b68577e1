//! Times each generator, A* and the other searches at a small and a large size, allocation included.
//!
//! Run it with `cargo bench --no-default-features`.

use clew::{
    generate::{Algorithm, MapOptions, MapRequest, generate},
    map::Size,
    search::{Search, SearchMap, Searcher, Strategy, shortest_route},
};
use divan::{Bencher, counter::ItemsCount};

const SIDES: [u32; 2] = [101, 2001];

fn main() {
    divan::main();
}

fn options(algorithm: Algorithm, side: u32) -> MapOptions {
    let request = MapRequest {
        algorithm: Some(algorithm),
        size: Some(Size::new(side, side)),
        seed: Some(1.into()),
        ..MapRequest::default()
    };
    request.resolve().expect("the sides are in range")
}

/// An item is a tile. A lattice maze has one cell to four tiles.
#[divan::bench(consts = SIDES, args = Algorithm::ALL, max_time = 2)]
fn generator<const SIDE: u32>(bencher: Bencher, algorithm: Algorithm) {
    let options = options(algorithm, SIDE);
    bencher
        .counter(ItemsCount::new(options.size().area()))
        .bench(|| generate(&options));
}

/// From entrance to exit, with the route traced. An item is an expanded tile.
#[divan::bench(consts = SIDES, args = Algorithm::ALL, max_time = 2)]
fn a_star<const SIDE: u32>(bencher: Bencher, algorithm: Algorithm) {
    let map = generate(&options(algorithm, SIDE));
    let mut search = Search::new(&map.grid, map.entrance, map.exit);
    search.finish(&map.grid).expect("every map has a route");
    bencher
        .counter(ItemsCount::new(search.expanded()))
        .bench(|| shortest_route(&map.grid, map.entrance, map.exit));
}

/// Across a dungeon in four directions, by a new searcher on a map that is ready. An item is a step.
#[divan::bench(consts = SIDES, args = Strategy::ALL, max_time = 2)]
fn searcher<const SIDE: u32>(bencher: Bencher, strategy: Strategy) {
    let map = generate(&options(Algorithm::Dungeon, SIDE));
    let fresh = Searcher::new(SearchMap::of_tiles(&map.grid), strategy).expect("the map is plain");
    let search = || {
        let mut searcher = fresh.clone();
        searcher.find(map.entrance, map.exit);
        searcher.expanded()
    };
    bencher.counter(ItemsCount::new(search())).bench(search);
}
