//! Fog, and the ways of getting about in it.

use std::task::Poll;

use clew::{
    generate::Algorithm,
    map::{Direction, Key, Map, Pos, Tile},
    modes::descent::{Edition, Floor, Hero, MonsterKind, Run},
    rules::{Action, Basis, Construction, Event, Exploration, Explorer, Level, Rating, Rules},
};

use crate::{scene::*, support::*};

fn walk(level: &mut Level, letters: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for letter in letters.chars() {
        level.apply(action_of(letter), &mut events);
    }
    events
}

fn sees(level: &Level, x: i32, y: i32) -> bool {
    level.sight().unwrap().is_visible(Pos::new(x, y))
}

#[test]
fn sight_is_symmetric_and_lights_the_walls_round_the_player() {
    for algorithm in [Algorithm::Dungeon, Algorithm::Tunneler] {
        let (_, map) = make(looped(request(algorithm, 27, 19, 1), 100));
        let views: Vec<_> = walkable(&map.grid)
            .filter(|&pos| map.grid.get(pos) != Tile::Door)
            .map(|entrance| {
                Level::new(
                    Map {
                        entrance,
                        ..map.clone()
                    },
                    0,
                )
                .with_fog()
            })
            .collect();
        for one in &views {
            let Pos { x, y } = one.player();
            for other in &views {
                assert_eq!(
                    sees(one, other.player().x, other.player().y),
                    sees(other, x, y)
                );
            }
            let mut walls = one
                .player()
                .around()
                .filter(|&pos| map.grid.get(pos) == Tile::Wall);
            assert!(walls.all(|wall| sees(one, wall.x, wall.y)));
        }
    }
}

#[test]
fn a_corridor_is_lit_with_its_walls_and_corners_and_nothing_behind_them() {
    let level = level("########|#<....##|#####.##|>.....##").with_fog();
    assert!((0..7).all(|x| sees(&level, x, 0) && sees(&level, x, 1)));
    assert!(sees(&level, 6, 2) && !sees(&level, 7, 1) && !sees(&level, 3, 3));
}

#[test]
fn a_door_blocks_sight_until_it_is_opened_and_what_was_seen_is_remembered() {
    let mut level = level("<.+........>").with_fog();
    assert!(sees(&level, 2, 0) && !level.is_known(Pos::new(3, 0)));
    let revision = level.sight().unwrap().revision();
    assert!(walk(&mut level, "EEWW").contains(&Event::DoorOpened(Pos::new(2, 0))));
    assert!(sees(&level, 6, 0) && !sees(&level, 8, 0) && level.is_known(Pos::new(8, 0)));
    assert_ne!(level.sight().unwrap().revision(), revision);
    level.restart();
    assert!(!level.is_known(Pos::new(3, 0)));
}

#[test]
fn a_lock_needs_its_key_and_fetching_it_is_not_needless() {
    let mut level = level("a<.......A>").with_fog();
    assert_eq!(
        walk(&mut level, "EEEEEEEE").last(),
        Some(&Event::Locked(Key::A))
    );
    walk(&mut level, "WWWWWWWW");
    assert_eq!(
        (level.key_at(level.player()), level.keys().contains(Key::A)),
        (None, true)
    );
    walk(&mut level, "E");
    assert_eq!(
        level
            .search_to(level.map().exit)
            .finish(level.grid())
            .unwrap()
            .steps(),
        9
    );
    walk(&mut level, "EEEEEEEEE");
    assert_eq!(
        Rating::of(&level),
        Rating {
            stars: 3,
            basis: Basis::Retracing,
            to_next_star: 0
        }
    );
    level.restart();
    assert_eq!(
        (level.key_at(Pos::new(0, 0)), level.keys().iter().count()),
        (Some(Key::A), 0)
    );
}

fn travel_steps(game: &dyn Rules, x: i32, y: i32) -> Option<u32> {
    let mut travel = game.travel_to(Pos::new(x, y));
    loop {
        if let Poll::Ready(route) = travel.advance(game.level(), 3) {
            return route.map(|route| route.steps());
        }
    }
}

#[test]
fn travel_keeps_to_known_ground_and_off_the_exit() {
    let mut ring = level("<.+..|.###.|.....|>####").with_fog();
    assert_eq!(travel_steps(&ring.clone(), 4, 0), None);
    walk(&mut ring, "SSEEEENN");
    assert_eq!(travel_steps(&ring, 0, 0), Some(4));
    assert_eq!(travel_steps(&level("<>_|___"), 2, 0), Some(4));
}

#[test]
fn travel_skirts_a_sleeper_if_it_can() {
    let steps = |rows| travel_steps(&scene(rows, &[]), 6, 1);
    assert_eq!(steps("___T___|<______|_______|>______"), Some(10));
    assert_eq!(steps("___T___|<______|>######"), Some(6));
}

