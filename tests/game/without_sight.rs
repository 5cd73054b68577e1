//! Playing by what a screen reader is told, and by ear.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;
use clew::game::base::{Mirror, PlaySound, Role, ScreenReader, Sound, Touch, Touched};
use clew::map::Direction;

use crate::headless::{ENTER, Game};
use crate::sound::{heard, listening};

const WAYS: [&str; 4] = ["up", "right", "down", "left"];

fn with_reader(link: &str) -> Game {
    let mut game = listening(link);
    game.app.insert_resource(ScreenReader { is_in_use: true });
    game.secs(0.4);
    game
}

fn news(game: &Game) -> &str {
    &game.get::<Mirror>().news
}

fn touch(game: &mut Game, name: &str, touch: Touch) {
    let elements = &game.get::<Mirror>().elements;
    let index = elements
        .iter()
        .position(|it| it.name == name && it.role != Role::Heading);
    let index = index.unwrap_or_else(|| panic!("no {name} in {elements:#?}"));
    game.app.world_mut().write_message(Touched(index, touch));
    game.secs(0.4);
}

fn press(game: &mut Game, name: &str) {
    touch(game, name, Touch::Press);
}

/// Each way that the news says is open, and what it says of that.
fn open_ways(game: &Game) -> Vec<(usize, String)> {
    let (_, rest) = news(game).split_once("Open: ").unwrap();
    let mut rest = rest.split('.').next().unwrap();
    let mut ways = Vec::new();
    while let Some(way) = WAYS.iter().position(|way| rest.starts_with(way)) {
        let after = &rest[WAYS[way].len()..];
        let (about, after) = after
            .strip_prefix(" (")
            .map_or(("", after), |it| it.split_once(')').unwrap());
        ways.push((way, about.to_owned()));
        rest = after.trim_start_matches(", ");
    }
    ways
}

#[test]
fn a_maze_is_finished_from_the_title_by_what_is_told_alone() {
    let mut game = with_reader("");
    press(&mut game, "Play");
    game.until_ready();
    game.secs(0.4);
    assert!(
        news(&game).contains("L looks round") && news(&game).contains("exit: "),
        "{}",
        news(&game)
    );
    let mut way_back = Vec::new();
    while news(&game).contains("Open: ") {
        let way = match open_ways(&game)
            .into_iter()
            .find(|(_, about)| about != "walked")
        {
            Some((way, _)) => {
                way_back.push((way + 2) % 4);
                way
            }
            None => way_back.pop().unwrap(),
        };
        press(&mut game, &format!("Step {}", WAYS[way]));
    }
    game.until("the result is read out", |game| {
        news(game).contains(" star")
    });
    assert!(game.level().is_finished() && !game.level().is_assisted());
}

#[test]
fn the_ways_that_are_told_are_the_keys_that_work_on_every_grid() {
    for grid in ["square", "hex", "triangle", "round", "weave"] {
        let mut game = with_reader(&format!("grid={grid}&size=15x11&seed=2"));
        game.tap('p');
        game.until("the thread is told", |game| news(game).contains("Thread: "));
        while !game.level().is_finished() {
            let told = news(&game).split_once("Thread: ").expect(grid).1;
            let way = WAYS.iter().position(|way| told.starts_with(way)).unwrap();
            game.tap(Direction::ALL[way]);
            game.secs(0.4);
        }
        assert_eq!(game.steps(), game.level().par(), "{grid}");
    }
}

/// It knows a place by how the exit lies from there, and tries every move from every place.
#[test]
fn the_first_puzzles_are_solved_by_what_is_told_alone() {
    for level in 1..=4 {
        let mut game = with_reader(&format!("mode=puzzle&level={level}"));
        let place = |game: &Game| news(game).rsplit_once("exit: ").unwrap().1.to_owned();
        let (mut known, mut routes) = (BTreeSet::from([place(&game)]), VecDeque::from([vec![]]));
        let step = |game: &mut Game, way: usize| press(game, &format!("Step {}", WAYS[way]));
        'search: while let Some(route) = routes.pop_front() {
            route.iter().for_each(|&way| step(&mut game, way));
            for (way, about) in open_ways(&game) {
                step(&mut game, way);
                if about.ends_with("exit") {
                    break 'search;
                }
                if known.insert(place(&game)) {
                    routes.push_back([&route[..], &[way]].concat());
                }
                press(&mut game, "Undo");
            }
            if !route.is_empty() {
                press(&mut game, "Restart");
            }
        }
        assert!(game.level().is_finished(), "level {level}");
        assert_eq!(game.steps(), game.level().par());
    }
}

