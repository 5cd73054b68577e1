//! The ways in which a game or a drawing could be thrown away, each of which must keep it.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use clew::date::Date;
use clew::game::base::{Clock, Preferences, Screen};
use clew::map::{Direction, Map};
use clew::modes::daily::{Days, date_of};
use clew::modes::descent::{Run, Runs};
use clew::modes::lab::View;
use clew::session::storage::{MemoryStore, Reopened, SaveStore, Work};

use crate::headless::{ENTER, ESCAPE, Game, Keystroke};
use crate::lab::blank_grid;

/// The steps of each saved game, the latest first.
fn saved_steps(saves: &SaveStore) -> Vec<u32> {
    let steps = |work| match work {
        Work::Game(game) => Some(game.outcome.steps),
        Work::Drawing(_) => None,
    };
    saves
        .listings()
        .into_iter()
        .filter_map(|listing| steps(listing.work))
        .collect()
}

fn drawings(saves: &SaveStore) -> Vec<Map> {
    let map = |reopened| match reopened {
        Reopened::Drawing(drawing) => Some(drawing.map().clone()),
        _ => None,
    };
    saves
        .listings()
        .iter()
        .filter_map(|listing| map(saves.open(&listing.id)?))
        .collect()
}

fn start(game: &mut Game, link: &str) {
    game.follow(link);
    game.frames(3);
}

/// A blank grid with one wall, from 10,3 down to this row.
fn drawn(store: &MemoryStore, last_row: i32) -> (Game, Map) {
    let mut game = blank_grid(store);
    game.drag(game.pixel(10, 11), game.pixel(10, last_row));
    let map = game.lab().map().unwrap().clone();
    (game, map)
}

#[test]
fn ten_steps_outlast_a_restart_a_new_maze_and_the_same_seed() {
    let ways_to_leave: [fn(&mut Game); 4] = [
        |game| game.tap('r'),
        |game| game.tap('n'),
        |game| start(game, "seed=4"),
        |game| start(game, "seed=3"),
    ];
    for leave in ways_to_leave {
        let mut game = Game::open("seed=3");
        game.walk(10);
        let map = game.level().map().clone();
        leave(&mut game);
        game.until_ready();
        assert!(game.texts().contains("10 steps is kept"));
        game.tap(Direction::North);
        assert_eq!(saved_steps(game.store()), [10], "a bump is no progress");
        game.look();
        game.walk(2);
        assert_eq!(saved_steps(game.store()), [2, 10]);

        game.tap('u');
        game.until_ready();
        assert_eq!((game.level().map(), game.steps()), (&map, 10));
        assert_eq!(saved_steps(game.store()), [10, 2]);
    }
}

#[test]
fn my_mazes_opens_renames_and_deletes() {
    let store = MemoryStore::default();
    let mut game = Game::open_in("seed=ariadne", &store);
    game.walk(10);
    start(&mut game, "mode=descent&seed=1");
    game.walk(1);
    game.tap(ESCAPE);
    game.click_label("My mazes");
    let texts = game.texts();
    assert!(texts.contains("seed ariadne\n10 steps, par"), "{texts}");

    game.click_label("Maze 21x13 backtracker");
    game.click_label("Name");
    "yard".chars().for_each(|letter| game.tap(letter));
    game.tap(ENTER);
    game.click_label("yard");
    game.click_label("Open");
    game.until_ready();
    assert_eq!(game.steps(), 10);

    game.tap(ESCAPE);
    game.click_label("My mazes");
    game.click_label("Descent");
    game.click_label("Delete");
    game.tap(ENTER);
    assert_eq!(game.store().listings().len(), 2, "Enter is the safe answer");
    game.click_label("Delete");
    game.click_label("Delete for good");
    assert_eq!(game.menu(), Some("my-mazes"));
    drop(game);
    let names: Vec<_> = SaveStore::new(store, clew::modes::ALL)
        .listings()
        .into_iter()
        .map(|listing| listing.name)
        .collect();
    assert_eq!(names, [Some("yard".into())]);
}

#[test]
fn a_drawing_outlasts_being_finished_and_any_opened_file() {
    let (mut game, drawing) = drawn(&MemoryStore::default(), 3);
    game.click_label("Play this maze");
    game.until_ready();
    game.finish();
    game.drop_file(b"S..#\n.#.#\n.#.E\n");
    game.tap(ENTER);
    game.until_ready();
    game.walk(1);
    assert_eq!(
        (drawings(game.store()), saved_steps(game.store())),
        (vec![drawing], vec![1])
    );
}

#[test]
fn a_reloaded_drawing_is_shown_and_extended() {
    let store = MemoryStore::default();
    let (game, drawing) = drawn(&store, 3);
    let mut game = game.reload(&store);
    assert_eq!(
        (game.lab().map(), game.lab().view()),
        (Some(&drawing), View::Edit)
    );
    game.look();
    game.click(game.pixel(3, 3));
    let extended = game.lab().map().unwrap().clone();
    assert_ne!(extended, drawing);
    assert_eq!(drawings(game.store()), [extended]);
}

#[test]
fn what_is_kept_is_what_was_on_screen() {
    let store = MemoryStore::default();
    let (game, with_no_route) = drawn(&store, 1);
    assert_eq!(game.reload(&store).lab().map(), Some(&with_no_route));

    let store = MemoryStore::default();
    let mut game = Game::open_in("mode=lab&seed=1", &store);
    game.click_label("Edit");
    game.look();
    let before = game.lab().map().unwrap().clone();
    game.click(game.pixel(3, 3));
    game.secs(1.0);
    game.tap('u');
    assert_eq!(game.reload(&store).lab().map(), Some(&before));
}

