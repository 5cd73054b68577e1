//! Keys and locks: in maps, in A* and on the command line's files.

use clew::{
    formats::text,
    generate::{Algorithm, MapOptions, MapRequest},
    map::{Grid, Key, Map, Pos, Size, Tile},
    search::{Search, shortest_route},
};
use pathfinding::prelude::{bfs, bfs_reach};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::support::*;

/// A tile, and whether each key is held.
type Walker = (Pos, [bool; 3]);

fn onto(grid: &Grid, pos: Pos, held: [bool; 3]) -> Option<Walker> {
    let tile = grid.get(pos);
    let is_shut = Key::ALL
        .iter()
        .any(|&key| tile == key.lock() && !held[key as usize]);
    (!is_shut).then(|| {
        (
            pos,
            Key::ALL.map(|key| held[key as usize] || tile == key.tile()),
        )
    })
}

fn moves(grid: &Grid, (pos, held): Walker) -> impl Iterator<Item = Walker> + use<'_> {
    ways(grid, pos).filter_map(move |next| onto(grid, next, held))
}

fn assert_a_star_is_shortest(grid: &Grid, from: Pos, to: Pos) {
    let start = onto(grid, from, [false; 3]).unwrap_or((from, [false; 3]));
    let expected = bfs(&start, |&walker| moves(grid, walker), |&(pos, _)| pos == to);
    let route = shortest_route(grid, from, to);
    let length = route.as_ref().map(|route| route.tiles().len());
    assert_eq!(
        length,
        expected.map(|walk| walk.len()),
        "{from} to {to} in\n{}",
        draw(grid, &[])
    );
    if let Some(route) = route {
        let follow = |walker, next: &Pos| moves(grid, walker).find(|(pos, _)| pos == next);
        let end = route.tiles()[1..].iter().try_fold(start, follow);
        assert_eq!(
            end.map(|(pos, _)| pos),
            Some(to),
            "the route cannot be walked"
        );
    }
}

fn keyed_maps() -> impl Iterator<Item = (MapOptions, Map)> {
    Algorithm::ALL.into_iter().flat_map(|algorithm| {
        (0..90).map(move |seed: u32| {
            let request = request(algorithm, 39 + seed % 4, 21 + seed % 7, seed.into());
            make(keyed(
                looped(request, (seed / 3 % 3 * 50) as u8),
                1 + (seed % 3) as u8,
            ))
        })
    })
}

#[test]
fn a_star_equals_breadth_first_search_on_generated_maps() {
    for (_, map) in keyed_maps() {
        assert_a_star_is_shortest(&map.grid, map.entrance, map.exit);
    }
}

#[test]
fn a_star_equals_breadth_first_search_among_scattered_keys_and_locks() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let (mut locked_out, mut through_a_lock, mut doubling_back) = (0, 0, 0);
    for _ in 0..3000 {
        let size = Size::new(rng.random_range(2..14), rng.random_range(2..14));
        let mut grid = Grid::filled(size, Tile::Floor);
        for pos in size.positions().skip(1) {
            let key = Key::ALL[rng.random_range(0..3u32) as usize];
            match rng.random_range(0..100) {
                0..15 => grid.set(pos, Tile::Wall),
                15..45 => grid.set(pos, key.lock()),
                45..53 => grid.set(pos, key.tile()),
                _ => {}
            }
        }
        let tiles: Vec<_> = walkable(&grid).collect();
        let [from, to] = [(); 2].map(|()| tiles[rng.random_range(0..tiles.len() as u32) as usize]);
        assert_a_star_is_shortest(&grid, from, to);
        let Some(route) = shortest_route(&grid, from, to) else {
            locked_out += u32::from(breadth_first_steps(&grid, from, to).is_some());
            continue;
        };
        let way = route.tiles();
        through_a_lock += u32::from(way[1..].iter().any(|&pos| grid.get(pos).lock().is_some()));
        doubling_back += u32::from((1..way.len()).any(|at| way[..at].contains(&way[at])));
    }
    let cases = [locked_out, through_a_lock, doubling_back];
    assert!(cases.iter().all(|&count| count > 200), "{cases:?}");
}

#[test]
fn a_keyed_search_can_be_sliced_any_way() {
    let (_, map) = make(keyed(looped(request(Algorithm::Dungeon, 60, 30, 1), 50), 3));
    let mut search = Search::new(&map.grid, map.entrance, map.exit);
    while search.advance(&map.grid, 1, &mut ()).is_pending() {}
    assert_eq!(
        search.finish(&map.grid),
        shortest_route(&map.grid, map.entrance, map.exit)
    );
}