#[test]
fn a_puzzles_board_is_there_to_study_row_by_row() {
    let mut game = with_reader("");
    game.drop_file(b"clew puzzle 1\n#######\n#<~~.>#\n#######\n#M.aoA#\n#######");
    game.tap(ENTER);
    game.until_ready();
    game.secs(0.4);
    let elements = &game.get::<Mirror>().elements;
    let rows: Vec<_> = elements
        .iter()
        .map(|it| &*it.name)
        .filter(|it| it.starts_with("Row"))
        .collect();
    assert_eq!(
        [rows[1], rows[3]],
        [
            "Row 2: wall, you, 2 ice, floor, exit, wall.",
            "Row 4: wall, Minotaur, floor, key A, boulder, lock A, wall."
        ]
    );
}

#[test]
fn fog_hides_from_a_reader_what_it_hides_from_the_eye() {
    let game = with_reader("fog&keys=2&size=41x41&seed=1");
    assert!(
        !news(&game).contains("exit") && !news(&game).contains("key A"),
        "{}",
        news(&game)
    );
    let game = with_reader("keys=2&size=15x15&seed=1");
    for name in ["exit: ", "key A: ", "key B: ", "lock A: ", "lock B: "] {
        assert!(news(&game).contains(name), "{}", news(&game));
    }
}

#[test]
fn a_menu_has_roles_and_a_focus_and_is_worked_through_them() {
    let mut game = with_reader("");
    let focused = |game: &Game| {
        let mirror = game.get::<Mirror>();
        let element = &mirror.elements[mirror.focus.unwrap()];
        (mirror.name.clone(), element.role, element.value.clone())
    };
    press(&mut game, "Settings");
    press(&mut game, "Sound");
    touch(&mut game, "Effects", Touch::TurnBack);
    assert_eq!(focused(&game), ("Sound".into(), Role::Choice, "60%".into()));
    press(&mut game, "Back");
    press(&mut game, "Back");
    press(&mut game, "Choose a maze");
    touch(&mut game, "Seed", Touch::Fill("迷宫".into()));
    assert_eq!(
        (focused(&game).1, focused(&game).2),
        (Role::Field, "迷宫".into())
    );
}

#[test]
fn every_button_and_figure_of_every_mode_has_words() {
    for link in [
        "",
        "seed=1&fog",
        "mode=descent",
        "mode=descent&seed=1",
        "mode=endless",
        "mode=endless&seed=1",
        "mode=puzzle",
        "mode=puzzle&level=17",
        "mode=puzzle&edit",
        "mode=daily&calendar",
        "mode=lab",
    ] {
        let game = with_reader(link);
        let elements = &game.get::<Mirror>().elements;
        assert!(elements.iter().any(|it| it.role == Role::Button), "{link}");
        for element in elements {
            let is_a_key = ["shortcut-", "reader-"]
                .iter()
                .any(|it| element.name.contains(it));
            assert!(
                element.name.contains(char::is_alphabetic) && !is_a_key,
                "{link}: {element:?}"
            );
        }
    }
}

#[test]
fn the_guide_sounds_each_wall_and_opening_and_then_the_exit() {
    let mut game = listening("seed=3");
    game.secs(1.0);
    assert_eq!(heard(&mut game), [], "it is only for those who want it");

    let mut game = with_reader("seed=3");
    for step in game.way_out().into_iter().take(12) {
        game.secs(0.8);
        let beats = heard(&mut game);
        let [ways @ .., bell] = &beats[beats.len() - 5..] else {
            unreachable!()
        };
        for (&PlaySound { sound, pan, .. }, way) in ways.iter().zip(Direction::ALL) {
            let expected = if game.level().can_step(way) {
                Sound::Opening
            } else {
                Sound::Wall
            };
            assert_eq!((sound, pan), (expected, way.delta().0 as f32));
        }
        let (here, exit) = (game.level().player(), game.level().map().exit);
        assert_eq!(bell.sound, Sound::Homing);
        assert_eq!(bell.pan.partial_cmp(&0.0), Some(exit.x.cmp(&here.x)));
        assert_eq!(bell.speed.partial_cmp(&1.0), Some(here.y.cmp(&exit.y)));
        game.tap(step);
    }
}