#[test]
fn blank_leaves_the_drawing_that_it_clears() {
    let (mut game, drawing) = drawn(&MemoryStore::default(), 3);
    game.tap('b');
    assert!(drawings(game.store()).contains(&drawing));
}

#[test]
fn yesterdays_daily_goes_on_after_a_reload() {
    let (store, yesterday) = (MemoryStore::default(), Date::today().previous().unwrap());
    let mut game = Game::open_in(&format!("mode=daily&date={yesterday}"), &store);
    game.walk(5);
    let mut game = game.reload(&store);
    game.walk(1);
    assert_eq!(
        (
            date_of(game.session().spec().unwrap().setup()),
            game.steps()
        ),
        (Some(yesterday), 6)
    );
    start(&mut game, "mode=daily");
    game.until_ready();
    game.walk(1);
    assert_eq!(saved_steps(game.store()), [1, 6]);
}

#[test]
fn a_window_that_was_left_behind_catches_up_before_it_moves() {
    for head_start in [0, 2] {
        let store = MemoryStore::default();
        let mut behind = Game::open_in("mode=descent&seed=3", &store);
        behind.walk(head_start);
        behind.store().flush();
        let mut ahead = Game::open_in("mode=descent&seed=3", &store);
        ahead.blunder_on();
        ahead.tap('1');
        ahead.store().flush();

        behind.secs(1.1);
        behind.tap('.');
        behind.until_ready();
        assert_eq!(behind.session().game_as::<Run>().unwrap().depth(), 2);
        assert_eq!(behind.store().listings().len(), 1);
    }
}

#[test]
fn two_windows_keep_both_their_settings() {
    let store = MemoryStore::default();
    let [mut first, mut second] = [(); 2].map(|()| Game::open_in("", &store));
    first.click_label("Settings");
    first.click_label("Sound");
    first.click_label("Effects");
    drop(first);
    second.tap(Keystroke(KeyCode::F11, Key::F11));
    let game = second.reload(&store);
    let settings = game.get::<Preferences>();
    assert_eq!((settings.volume_percent, settings.full_screen), (80, true));
}

#[test]
fn what_a_full_store_refused_is_saved_once_it_has_room() {
    let store = MemoryStore::default();
    store.set_capacity(Some(0));
    let mut game = Game::open_in("mode=daily&date=2026-12-28&rules=1", &store);
    game.finish();
    start(&mut game, "mode=descent&seed=1");
    game.walk(3);
    game.tap(ESCAPE);
    game.click_label("Give up");
    game.click_label("End the run");
    start(&mut game, "seed=3");
    game.walk(4);

    store.set_capacity(None);
    game.until("it says so", |game| game.texts().contains("working again"));
    let later_visit = SaveStore::new(store, clew::modes::ALL);
    let records = later_visit.records();
    assert!(
        records
            .get::<Days>(false)
            .0
            .contains_key(&"2026-12-28".parse().unwrap())
    );
    assert_eq!(
        (
            records.get::<Runs>(false).0.len(),
            saved_steps(&later_visit)
        ),
        (1, vec![4])
    );
}

#[test]
fn the_last_moves_and_thinking_time_outlast_a_quit_with_no_last_frame() {
    let store = MemoryStore::default();
    let mut game = Game::open_in("seed=3", &store);
    game.walk(3);
    (0..60).for_each(|_| game.frame_after(std::time::Duration::from_secs(1)));
    let mut game = game.reload(&store);
    assert_eq!(game.get::<Clock>().millis() / 1000, 60);
    game.walk(2);
    assert_eq!(game.reload(&store).steps(), 5);
}

#[test]
fn a_backup_that_is_dropped_on_the_window_is_restored() {
    let mut old = Game::open("seed=3");
    old.walk(7);
    let mut new = Game::open("");
    new.drop_file(old.store().back_up().unwrap().as_bytes());
    assert_eq!(new.menu(), Some("my-mazes"));
    assert!(new.texts().contains("7 steps"));
}

#[test]
fn help_is_remembered_when_the_seed_is_played_again() {
    let store = MemoryStore::default();
    let mut game = Game::open_in("seed=3", &store);
    game.tap('p');
    game.finish();
    drop(game);
    for (link, is_assisted) in [("seed=3", true), ("seed=3&fog", true), ("seed=4", false)] {
        let mut game = Game::open_in(link, &store);
        assert_eq!(
            (
                game.level().is_assisted(),
                game.texts().contains("assisted")
            ),
            (is_assisted, is_assisted),
            "{link}"
        );
    }
}

#[test]
fn a_finished_dailys_result_is_on_the_title() {
    let mut game = Game::open("");
    game.click_label("Daily");
    game.until_ready();
    game.finish();
    let par = game.level().par();
    game.click_label("Title");
    game.click_label("Daily ★");
    let texts = game.texts();
    assert!(
        texts.contains("Copy result") && texts.contains(&format!("\n{par}\n")),
        "{texts}"
    );
    game.click_label("Play again");
    assert_eq!((game.screen(), game.menu()), (Screen::Playing, None));
}

#[test]
fn records_keep_runs_apart_and_have_a_row_for_the_next_maze() {
    let mut game = Game::open("seed=3");
    let first = game.way_out()[0];
    [first, first.opposite()]
        .into_iter()
        .for_each(|step| game.tap(step));
    game.finish();
    game.click_label("Retry");
    game.walk(1);
    game.secs(5.0);
    game.finish();
    game.click_label("Next maze");
    game.until_ready();
    game.finish();
    game.click_label("Title");
    game.click_label("Records");
    let texts = game.texts();
    for part in ["· par +2\n", "fewest steps\n", "23x15\n"] {
        assert!(texts.contains(part), "no {part:?} in {texts}");
    }
}
