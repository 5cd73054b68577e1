//! Shorthand for making maps, and checks that share no code with what they check.

use clew::{
    formats::text,
    generate::{Algorithm, MapOptions, MapRequest, generate},
    map::{Direction, Grid, Map, Pos, Size, Tile},
    modes,
    search::Strategy,
    session::{GameSpec, link},
};
use pathfinding::prelude::{bfs, bfs_reach};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

pub const MAZES: [Algorithm; 7] = [
    Algorithm::Backtracker,
    Algorithm::Prim,
    Algorithm::Division,
    Algorithm::Tunneler,
    Algorithm::Kruskal,
    Algorithm::Wilson,
    Algorithm::Eller,
];

/// The searches of the first release.
pub const FIRST_SEARCHES: [Strategy; 4] = *Strategy::ALL.first_chunk().unwrap();

pub fn request(algorithm: Algorithm, width: u32, height: u32, seed: u64) -> MapRequest {
    MapRequest {
        algorithm: Some(algorithm),
        size: Some(Size::new(width, height)),
        seed: Some(seed.into()),
        ..MapRequest::default()
    }
}

pub fn looped(request: MapRequest, percent: u8) -> MapRequest {
    MapRequest {
        loops: Some(percent),
        ..request
    }
}

pub fn keyed(request: MapRequest, keys: u8) -> MapRequest {
    MapRequest {
        keys: Some(keys),
        ..request
    }
}

/// The options too, so that a failure can say how to make the map again.
pub fn make(request: MapRequest) -> (MapOptions, Map) {
    let options = request.resolve().unwrap();
    let map = generate(&options);
    (options, map)
}

pub fn draw(grid: &Grid, route: &[Pos]) -> String {
    let mut bytes = Vec::new();
    text::write(&mut bytes, grid, route).unwrap();
    String::from_utf8(bytes).unwrap()
}

pub fn walkable(grid: &Grid) -> impl Iterator<Item = Pos> {
    grid.size()
        .positions()
        .filter(|&pos| grid.get(pos).is_walkable())
}

pub fn count(grid: &Grid, tile: Tile) -> usize {
    grid.size()
        .positions()
        .filter(|&pos| grid.get(pos) == tile)
        .count()
}

pub fn ways(grid: &Grid, pos: Pos) -> impl Iterator<Item = Pos> + use<'_> {
    Direction::ALL
        .into_iter()
        .map(move |direction| pos.step(direction))
        .filter(|&next| grid.get(next).is_walkable())
}

/// The tiles of the 3x3 block round `pos`.
pub fn block(grid: &Grid, pos: Pos) -> impl Iterator<Item = Tile> {
    Size::new(3, 3)
        .positions()
        .map(move |at| grid.get(pos.offset(at.x - 1, at.y - 1)))
}

pub fn dead_ends(grid: &Grid) -> usize {
    walkable(grid)
        .filter(|&pos| ways(grid, pos).count() == 1)
        .count()
}

pub fn breadth_first_steps(grid: &Grid, from: Pos, to: Pos) -> Option<u32> {
    bfs(&from, |&pos| ways(grid, pos), |&pos| pos == to).map(|tiles| tiles.len() as u32 - 1)
}

/// What every generator promises, whatever its options.
pub fn assert_sound(options: &MapOptions, map: &Map) {
    let Map {
        grid,
        entrance,
        exit,
    } = map;
    let Size { width, height } = options.size();
    assert_eq!(grid.size(), options.size(), "{options}");
    assert_eq!(
        (grid.get(*entrance), grid.get(*exit)),
        (Tile::Entrance, Tile::Exit),
        "{options}"
    );
    assert_eq!(
        (count(grid, Tile::Entrance), count(grid, Tile::Exit)),
        (1, 1),
        "{options}"
    );
    for pos in walkable(grid) {
        let inside =
            (1..width as i32 - 1).contains(&pos.x) && (1..height as i32 - 1).contains(&pos.y);
        assert!(inside, "the border is open at {pos}: {options}");
        assert!(
            block(grid, pos).all(|tile| tile != Tile::Earth),
            "bare earth by {pos}: {options}"
        );
    }
    let reached = bfs_reach(*entrance, |&pos| ways(grid, pos)).count();
    assert_eq!(
        reached,
        walkable(grid).count(),
        "not all connected: {options}"
    );
}

/// The game that a link asks for.
pub fn linked(query: &str) -> GameSpec {
    link::read(modes::ALL, query).unwrap().unwrap()
}

/// A map with terrain on about half of its bare ground, and on both ends if `seed` is odd.
pub fn with_terrain(mut map: Map, seed: u64) -> Map {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let ends = [map.entrance, map.exit]
        .into_iter()
        .filter(|_| seed % 2 == 1);
    let is_chosen = |&pos: &Pos| map.grid.get(pos).is_ground() && dice.random_bool(0.5);
    let places = Vec::from_iter(walkable(&map.grid).filter(is_chosen).chain(ends));
    for pos in places {
        map.grid
            .set(pos, Tile::with_cost(dice.random_range(2..=9)).unwrap());
    }
    map
}
