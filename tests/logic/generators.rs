//! What the maze generators promise.

use std::collections::BTreeMap;

use clew::{
    generate::{Algorithm, MapOptions, MapRequest},
    map::{Grid, Map, Pos, Size},
};

use crate::support::*;

fn assert_one_tile_wide(options: &MapOptions, grid: &Grid) {
    for pos in walkable(grid) {
        let [east, south, diagonal] =
            [(1, 0), (0, 1), (1, 1)].map(|(dx, dy)| grid.get(pos.offset(dx, dy)).is_walkable());
        assert!(
            !(east && south && diagonal),
            "an open square at {pos}: {options}"
        );
    }
}

fn assert_perfect(options: &MapOptions, map: &Map) {
    assert_sound(options, map);
    let Size { width, height } = options.size();
    assert_eq!(map.entrance, Pos::new(1, 1), "{options}");
    assert_eq!(
        map.exit,
        Pos::new(width as i32 - 2, height as i32 - 2),
        "{options}"
    );
    // A connected graph is a tree when it has one edge fewer than it has nodes.
    let edges = walkable(&map.grid)
        .map(|pos| ways(&map.grid, pos).count())
        .sum::<usize>()
        / 2;
    assert_eq!(
        edges + 1,
        walkable(&map.grid).count(),
        "it has a loop: {options}"
    );
}

#[test]
fn mazes_are_perfect_at_every_mix_of_odd_and_even_sides() {
    let sides = || (5..=14).chain([31, 32]);
    for algorithm in MAZES {
        for (width, height) in sides().flat_map(|width| sides().map(move |height| (width, height)))
        {
            for seed in 0..10 {
                let (options, map) = make(request(algorithm, width, height, seed));
                assert_perfect(&options, &map);
            }
        }
    }
}

#[test]
fn long_thin_mazes_are_perfect() {
    for algorithm in MAZES {
        for (width, height) in [(16_384, 5), (6, 16_383)] {
            let (options, map) = make(request(algorithm, width, height, 1));
            assert_perfect(&options, &map);
        }
    }
}

#[test]
fn the_tunneler_fills_the_map_and_reaches_the_exit_at_any_run_length() {
    for run_length in [1, 2, 3, 10, u32::MAX] {
        for seed in 0..400 {
            let (options, map) = make(MapRequest {
                run_length: Some(run_length),
                ..request(Algorithm::Tunneler, 24, 19, seed)
            });
            assert_perfect(&options, &map);
            assert!(
                walkable(&map.grid).count() * 100 >= 22 * 17 * 45,
                "too sparse: {options}"
            );
        }
    }
}

#[test]
fn longer_runs_give_straighter_tunnels() {
    let bends = |run_length| {
        let (_, map) = make(MapRequest {
            run_length: Some(run_length),
            ..request(Algorithm::Tunneler, 101, 101, 1)
        });
        let is_bend = |&pos: &Pos| matches!(ways(&map.grid, pos).collect::<Vec<_>>()[..], [a, b] if a.x != b.x && a.y != b.y);
        walkable(&map.grid).filter(is_bend).count()
    };
    assert!(bends(1) > 2 * bends(20));
}

#[test]
fn looped_mazes_stay_sound_and_narrow() {
    for algorithm in MAZES {
        for size in Size::new(8, 8).positions() {
            for (seed, percent) in [(0, 30), (1, 60), (2, 100), (3, 100)] {
                let request = request(algorithm, 5 + size.x as u32, 5 + size.y as u32, seed);
                let (options, map) = make(looped(request, percent));
                assert_sound(&options, &map);
                assert_one_tile_wide(&options, &map.grid);
            }
        }
    }
}

#[test]
fn loops_open_that_percentage_of_dead_ends() {
    for algorithm in MAZES {
        let dead_ends_at =
            |percent| dead_ends(&make(looped(request(algorithm, 120, 91, 5), percent)).1.grid);
        let before = dead_ends_at(0);
        for percent in [10, 50] {
            let opened = (before - dead_ends_at(percent)) * 100 / before;
            assert!(
                opened.abs_diff(percent.into()) <= 2,
                "{algorithm}: {opened}% for {percent}%"
            );
        }
        // Off a lattice, some dead ends have no opening that keeps the passages narrow.
        let allowed = if algorithm == Algorithm::Tunneler {
            before / 4
        } else {
            0
        };
        assert!(
            dead_ends_at(100) <= allowed,
            "{algorithm}: {} of {before}",
            dead_ends_at(100)
        );
    }
}

/// Chi-squared against a uniform choice among the 192 spanning trees of a 3x3 lattice.
fn bias_over_small_mazes(algorithm: Algorithm) -> u64 {
    const TREES: u64 = 192;
    const EXPECTED: u64 = 100;
    let mut tallies = BTreeMap::new();
    for seed in 0..TREES * EXPECTED {
        let (_, map) = make(request(algorithm, 7, 7, seed));
        *tallies.entry(draw(&map.grid, &[])).or_insert(0_u64) += 1;
    }
    let seen: u64 = tallies
        .values()
        .map(|tally| tally.abs_diff(EXPECTED).pow(2))
        .sum();
    seen / EXPECTED + (TREES - tallies.len() as u64) * EXPECTED
}

#[test]
fn wilson_makes_every_maze_equally_often() {
    // With 191 degrees of freedom, a fair generator passes 257 once in a thousand tries.
    assert!(bias_over_small_mazes(Algorithm::Wilson) < 257);
    assert!(
        bias_over_small_mazes(Algorithm::Prim) > 257,
        "the test can see no bias"
    );
}
