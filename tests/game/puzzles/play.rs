//! Moving, undoing and finishing, on every device.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::game::base::{Screen, Sound};
use clew::game::probe::{Board, Hero, point_of};
use clew::map::{Direction, Pos};
use clew::puzzle::{Move, Status};
use clew::session::storage::MemoryStore;

use crate::headless::{ENTER, Game, Pad};

/// The last level has every element, and its answer has waits.
const EVERYTHING: &str = "mode=puzzle&level=77";

fn assert_wins_in_par(mut game: Game, mut make: impl FnMut(&mut Game, Move)) {
    game.look();
    let answer = game.answer();
    assert!(answer.contains(&Move::Wait));
    answer.into_iter().for_each(|step| make(&mut game, step));
    game.until("the debrief opens", |game| game.screen() == Screen::Debrief);
    let finished = game.session().game().unwrap();
    assert_eq!((game.steps(), finished.stars()), (game.level().par(), 3));
}

fn heading(step: Move) -> (i32, i32) {
    match step {
        Move::Go(direction) => direction.delta(),
        Move::Wait => (0, 0),
    }
}

#[test]
fn keys_in_a_hurry_win_in_par() {
    assert_wins_in_par(Game::open(EVERYTHING), |game, step| game.queue_tap(step));
}

#[test]
fn a_mouse_wins_in_par() {
    assert_wins_in_par(Game::open(EVERYTHING), |game, step| {
        let (dx, dy) = heading(step);
        game.click_tile(game.puzzle().state().hero().offset(dx, dy));
    });
}

#[test]
fn swipes_and_a_tap_on_the_hero_win_in_par_on_a_phone() {
    let mut game = Game::open(EVERYTHING);
    game.resize(UVec2::new(360, 640));
    assert_wins_in_par(game, |game, step| {
        let hero = game.puzzle().state().hero();
        let from = if step == Move::Wait {
            game.pixel(hero.x, hero.y)
        } else {
            Vec2::new(180.0, 300.0)
        };
        let to = from + IVec2::from(heading(step)).as_vec2() * 50.0;
        [
            (TouchPhase::Started, from),
            (TouchPhase::Moved, to),
            (TouchPhase::Ended, to),
        ]
        .into_iter()
        .for_each(|(phase, at)| game.touch(phase, at));
        game.look();
    });
}

#[test]
fn a_gamepad_wins_in_par() {
    let mut game = Game::open(EVERYTHING);
    let pad = Pad::connect(&mut game);
    assert_wins_in_par(game, |game, step| {
        match step {
            Move::Go(direction) => pad.flick(game, direction.delta()),
            Move::Wait => pad.tap(game, &[GamepadButton::South]),
        }
        if game.puzzle().status() == Status::Playing {
            pad.tap(game, &[GamepadButton::East, GamepadButton::RightTrigger]);
        }
    });
}

#[test]
fn a_held_key_is_one_move() {
    let mut game = Game::open("mode=puzzle&level=9");
    game.press(Direction::South);
    game.secs(1.0);
    assert_eq!(game.steps(), 1);
}

#[test]
fn a_restart_is_redone_even_after_a_reload() {
    let store = MemoryStore::default();
    let mut game = Game::open_in(EVERYTHING, &store);
    game.walk(12);
    let there = *game.puzzle().state();
    game.tap('r');
    assert_eq!(game.steps(), 0);
    let mut game = game.reload(&store);
    (0..20).for_each(|_| game.tap('y'));
    assert_eq!((game.steps(), *game.puzzle().state()), (12, there));
    assert_eq!(game.store().listings().len(), 1);
}

#[test]
fn the_screen_comes_to_rest_on_the_state_whatever_was_undone_on_the_way() {
    let look = |game: &mut Game| {
        game.secs(3.0);
        let world = game.app.world_mut();
        let hero = world.query::<&Hero>().single(world).unwrap().at;
        assert_eq!(hero, point_of(game.puzzle().state().hero()));
        game.get::<Board>()
            .pieces
            .iter()
            .map(|piece| piece.at)
            .collect::<Vec<_>>()
    };
    let [mut straight, mut wavering] = [(); 2].map(|()| Game::open(EVERYTHING));
    straight.walk(30);
    for _ in 0..10 {
        wavering.walk(5);
        wavering.tap('u');
        wavering.tap('z');
    }
    assert_eq!(look(&mut straight), look(&mut wavering));
}

