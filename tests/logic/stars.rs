//! Version 2 of Maze's stars, as bots earn them.

use std::collections::BTreeSet;

use clew::map::{Direction, Pos};
use clew::modes;
use clew::rules::{Basis, Level, Rating, Rules};
use clew::session::link;
use pathfinding::prelude::{astar, bfs};

fn begin(query: &str) -> Box<dyn Rules> {
    link::read(modes::ALL, query)
        .unwrap()
        .unwrap()
        .begin()
        .unwrap()
        .finish()
}

fn walk(game: &mut dyn Rules, to: Pos) {
    game.apply(game.level().action_to(to).unwrap(), &mut Vec::new());
}

/// Plays until the end, or until it is plainly going round for ever.
fn play(query: &str, mut next: impl FnMut(&Level) -> Pos) -> Option<Rating> {
    let mut game = begin(query);
    while !game.level().is_finished() && game.turns() < 30 * game.level().par() {
        let to = next(game.level());
        walk(&mut *game, to);
    }
    game.level().is_finished().then(|| game.rating())
}

fn open_ways(level: &Level, pos: Pos) -> Vec<Pos> {
    Vec::from_iter(
        level
            .ways(pos)
            .into_iter()
            .filter(|&to| level.grid().get(to).admits(level.keys())),
    )
}

/// Takes the first way round from the one that it came by. `hand` is 1 or -1.
fn wall_follower(hand: f32) -> impl FnMut(&Level) -> Pos {
    move |level| {
        let (here, trail) = (level.player(), level.trail().tiles());
        let place = |pos: Pos| {
            level.shape().map_or([pos.x, pos.y], |maze| {
                let centre = maze.layout().centre(maze.layout().cell_of(pos).unwrap());
                [centre.x, centre.y]
            })
        };
        let angle = |pos| {
            hand * ((place(pos)[1] - place(here)[1]) as f32)
                .atan2((place(pos)[0] - place(here)[0]) as f32)
        };
        let back = trail.iter().nth_back(1).map_or(0.1, |&from| angle(from));
        let turn = |pos| (angle(pos) - back - 0.001).rem_euclid(std::f32::consts::TAU);
        open_ways(level, here)
            .into_iter()
            .min_by(|&one, &other| turn(one).total_cmp(&turn(other)))
            .unwrap()
    }
}

/// Plans the shortest way over what it knows, supposing the unknown to be open, and keeps to it until that proves false.
/// It shares no code with the explorer that it is judged against.
fn thinker() -> impl FnMut(&Level) -> Pos {
    let mut plan: Vec<Pos> = Vec::new();
    move |level| {
        let (size, exit) = (level.grid().size(), level.map().exit);
        let may_be_open = |pos: Pos| {
            size.encloses(pos) && (!level.is_known(pos) || level.grid().get(pos).is_walkable())
        };
        if plan.is_empty() || !plan.iter().all(|&pos| may_be_open(pos)) {
            // Passages wind, so a step in the dark is worth several that are known.
            let cost = |pos| if level.is_known(pos) { 1 } else { 2 };
            let ways = |pos: &Pos| {
                Direction::ALL
                    .map(|way| pos.step(way))
                    .into_iter()
                    .filter(|&to| may_be_open(to))
                    .map(|to| (to, cost(to)))
            };
            plan = astar(
                &level.player(),
                ways,
                |pos| pos.distance(exit),
                |&pos| pos == exit,
            )
            .unwrap()
            .0;
            plan.reverse();
            plan.pop();
        }
        plan.pop().unwrap()
    }
}

fn graded_links(more: &str, grades: &[u8]) -> Vec<String> {
    let algorithms = [
        "backtracker",
        "prim",
        "kruskal",
        "wilson",
        "eller",
        "division",
        "dungeon",
        "tunneler",
    ];
    let algorithms = &algorithms[..if more.contains("grid") { 4 } else { 8 }];
    let of_grade =
        |&grade: &u8| (0..48).map(move |seed| (grade, algorithms[seed % algorithms.len()], seed));
    let is_possible = |&(grade, algorithm, _): &(u8, &str, _)| grade > 3 || algorithm != "dungeon";
    grades
        .iter()
        .flat_map(of_grade)
        .filter(is_possible)
        .map(|(grade, algorithm, seed)| {
            format!("rules=2&grade={grade}&algorithm={algorithm}&seed={seed}&{more}")
        })
        .collect()
}

