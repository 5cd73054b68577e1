//! The four searches, and the census.

use clew::{
    generate::Algorithm,
    map::Pos,
    search::{Census, Figures, Strategy, find, shortest_route},
};

use crate::support::*;

#[test]
fn each_search_finds_a_walkable_route_as_short_as_it_promises() {
    let mut were_longer = Vec::new();
    for (algorithm, seed) in Algorithm::ALL
        .into_iter()
        .flat_map(|algorithm| (0..6).map(move |seed| (algorithm, seed)))
    {
        let (options, map) = make(keyed(
            looped(request(algorithm, 51, 40, seed), 70),
            seed as u8 % 3,
        ));
        let par = shortest_route(&map.grid, map.entrance, map.exit)
            .unwrap()
            .steps();
        for strategy in FIRST_SEARCHES {
            let answer = find(&map.grid, map.entrance, map.exit, strategy.into()).unwrap();
            let route = answer.outcome.into_solution().unwrap().route;
            let tiles = route.tiles();
            assert_eq!((tiles[0], tiles[tiles.len() - 1]), (map.entrance, map.exit));
            let is_step = |pair: &[Pos]| ways(&map.grid, pair[0]).any(|next| next == pair[1]);
            assert!(tiles.windows(2).all(is_step), "{strategy}: {options}");
            let longest = match strategy {
                Strategy::AStar | Strategy::BreadthFirst => par,
                Strategy::Weighted => 2 * par,
                _ => u32::MAX,
            };
            assert!(
                (par..=longest).contains(&route.steps()),
                "{strategy}: {options}"
            );
            were_longer.extend((route.steps() > par).then_some(strategy));
        }
    }
    assert!(were_longer.contains(&Strategy::Greedy) && were_longer.contains(&Strategy::Weighted));
}

#[test]
fn the_census_counts_every_part_and_passes_over_open_ground() {
    for (picture, dead_ends, junctions, loops) in [
        ("...\n...\n...", 0, 0, 0),
        ("...\n.#.\n...", 0, 0, 1),
        ("#.#\n...\n#.#", 4, 1, 0),
        (".....#...\n.#.#.#.#.\n.....#...\n######.##", 1, 3, 3),
    ] {
        let grid = clew::formats::open(picture.as_bytes(), &Default::default())
            .unwrap()
            .map
            .grid;
        assert_eq!(
            Census::of(&grid),
            Figures {
                dead_ends,
                junctions,
                loops
            },
            "{picture}"
        );
    }
}

#[test]
fn a_perfect_maze_has_no_loops_until_some_are_opened() {
    for algorithm in MAZES {
        for percent in [0, 50] {
            let (options, map) = make(looped(request(algorithm, 40, 31, 3), percent));
            let figures = Census::of(&map.grid);
            assert_eq!(
                figures.dead_ends as usize,
                dead_ends(&map.grid),
                "{options}"
            );
            assert_eq!(figures.loops > 0, percent > 0, "{options}");
        }
    }
}