#[test]
fn a_run_stops_at_items_keys_locks_and_monsters() {
    for (rows, stop) in [
        ("<__$__>", 3),
        ("<_____>|___$___", 3),
        ("<..a..>", 3),
        ("<a...A>", 4),
        ("<___T_>", 3),
    ] {
        let mut game = after(rows, &[], "E");
        let mut heading = Some(Direction::East);
        while let Some(way) = heading {
            game.apply(Action::Step(way), &mut Vec::new());
            heading = game.run_onward(way);
        }
        assert_eq!(game.level().player().x, stop, "{rows}");
    }
}

/// Explores to the exit, and calls `on_leaving` at each step toward it.
fn explore(game: &mut dyn Rules, on_leaving: impl Fn(&dyn Rules)) {
    let mut explorer = Explorer::new(game.level());
    while !game.level().is_finished() {
        let way = match explorer.next_step(game).expect("the exit can be reached") {
            Exploration::Seeking(way) => way,
            Exploration::Leaving(way) => {
                on_leaving(game);
                way
            }
        };
        let level = game.level();
        assert!(
            level.can_step(way)
                && level.is_known(level.player().step(way))
                && !game.would_attack(way)
        );
        assert!(
            (level.trail().steps() as usize) < 4 * level.grid().size().area(),
            "going in circles"
        );
        game.apply(Action::Step(way), &mut Vec::new());
    }
}

#[test]
fn auto_explore_fetches_the_keys_of_any_foggy_map() {
    for (algorithm, seed) in Algorithm::ALL
        .into_iter()
        .flat_map(|algorithm| [1, 2, 3].map(|seed| (algorithm, seed)))
    {
        let options = keyed(looped(request(algorithm, 41, 25, seed), 30), 3)
            .resolve()
            .unwrap();
        let mut construction = Construction::new(&options);
        let level = loop {
            construction = match construction.advance(50, &mut ()) {
                Construction::Ready(level) => break level,
                unfinished => unfinished,
            };
        };
        let mut game = level.with_fog();
        explore(&mut game, |game| {
            assert_eq!(game.level().keys().iter().count(), 3)
        });
        assert!(
            game.level().trail().steps() >= game.level().par(),
            "{options}"
        );
    }
}

#[test]
fn auto_explore_sees_and_takes_everything_before_the_stairs() {
    for seed in 0..40 {
        let floor = Floor {
            monsters: Vec::new(),
            ..Floor::new(Edition::First, &seed.into(), 4)
        };
        let mut game = Run::on_floor(seed.into(), floor, Hero::new(Edition::First));
        explore(&mut game, |game| {
            let level = game.level();
            assert!(
                walkable(level.grid()).all(|pos| level.is_known(pos)),
                "seed {seed}"
            );
            assert_eq!(game.downcast::<Run>().unwrap().items(), [], "seed {seed}");
        });
    }
}

#[test]
fn auto_explore_lets_sleeping_trolls_lie() {
    for seed in 0..40 {
        let mut floor = Floor::new(Edition::First, &seed.into(), 2);
        floor
            .monsters
            .retain(|monster| monster.kind == MonsterKind::Troll);
        let mut game = Run::on_floor(seed.into(), floor, Hero::new(Edition::First));
        explore(&mut game, |game| {
            assert_eq!(hearts_lost(game.downcast().unwrap()), 0, "seed {seed}")
        });
    }
}

#[test]
fn auto_explore_takes_no_step_with_an_awake_monster_in_view() {
    let mut refusals = 0;
    for seed in [828_231_833, 1, 2, 3] {
        let floor = Floor::new(Edition::First, &seed.into(), 2);
        let mut game = Run::on_floor(seed.into(), floor, Hero::new(Edition::First));
        let mut explorer = Explorer::new(game.level());
        while let Some(Exploration::Seeking(way)) = explorer.next_step(&game) {
            assert!(!game.is_in_danger(), "seed {seed}");
            game.apply(Action::Step(way), &mut Vec::new());
        }
        refusals += usize::from(game.is_in_danger());
    }
    assert!(refusals >= 3);
}

#[test]
fn ground_beyond_a_sleeper_or_the_exit_is_not_called_explored() {
    for (rows, is_all) in [
        ("#######|#<...>#|#######", true),
        ("###############|#<.>..........#|###############", false),
        ("################|#>.<____T______#|################", false),
    ] {
        let mut game = scene(rows, &[]);
        let mut explorer = Explorer::new(game.level());
        while let Some(Exploration::Seeking(way)) = explorer.next_step(&game) {
            game.apply(Action::Step(way), &mut Vec::new());
        }
        assert_eq!(explorer.has_found_all(&game), is_all, "{rows}");
    }
}