#[test]
fn every_element_is_heard() {
    #[derive(Resource, Default)]
    struct Heard(Vec<Sound>);
    let mut game = Game::open(EVERYTHING);
    game.app
        .init_resource::<Heard>()
        .add_observer(|sound: On<Sound>, mut heard: ResMut<Heard>| heard.0.push(*sound));
    game.finish();
    for sound in [
        Sound::Slide,
        Sound::Push,
        Sound::Fall,
        Sound::Portal,
        Sound::Gate,
        Sound::Key,
        Sound::Hoof,
        Sound::Exit,
    ] {
        assert!(game.get::<Heard>().0.contains(&sound), "{sound:?}");
    }
}

#[test]
fn the_minotaur_shows_his_steps_and_being_caught_offers_undo() {
    let mut game = Game::open("mode=puzzle&level=17");
    let is_marked = |game: &Game, x, y| {
        let marks = game
            .get::<Board>()
            .pieces
            .iter()
            .filter(|piece| piece.colour != Color::WHITE && piece.colour.alpha() > 0.5);
        marks
            .map(|piece| piece.at)
            .any(|at| at == point_of(Pos::new(x, y)))
    };
    assert_eq!(
        [(5, 1), (5, 3), (4, 3), (3, 3)].map(|(x, y)| is_marked(&game, x, y)),
        [true, true, true, false]
    );
    game.tap(Direction::North);
    game.look();
    assert!(is_marked(&game, 2, 1), "a step east would be fatal");
    game.tap(Direction::East);
    game.secs(1.0);
    assert!(game.texts().contains("Caught! Undo") && game.menu().is_none());
    game.click_label("Undo");
    assert_eq!((game.puzzle().status(), game.steps()), (Status::Playing, 1));
}

#[test]
fn a_replay_shows_the_undoing_and_skips_the_thinking() {
    let mut game = Game::open("mode=puzzle&level=3");
    game.walk(2);
    game.secs(30.0);
    game.tap('u');
    game.finish();
    game.click_label("Replay");
    let mut seen = Vec::new();
    for _ in 0..400 {
        game.frames(1);
        seen.extend(game.session().game().map(|_| game.steps()));
    }
    seen.dedup();
    assert!(seen.ends_with(&[2, 1, 2, 3, 4, 5, 6, 7]), "{seen:?}");
    assert_eq!(game.screen(), Screen::Debrief);
}

#[test]
fn the_form_makes_a_puzzle_of_what_is_chosen_and_the_debrief_a_harder_one() {
    let mut game = Game::open("mode=puzzle");
    game.click_label("New puzzle");
    ["Ice", "Boulders", "Minotaur", "Boulders"]
        .into_iter()
        .for_each(|element| game.click_label(element));
    game.choose("Play");
    game.until_ready();
    assert_eq!(game.puzzle().level().elements().to_string(), "minotaur");
    game.finish();
    game.click_label("Harder");
    game.until_ready();
    assert!(
        game.session()
            .spec()
            .unwrap()
            .to_string()
            .contains("--puzzle minotaur --grade 5")
    );
}

#[test]
fn a_dropped_puzzle_is_offered_and_a_bad_one_is_explained() {
    let mut game = Game::open("seed=1");
    game.drop_file(b"clew puzzle 1\n<?>");
    assert!(game.texts().contains("line 2, column 2") && game.menu().is_none());
    game.drop_file(b"\xef\xbb\xbfclew puzzle 1\r\nname: Mine\r\n<~~.>\r\n");
    game.tap(ENTER);
    game.frames(2);
    assert_eq!(
        (game.puzzle().level().name(), game.level().par()),
        ("Mine", 2)
    );
}
