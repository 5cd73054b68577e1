//! Steps, stars, running and the thread.

use clew::{
    formats::text,
    generate::Algorithm,
    map::{Direction, MAX_SIDE, Pos, Size},
    rules::{Action, Basis, Construction, Event, Level, Rating, Thread, next_size, run_onward},
    search::shortest_route,
};

use crate::support::{make, request};

const FORK: &str = "\
#########
#<......#
#.###.#.#
#.#...#>#
#########";

fn level(drawing: &str) -> Level {
    let map = text::read(drawing).unwrap();
    let par = shortest_route(&map.grid, map.entrance, map.exit)
        .unwrap()
        .steps();
    Level::new(map, par)
}

fn direction(letter: char) -> Direction {
    Direction::ALL["NESW".find(letter).unwrap()]
}

fn walk(level: &mut Level, letters: &str) -> Vec<Event> {
    let mut events = Vec::new();
    letters
        .chars()
        .for_each(|letter| level.apply(Action::Step(direction(letter)), &mut events));
    events
}

fn rating(drawing: &str, letters: &str) -> (u8, Basis) {
    let mut level = level(drawing);
    assert!(walk(&mut level, letters).contains(&Event::Finished));
    let Rating { stars, basis, .. } = Rating::of(&level);
    (stars, basis)
}

#[test]
fn a_bump_costs_nothing_and_a_finished_level_takes_no_more_steps() {
    let mut level = level(FORK);
    assert_eq!(walk(&mut level, "N"), [Event::Bumped(Direction::North)]);
    walk(&mut level, "EEEEEESSNN");
    assert_eq!((level.player(), level.trail().steps()), (Pos::new(7, 3), 8));
}

#[test]
fn a_small_maze_is_judged_by_par() {
    assert_eq!(rating(FORK, "SNEEEEEESS"), (3, Basis::Par));
    assert_eq!(rating(FORK, "SSNNEEEEEESS"), (2, Basis::Par));
    assert_eq!(rating(FORK, "EEEESSWWEENNEESS"), (1, Basis::Par));
}

#[test]
fn a_big_maze_forgives_wrong_turns_but_not_repeating_them() {
    let big: String = FORK.lines().map(|row| format!("{row:#<60}\n")).collect();
    assert_eq!(rating(&big, "SSNNEEEESSWWEENNEESS"), (3, Basis::Retracing));
    assert_eq!(
        rating(&big, "EEEESSWWEENNSSWWEENNEESS"),
        (1, Basis::Retracing)
    );
}

#[test]
fn restarting_does_not_wash_off_help() {
    let mut level = level(FORK);
    level.apply(Action::CallThread, &mut Vec::new());
    level.restart();
    walk(&mut level, "EEEEEESS");
    assert_eq!(
        Rating::of(&level),
        Rating {
            stars: 1,
            basis: Basis::Assisted,
            to_next_star: 0
        }
    );
}

#[test]
fn a_run_takes_bends_and_stops_at_forks_dead_ends_and_doors() {
    let run = |drawing, start: &str| {
        let mut level = level(drawing);
        walk(&mut level, start);
        let mut heading = direction(start.chars().last().unwrap());
        while let Some(next) = run_onward(&level, heading) {
            level.apply(Action::Step(next), &mut Vec::new());
            heading = next;
        }
        level.player()
    };
    assert_eq!(run(FORK, "E"), Pos::new(5, 1));
    assert_eq!(run(FORK, "EEEES"), Pos::new(3, 3));
    let room = "########\n#<_____#\n#______#\n####+###\n####>###";
    assert_eq!(run(room, "E"), Pos::new(6, 1));
    assert_eq!(run(room, "SE"), Pos::new(4, 2));
}

#[test]
fn a_thread_shortens_when_followed_and_pays_out_when_left() {
    let map = text::read(FORK).unwrap();
    let mut thread = Thread::new(shortest_route(&map.grid, map.entrance, map.exit).unwrap());
    (2..=5).for_each(|x| thread.follow(Pos::new(x, 1)));
    assert_eq!((thread.steps_left(), thread.is_shortest()), (4, true));
    thread.follow(Pos::new(5, 2));
    assert_eq!((thread.steps_left(), thread.is_shortest()), (5, false));
    assert_eq!(thread.next_step(), Some(Direction::North));
}

#[test]
fn the_next_maze_is_larger_up_to_the_limit() {
    assert_eq!(next_size(Size::new(5, 40)), Size::new(7, 44));
    assert_eq!(
        next_size(Size::new(2001, MAX_SIDE - 1)),
        Size::new(2021, MAX_SIDE)
    );
}

#[test]
fn construction_ends_in_the_generated_map_with_its_par() {
    for algorithm in Algorithm::ALL {
        let (options, map) = make(request(algorithm, 40, 31, 9));
        let (mut construction, mut percent) = (Construction::new(&options), 0);
        let level = loop {
            match construction.advance(17, &mut ()) {
                Construction::Ready(level) => break level,
                unfinished => construction = unfinished,
            }
            assert!((percent..100).contains(&construction.percent_done()));
            percent = construction.percent_done();
        };
        assert_eq!(*level.map(), map);
        assert_eq!(
            level.par(),
            shortest_route(&map.grid, map.entrance, map.exit)
                .unwrap()
                .steps()
        );
    }
}
