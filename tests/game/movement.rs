//! Taps, holds, runs and clicks.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use clew::game::base::Screen;
use clew::map::Direction::{East, North, South, West};
use clew::map::Pos;

use crate::headless::{ESCAPE, Game, Keystroke, SHIFT};

/// A maze whose top row runs east from the entrance past a wall to the south, to a turn south.
fn gallery() -> (Game, i32) {
    let found = (0..).find_map(|seed| {
        let query = format!("algorithm=division&size=31x15&seed={seed}");
        let request = clew::generate::MapRequest {
            algorithm: "division".parse().ok(),
            size: "31x15".parse().ok(),
            seed: Some((seed as u64).into()),
            ..default()
        };
        let grid = clew::generate::generate(&request.resolve().unwrap()).grid;
        let is_open = |x, y| grid.get(Pos::new(x, y)).is_walkable();
        let turn = (2..30).find(|&x| is_open(x, 2))?;
        (turn >= 7 && (1..=turn + 2).all(|x| is_open(x, 1))).then_some((query, turn))
    });
    let (query, turn) = found.unwrap();
    (Game::open(&query), turn)
}

#[test]
fn no_tap_is_lost_when_a_whole_route_falls_in_one_frame() {
    let mut game = Game::open("size=41x29&seed=1");
    game.way_out()
        .into_iter()
        .for_each(|step| game.queue_tap(step));
    game.frames(1);
    assert!(game.level().is_finished());
    assert_eq!(game.steps(), game.level().par());
}

#[test]
fn a_slow_tap_is_exactly_one_step() {
    let (mut game, _) = gallery();
    game.press(East);
    game.secs(0.16);
    game.release(East);
    game.secs(1.0);
    assert_eq!(game.steps(), 1);
}

#[test]
fn holding_repeats_and_release_stops_at_once() {
    let (mut game, _) = gallery();
    game.press(East);
    game.until("three steps are taken", |game| game.steps() == 3);
    game.release(East);
    game.secs(1.0);
    assert_eq!(game.level().player(), Pos::new(4, 1));
}

#[test]
fn walls_block_and_cost_no_step() {
    let (mut game, _) = gallery();
    game.tap(West);
    game.press(North);
    game.secs(1.0);
    assert_eq!((game.level().player(), game.steps()), (Pos::new(1, 1), 0));
}

#[test]
fn the_newest_held_direction_wins() {
    let (mut game, _) = gallery();
    game.press(East);
    game.until("three steps are taken", |game| game.steps() == 3);
    game.press(West);
    game.secs(2.0);
    assert_eq!((game.level().player(), game.steps()), (Pos::new(1, 1), 6));
}

#[test]
fn a_turn_tapped_early_is_taken_at_the_corner() {
    let (mut game, turn) = gallery();
    game.press(East);
    game.until("the corner is near", |game| {
        game.level().player().x == turn - 2
    });
    game.tap(South);
    game.secs(1.0);
    assert!(game.level().trail().has_visited(Pos::new(turn, 2)));
}

#[test]
fn shift_runs_to_the_next_fork() {
    let (mut game, turn) = gallery();
    game.press(SHIFT);
    game.tap(East);
    game.secs(3.0);
    assert_eq!(game.level().player(), Pos::new(turn, 1));
}

#[test]
fn movement_goes_by_a_keys_place_even_where_it_is_printed_r() {
    let (mut game, _) = gallery();
    game.tap(East);
    game.tap(Keystroke(KeyCode::KeyD, Key::Character("r".into())));
    assert_eq!(game.steps(), 2);
}

#[test]
fn a_browser_shortcut_is_not_a_game_key() {
    let (mut game, _) = gallery();
    game.tap(East);
    game.press(Keystroke(KeyCode::ControlLeft, Key::Control));
    game.tap('r');
    assert_eq!(game.steps(), 1);
}

#[test]
fn a_click_travels_there_unassisted() {
    let (mut game, turn) = gallery();
    game.click_tile(Pos::new(turn, 2));
    game.secs(3.0);
    assert_eq!(game.level().player(), Pos::new(turn, 2));
    assert!(!game.level().is_assisted());
}

#[test]
fn a_click_on_the_exit_counts_as_assisted() {
    let (mut game, _) = gallery();
    game.click_tile(game.level().map().exit);
    game.click_label("Take me there");
    game.until("the debrief opens", |game| game.screen() == Screen::Debrief);
    assert_eq!(game.steps(), game.level().par());
    assert!(game.level().is_assisted());
}

#[test]
fn pausing_stops_a_held_key_for_good() {
    let (mut game, _) = gallery();
    game.press(East);
    game.frames(1);
    game.tap(ESCAPE);
    game.release(East);
    game.secs(1.0);
    game.tap(ESCAPE);
    game.secs(1.0);
    assert_eq!((game.menu(), game.steps()), (None, 1));
}
