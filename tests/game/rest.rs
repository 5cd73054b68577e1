//! When the game asks for few frames, and when it must not.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use clew::game::base::Clock;

use crate::headless::{ESCAPE, Game, Pad, SPACE};

fn is_resting(game: &Game) -> bool {
    game.get::<WinitSettings>().focused_mode != UpdateMode::Continuous
}

#[test]
fn a_paused_game_rests_until_there_is_input() {
    let mut game = Game::open("seed=1");
    game.secs(3.0);
    assert!(!is_resting(&game));
    game.tap(ESCAPE);
    game.secs(2.0);
    assert!(is_resting(&game));
    game.hover(Vec2::splat(9.0));
    assert!(!is_resting(&game));
}

#[test]
fn the_naps_of_a_pause_are_not_counted_as_play() {
    let mut game = Game::open("seed=1");
    game.tap(game.way_out()[0]);
    game.tap(ESCAPE);
    let paused_at = game.get::<Clock>().millis();
    game.queue_tap(ESCAPE);
    game.frame_after(Duration::from_secs(1));
    game.frame_after(Duration::from_millis(700));
    assert_eq!(
        (game.menu(), game.get::<Clock>().millis()),
        (None, paused_at)
    );
    game.frame_after(Duration::from_millis(50));
    assert_eq!(game.get::<Clock>().millis(), paused_at + 50);
}

#[test]
fn a_window_in_the_background_finishes_its_walk_and_then_rests() {
    let mut game = Game::open("size=61x61&seed=1");
    game.tap(SPACE);
    game.set_focus(false);
    game.secs(4.0);
    assert!(!is_resting(&game) && !game.level().is_finished());
    game.until("it rests", |game| is_resting(game));
    assert!(game.level().is_finished());
    game.set_focus(true);
    assert!(!is_resting(&game));
}

#[test]
fn the_title_rests_in_the_background() {
    let mut game = Game::open("");
    game.set_focus(false);
    game.secs(2.0);
    assert!(is_resting(&game));
}

#[test]
fn standing_still_rests_and_the_tap_that_ends_it_is_one_step() {
    let mut game = Game::open("size=61x61&seed=1");
    let way = game.way_out()[0];
    game.secs(5.0);
    assert!(!is_resting(&game));
    game.secs(2.0);
    assert!(is_resting(&game));

    game.press(way);
    for _ in 0..3 {
        game.frame_after(Duration::from_millis(200));
        assert!(!is_resting(&game));
    }
    game.release(way);
    game.frames(2);
    assert_eq!(game.steps(), 1);
}

#[test]
fn a_game_by_gamepad_does_not_rest() {
    let mut game = Game::open("seed=1");
    Pad::connect(&mut game).flick(&mut game, (0, -1));
    game.secs(30.0);
    assert!(!is_resting(&game));
}