fn percent_with_three_stars(name: &str, ratings: impl Iterator<Item = Option<Rating>>) -> f32 {
    let stars = Vec::from_iter(ratings.map(|rating| rating.map_or(0, |it| it.stars)));
    let three = stars.iter().filter(|&&stars| stars == 3).count();
    println!("{name}: {three} of {}", stars.len());
    100.0 * three as f32 / stars.len() as f32
}

#[test]
fn a_wall_follower_seldom_gets_three_stars() {
    for (more, grades) in [
        ("", &[3, 4, 5, 7, 10][..]),
        ("fog", &[3]),
        ("fog", &[4, 5, 7]),
        ("grid=hex", &[3, 5]),
        ("grid=round&fog", &[3, 5]),
        ("keys=1", &[5]),
        ("loops=25", &[4]),
    ] {
        let links = graded_links(more, grades);
        let ratings = links
            .iter()
            .flat_map(|link| [1.0, -1.0].map(|hand| play(link, wall_follower(hand))));
        assert!(percent_with_three_stars(&format!("by hand, {more} {grades:?}"), ratings) < 5.0);
    }
}

#[test]
fn a_bot_that_thinks_mostly_does() {
    for (more, grades) in [("", &[3, 5, 7][..]), ("fog", &[3, 4, 5, 7])] {
        let ratings = graded_links(more, grades)
            .into_iter()
            .map(|link| play(&link, thinker()));
        assert!(percent_with_three_stars(&format!("thinking, {more} {grades:?}"), ratings) > 80.0);
    }
}

fn shortest(level: &Level, to: Pos) -> Vec<Pos> {
    bfs(
        &level.player(),
        |&pos| open_ways(level, pos),
        |&pos| pos == to,
    )
    .unwrap()
    .split_off(1)
}

/// Goes to and fro between the first two tiles, and then takes the shortest way.
fn after_dithering(query: &str, times: u32) -> (Rating, u32) {
    let mut game = begin(query);
    let (start, route) = (
        game.level().player(),
        shortest(game.level(), game.level().map().exit),
    );
    for to in (0..times)
        .flat_map(|_| [route[0], start])
        .chain(route.iter().copied())
    {
        walk(&mut *game, to);
    }
    (game.rating(), game.level().par())
}

#[test]
fn the_steps_that_the_result_names_would_have_earned_the_next_star() {
    for query in [
        "size=61x37&seed=1&rules=2",
        "size=61x37&seed=1&rules=2&fog",
        "grid=hex&size=41x41&seed=2&rules=2&fog",
    ] {
        let mut seen = BTreeSet::new();
        for times in [0, 20, 200] {
            let (
                Rating {
                    stars,
                    to_next_star,
                    ..
                },
                _,
            ) = after_dithering(query, times);
            seen.insert(stars);
            if stars < 3 {
                let enough = times - to_next_star.div_ceil(2);
                assert_eq!(
                    [enough, enough + 1].map(|times| after_dithering(query, times).0.stars),
                    [stars + 1, stars],
                    "{query}"
                );
            }
        }
        assert_eq!(seen, [1, 2, 3].into(), "{query}");
    }
}

#[test]
fn wrong_turns_on_a_large_map_are_free_only_in_version_1() {
    let [old, new] = [1, 2].map(|rules| {
        play(
            &format!("size=61x37&algorithm=prim&seed=1&rules={rules}"),
            wall_follower(1.0),
        )
        .unwrap()
    });
    assert_eq!((old.stars, old.basis), (3, Basis::Retracing));
    assert_eq!((new.stars, new.basis), (1, Basis::Par));
}

#[test]
fn the_exit_shows_through_fog_in_version_2() {
    let is_known = [1, 2].map(|rules| {
        let game = begin(&format!("size=61x37&seed=1&fog&rules={rules}"));
        game.level().is_known(game.level().map().exit)
    });
    assert_eq!(is_known, [false, true]);
}