fn find(grid: &Grid, tile: Tile) -> Pos {
    assert_eq!(count(grid, tile), 1, "{tile:?}");
    walkable(grid).find(|&pos| grid.get(pos) == tile).unwrap()
}

#[test]
fn every_key_is_needed_off_the_direct_way_and_before_its_lock() {
    for (options, map) in keyed_maps() {
        assert_sound(&options, &map);
        let Map {
            grid,
            entrance,
            exit,
        } = &map;
        let steps = |from, to| breadth_first_steps(grid, from, to).unwrap();
        for &key in &Key::ALL[..options.keys().into()] {
            let (lies, lock) = (find(grid, key.tile()), find(grid, key.lock()));
            let is_open = |pos: &Pos| *pos != lock && pos != exit;
            let before: Vec<_> =
                bfs_reach(*entrance, |&pos| ways(grid, pos).filter(is_open)).collect();
            assert!(
                before.contains(&lies),
                "{key:?} is behind its lock: {options}"
            );
            assert!(
                !ways(grid, *exit).any(|pos| before.contains(&pos)),
                "{key:?} is not needed: {options}"
            );
            assert!(
                steps(*entrance, lies) + steps(lies, *exit) > steps(*entrance, *exit),
                "{key:?} is on the way: {options}"
            );
        }
        assert_eq!(text::read(&draw(grid, &[])).as_ref(), Ok(&map));
    }
}

#[test]
fn no_order_of_play_traps_the_player() {
    for (options, map) in keyed_maps().step_by(7) {
        // Keys are kept and steps can be undone, so only a new key can change what is in reach.
        let walkers = bfs_reach((map.entrance, [false; 3]), |&walker| {
            moves(&map.grid, walker)
        });
        for walker in walkers.filter(|&(pos, _)| map.grid.get(pos).key().is_some()) {
            let way_out = bfs(
                &walker,
                |&walker| moves(&map.grid, walker),
                |&(pos, _)| pos == map.exit,
            );
            assert!(way_out.is_some(), "{options}");
        }
    }
}

#[test]
fn the_most_cramped_options_that_are_accepted_get_all_their_keys() {
    for (algorithm, keys) in Algorithm::ALL
        .into_iter()
        .flat_map(|algorithm| [1, 2, 3].map(|keys| (algorithm, keys)))
    {
        for short in algorithm.min_side()..algorithm.min_side() + 10 {
            let cramped = |long, seed: u64| {
                let (width, height) = if seed.is_multiple_of(2) {
                    (short, long)
                } else {
                    (long, short)
                };
                MapRequest {
                    run_length: Some([1, 3, u32::MAX][seed as usize % 3]),
                    room_chance: Some([30, 70, 100][seed as usize % 3]),
                    max_features: Some(5 * (u32::from(keys) + 1)),
                    ..keyed(looped(request(algorithm, width, height, seed), 100), keys)
                }
            };
            let long = (5..)
                .find(|&long| cramped(long, 0).resolve().is_ok())
                .unwrap();
            for seed in 0..12 {
                let (options, map) = make(cramped(long, seed));
                assert_sound(&options, &map);
                assert_eq!(
                    count(&map.grid, Key::ALL[usize::from(keys) - 1].lock()),
                    1,
                    "{options}"
                );
            }
        }
    }
}

#[test]
fn a_map_too_small_for_its_keys_is_refused() {
    let dungeon = request(Algorithm::Dungeon, 80, 40, 0);
    for (request, keys, message) in [
        (
            request(Algorithm::Prim, 5, 5, 0),
            1,
            "too small for 1 key: width times height must be at least 80",
        ),
        (
            request(Algorithm::Dungeon, 25, 25, 0),
            3,
            "too small for 3 keys",
        ),
        (
            MapRequest {
                max_features: Some(3),
                ..dungeon.clone()
            },
            2,
            "max-features must be at least 15",
        ),
        (
            MapRequest {
                room_chance: Some(0),
                ..dungeon.clone()
            },
            2,
            "room-chance must be at least 30",
        ),
        (dungeon, 4, "keys must be from 0 to 3"),
    ] {
        let error = keyed(request, keys).resolve().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
