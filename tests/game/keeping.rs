//! Leaving and coming back: saves, records, replays, the ghost and settings.

use bevy::prelude::*;
use clew::game::base::{Clock, Preferences, Screen};
use clew::game::probe::{Ghost, Layout};
use clew::map::Direction::East;
use clew::modes::descent::Run;
use clew::session::storage::{MemoryStore, SaveStore, Work};

use crate::headless::{ENTER, ESCAPE, Game, SPACE};

fn checksum(game: &Game) -> u64 {
    game.session().game_as::<Run>().unwrap().checksum()
}

#[test]
fn continue_has_the_focus_and_goes_on_from_the_same_tile_and_time() {
    for query in [
        "size=41x29&keys=1&fog&seed=18446744073709551615",
        "mode=daily",
    ] {
        let store = MemoryStore::default();
        let mut game = Game::open_in(query, &store);
        game.walk(9);
        game.quit();
        let left = (
            game.level().player(),
            game.steps(),
            game.get::<Clock>().millis() / 200,
        );

        let mut game = Game::open_in("", &store);
        game.tap(ENTER);
        game.until_ready();
        let (player, steps, clock) = (
            game.level().player(),
            game.steps(),
            game.get::<Clock>().millis() / 200,
        );
        assert_eq!((player, steps), (left.0, left.1), "{query}");
        assert!(clock.abs_diff(left.2) <= 1);
    }
}

#[test]
fn a_descent_outlasts_other_games_until_it_is_given_up() {
    let store = MemoryStore::default();
    let mut game = Game::open_in("mode=descent&seed=1", &store);
    game.walk(6);
    game.quit();
    let left = checksum(&game);
    for other in ["seed=2", "mode=descent&seed=2"] {
        let mut game = Game::open_in(other, &store);
        game.walk(2);
        game.quit();
    }

    let mut game = Game::open_in("mode=descent&seed=1", &store);
    assert_eq!(checksum(&game), left);
    game.tap(ESCAPE);
    game.click_label("Give up");
    game.click_label("End the run");
    let texts = game.texts();
    assert!(
        texts.contains("Given up") && texts.contains("Score"),
        "{texts}"
    );
    game.quit();
    assert_eq!(SaveStore::new(store, clew::modes::ALL).listings().len(), 2);
}

#[test]
fn a_retry_races_the_ghost_of_the_best_run() {
    let mut game = Game::open("seed=3");
    assert_eq!(game.count::<Ghost>(), 0);
    game.finish();
    game.click_label("Retry");
    let ghost_steps = |game: &mut Game| {
        let world = game.app.world_mut();
        world
            .query::<&Ghost>()
            .single(world)
            .unwrap()
            .level
            .trail()
            .steps()
    };
    game.secs(1.0);
    assert_eq!(
        ghost_steps(&mut game),
        0,
        "it waits for the player's first step"
    );
    game.walk(1);
    game.secs(0.4);
    assert!(
        (9..=13).contains(&ghost_steps(&mut game)),
        "it keeps its own pace of a step in two frames"
    );
}

#[test]
fn a_replay_is_watched_to_the_same_end_and_takes_no_steering() {
    let mut game = Game::open("seed=3");
    let first = game.way_out()[0];
    [first, first.opposite()]
        .into_iter()
        .for_each(|step| game.tap(step));
    game.finish();
    let trail = game.level().trail().tiles().to_vec();

    game.click_label("Replay");
    assert!(game.screen() == Screen::Playing && game.steps() < 5);
    [first, first.opposite()]
        .into_iter()
        .for_each(|step| game.tap(step));
    game.tap(SPACE);
    assert!(game.texts().contains("Replay ×4"));
    game.until("it ends", |game| game.screen() == Screen::Debrief);
    assert_eq!(game.level().trail().tiles(), trail);
}

#[test]
fn assisted_results_are_listed_apart() {
    let mut game = Game::open("seed=3");
    game.tap('p');
    game.finish();
    game.click_label("Title");
    game.click_label("Records");
    assert!(game.texts().contains("Nothing here yet"));
    game.click_label("Played");
    assert!(game.texts().contains("on par"));
}

#[test]
fn a_full_store_gives_a_notice_and_play_goes_on() {
    let store = MemoryStore::default();
    store.set_capacity(Some(0));
    let mut game = Game::open_in("seed=3", &store);
    game.walk(2);
    game.until("the notice shows", |game| game.texts().contains("full"));
    game.finish();
}

#[test]
fn settings_and_keys_take_effect_and_persist() {
    let store = MemoryStore::default();
    let mut game = Game::open_on_desktop("", &store);
    let scale = game.get::<Layout>().scale;
    game.click_label("Settings");
    [
        "Sound",
        "Effects",
        "Back",
        "Motion",
        "Contrast",
        "Full screen",
        "Text size",
    ]
    .into_iter()
    .for_each(|row| game.click_label(row));
    game.click_label("Change keys");
    for (command, key) in [("Right", 'l'), ("Thread", 'm')] {
        game.click_label(command);
        game.tap(key);
        assert_eq!(game.menu(), Some("keys"));
    }
    game.quit();

    let mut game = Game::open_on_desktop("algorithm=division&seed=3", &store);
    let settings = &game.get::<Preferences>().0;
    assert!(settings.volume_percent == 80 && settings.reduced_motion && settings.high_contrast);
    assert_eq!(game.get::<Layout>().scale, scale + 1.0);
    let world = game.app.world_mut();
    assert_ne!(
        world.query::<&Window>().single(world).unwrap().mode,
        bevy::window::WindowMode::Windowed
    );
    assert!(game.level().can_step(East));
    game.tap('l');
    assert_eq!(game.steps(), 1);
    game.tap('p');
    assert_eq!(game.thread_steps(), None, "P went to the map in exchange");
    game.tap('m');
    assert!(game.thread_steps().is_some());
}

#[test]
fn an_idle_window_does_not_undo_a_busy_one() {
    let store = MemoryStore::default();
    let mut idle = Game::open_in("mode=descent&seed=1", &store);
    idle.walk(2);
    idle.until("it is saved", |_| {
        let saves = SaveStore::new(store.clone(), clew::modes::ALL).listings();
        saves
            .iter()
            .any(|save| matches!(&save.work, Work::Game(game) if game.outcome.steps == 2))
    });
    let mut busy = Game::open_in("mode=descent&seed=1", &store);
    busy.walk(4);
    busy.quit();
    idle.quit();
    assert_eq!(
        checksum(&Game::open_in("mode=descent&seed=1", &store)),
        checksum(&busy)
    );
}

#[test]
fn a_replay_keeps_the_mark_of_help_taken_before_a_restart() {
    let mut game = Game::open("seed=3");
    ['p', 'r'].into_iter().for_each(|key| game.tap(key));
    game.finish();
    game.click_label("Replay");
    game.until("it ends", |game| game.screen() == Screen::Debrief);
    assert!(game.level().is_assisted());
}

#[test]
fn r_over_a_replay_starts_its_maze() {
    let mut game = Game::open("seed=3");
    game.finish();
    game.click_label("Replay");
    game.until_ready();
    assert!(game.session().replay().is_none());
    game.tap('r');
    assert!(game.session().replay().is_some() && game.steps() == 0);
}
