//! What a person in a maze can do.

use std::collections::BTreeMap;

use clew::search::shortest_route;

use super::*;
use crate::support::{MAZES, keyed, make, request, walkable};

fn moves(events: &[Event]) -> impl Iterator<Item = [Pos; 2]> {
    events.iter().filter_map(|event| match *event {
        Event::Moved { from, to } => Some([from, to]),
        _ => None,
    })
}

fn perfect_mazes(keys: u8) -> impl Iterator<Item = Case> {
    (0..).zip(MAZES).map(move |(seed, algorithm)| {
        let (_, map) = make(keyed(request(algorithm, 31, 21, seed), keys));
        Case {
            seed,
            grid: map.grid,
            from: map.entrance,
            to: map.exit,
        }
    })
}

#[test]
fn each_walks_out_of_a_perfect_maze_and_gives_its_one_route() {
    for keys in [0, 3] {
        for case in perfect_mazes(keys) {
            for strategy in [Strategy::Wall, Strategy::Tremaux, Strategy::Fill] {
                let (outcome, events) = watch(&mut case.begin(strategy).unwrap(), 50);
                let walk = [case.from]
                    .into_iter()
                    .chain(moves(&events).map(|[_, to]| to));
                let walked = case.walk(&Vec::from_iter(walk), false);
                let route = outcome.into_solution().unwrap().route;
                assert!(walked >= f64::from(route.steps()));
                assert_eq!(Some(route), shortest_route(&case.grid, case.from, case.to));
            }
        }
    }
}

#[test]
fn filling_leaves_only_the_route_of_a_perfect_maze() {
    for case in perfect_mazes(0) {
        let (outcome, events) = watch(&mut case.begin(Strategy::Fill).unwrap(), 50);
        let route = outcome.into_solution().unwrap().route;
        for pos in walkable(&case.grid) {
            assert_ne!(
                events.contains(&Event::Filled(pos)),
                route.tiles().contains(&pos)
            );
        }
    }
}

#[test]
fn the_right_hand_stays_on_the_wall() {
    let case = Case::drawn("#####\n#S..#\n#...#\n#..G#\n#####");
    let (_, events) = watch(&mut case.begin(Strategy::Wall).unwrap(), 1);
    let walk = Vec::from_iter(moves(&events).map(|[_, to]| (to.x, to.y)));
    assert_eq!(walk, [(1, 2), (1, 3), (2, 3), (3, 3)]);
}

#[test]
fn a_wall_follower_goes_once_round_an_island_and_says_so() {
    let case = Case::drawn(
        "#######\n#.....#\n#.....#\n#..#..#\n#.....#\n#..S..#\n#.....#\n#....G#\n#######",
    );
    let (outcome, events) = watch(&mut case.begin(Strategy::Wall).unwrap(), 1);
    assert_eq!(
        (outcome, moves(&events).count()),
        (Outcome::GoesRound, 1 + 8)
    );
    assert!(
        case.begin(Strategy::Tremaux)
            .unwrap()
            .finish()
            .solution()
            .is_some()
    );
}

#[test]
fn tremaux_marks_no_passage_three_times_and_the_route_once() {
    for case in cases(200) {
        let (outcome, events) = watch(&mut case.begin(Strategy::Tremaux).unwrap(), 50);
        let mut passages = BTreeMap::new();
        for event in events {
            match event {
                Event::Marked { from, to, marks } => {
                    let count = passages.entry([from.min(to), from.max(to)]).or_insert(0);
                    *count += 1;
                    assert!(*count == marks && marks <= 2, "case {}", case.seed);
                }
                Event::PickedUp(_) => passages.clear(),
                _ => {}
            }
        }
        let once = passages.into_iter().filter(|&(_, marks)| marks == 1);
        let route = outcome.solution().map_or(&[][..], |it| it.route.tiles());
        for ([a, b], _) in once {
            assert!(
                route
                    .array_windows()
                    .any(|&step| step == [a, b] || step == [b, a])
            );
        }
    }
}
