//! The Lab by keyboard, mouse and touch.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::game::base::Screen;
use clew::map::Direction::{East, North, South, West};
use clew::map::{Pos, Tile};
use clew::modes::lab::View;
use clew::search::Search;
use clew::session::storage::MemoryStore;

use crate::headless::{ENTER, Game, Keystroke, SPACE};

const END: Keystroke = Keystroke(KeyCode::End, Key::End);
const HOME: Keystroke = Keystroke(KeyCode::Home, Key::Home);

/// The Edit view on an empty 21x13 grid, whose ends are at 5,6 and 15,6.
pub fn blank_grid(store: &MemoryStore) -> Game {
    let mut game = Game::open_in("mode=lab&size=21x13&seed=1", store);
    game.click_label("Edit");
    game.frames(2);
    game.click_label("Blank");
    game.secs(1.0);
    assert!(game.texts().contains("route 10"));
    game
}

#[test]
fn the_keys_play_pause_step_and_change_speed() {
    let mut game = Game::open("mode=lab&size=41x29&seed=1");
    game.secs(0.5);
    game.tap(SPACE);
    let paused = game.lab().step();
    game.secs(0.5);
    assert!(paused > 0 && game.lab().step() == paused);
    [East, East, West]
        .into_iter()
        .for_each(|step| game.tap(step));
    assert_eq!(game.lab().step(), paused + 1);

    (0..15).for_each(|_| game.tap(South));
    game.tap(HOME);
    game.tap(SPACE);
    game.secs(3.3);
    assert!(
        (3..=4).contains(&game.lab().step()),
        "the slowest is a step a second"
    );
    (0..15).for_each(|_| game.tap(North));
    game.until("it ends", |game| {
        game.lab().length() == Some(game.lab().step())
    });
    assert!(game.texts().contains("instant"));
}

#[test]
fn the_counts_on_screen_are_the_searchs_own() {
    let mut game = Game::open("mode=lab&size=41x29&loops=50&seed=1&rival=greedy");
    game.tap('2');
    game.tap(HOME);
    (0..7).for_each(|_| game.tap(East));
    assert!(game.texts().contains("A*: 7 expanded"));
    game.tap(END);
    game.secs(0.2);
    let map = game.lab().map().unwrap();
    let mut search = Search::new(&map.grid, map.entrance, map.exit);
    let steps = search.finish(&map.grid).unwrap().steps();
    let texts = game.texts();
    assert!(
        texts.contains(&format!(
            "A*: {} expanded, {steps} steps",
            search.expanded()
        )),
        "{texts}"
    );
    assert!(texts.contains("Greedy: "));
}

#[test]
fn dragging_the_timeline_scrubs_within_the_frame() {
    let mut game = Game::open("mode=lab&size=201x201&seed=1");
    game.until("the length is known", |game| game.lab().length().is_some());
    let mut last = game.lab().length().unwrap();
    for x in [1000.0, 800.0, 600.0, 400.0] {
        game.drag(Vec2::new(700.0, 700.0), Vec2::new(x, 700.0));
        assert!((1..last).contains(&game.lab().target()));
        last = game.lab().target();
        game.until("it has caught up", |game| game.lab().step() == last);
    }
}

#[test]
fn the_mouse_paints_moves_the_goal_and_undoes() {
    let mut game = blank_grid(&MemoryStore::default());
    game.drag(game.pixel(10, 1), game.pixel(10, 11));
    assert!(game.texts().contains("no route"));
    game.click_label("Play this maze");
    assert_eq!(game.screen(), Screen::Workbench);

    game.drag(game.pixel(15, 6), game.pixel(8, 6));
    assert!(game.texts().contains(" 3 steps"));
    game.click_label("Undo");
    assert!(game.texts().contains("no route"));
    game.tap('u');
    assert!(game.texts().contains("route 10"));
    game.click_label("Redo");
    assert!(game.texts().contains("no route"));
}

#[test]
fn the_keys_and_a_finger_paint_too() {
    let mut game = blank_grid(&MemoryStore::default());
    game.hover(Vec2::ZERO);
    [East.into(), SPACE, North.into(), SPACE]
        .into_iter()
        .for_each(|key| game.tap(key));
    let (from, to) = (game.pixel(12, 2), game.pixel(12, 5));
    for (phase, at) in [
        (TouchPhase::Started, from),
        (TouchPhase::Moved, to),
        (TouchPhase::Ended, to),
    ] {
        game.touch(phase, at);
    }
    let grid = game.lab().grid();
    let inner_walls = (1..12)
        .flat_map(|y| (1..20).map(move |x| (x, y)))
        .filter(|&(x, y)| grid.get(Pos::new(x, y)) == Tile::Wall);
    assert_eq!(
        inner_walls.collect::<Vec<_>>(),
        [(12, 2), (12, 3), (12, 4), (6, 5), (12, 5), (6, 6)]
    );
}

#[test]
fn a_painted_maze_is_played_saved_and_exported_rather_than_shared() {
    let store = MemoryStore::default();
    let mut game = blank_grid(&store);
    game.drag(game.pixel(10, 3), game.pixel(10, 11));
    game.click_label("Play this maze");
    game.until_ready();
    assert_eq!(game.level().par(), 18);
    game.tap(East);
    game.tap(crate::headless::ESCAPE);
    let texts = game.texts();
    assert!(texts.contains("Export") && !texts.contains("Share"));
    let map = game.level().map().clone();
    game.quit();

    let mut game = Game::open_in("", &store);
    game.tap(ENTER);
    game.until_ready();
    assert_eq!((game.level().map(), game.steps()), (&map, 1));
}

#[test]
fn the_debrief_opens_the_lab_on_its_maze() {
    let mut game = Game::open("algorithm=wilson&seed=1");
    let map = game.level().map().clone();
    game.tap(SPACE);
    game.until("the debrief opens", |game| game.screen() == Screen::Debrief);
    game.frames(2);
    game.click_label("How was this made?");
    game.tap(END);
    game.frames(3);
    assert_eq!(*game.lab().grid(), map.grid);
}

#[test]
fn a_drawing_outlasts_the_lab() {
    let store = MemoryStore::default();
    let mut game = blank_grid(&store);
    game.drag(game.pixel(10, 3), game.pixel(10, 11));
    let drawing = game.lab().map().unwrap().clone();
    game.quit();

    let mut game = Game::open_in("", &store);
    game.tap(ENTER);
    assert_eq!(game.lab().map(), Some(&drawing));
}

#[test]
fn choosing_a_size_keeps_the_generator_its_tuning_and_the_seed() {
    let mut game = Game::open("mode=lab&algorithm=dungeon&room-chance=40&size=21x15&seed=5");
    game.click_label("Menu");
    game.click_label("Size and seed");
    game.click_label("Size");
    game.tap('1');
    game.tap(ENTER);
    assert_eq!(
        game.lab().setup().options.to_string(),
        "--algorithm dungeon --size 21x151 --seed 5 --room-chance 40"
    );
}

#[test]
fn a_short_window_shows_the_costs_and_keeps_the_counts_when_a_tile_is_tapped() {
    let mut game = Game::open("mode=lab&size=21x13&seed=1&search=weighted");
    game.resize(UVec2::new(664, 330));
    game.tap(END);
    game.look();
    let at = game.pixel(1, 1);
    [TouchPhase::Started, TouchPhase::Ended]
        .into_iter()
        .for_each(|phase| game.touch(phase, at));
    game.frames(2);
    let texts = game.texts();
    assert!(
        texts.contains("Tile 1,1: g 0") && texts.contains(" expanded"),
        "{texts}"
    );
    (0..9).for_each(|_| game.tap('+'));
    game.secs(1.5);
    assert!(game.texts().contains("\nh "), "{}", game.texts());
}

#[test]
fn a_map_with_no_route_exports_no_solution() {
    let mut game = blank_grid(&MemoryStore::default());
    game.drag(game.pixel(10, 1), game.pixel(10, 11));
    ["Menu", "Export", "Solution", "Save the file"]
        .into_iter()
        .for_each(|label| game.click_label(label));
    let texts = game.texts();
    assert!(
        texts.matches("so it has no solution").count() == 2 && !texts.contains("Saved"),
        "{texts}"
    );
    (0..5).for_each(|_| game.click_label("Format"));
    ["Format", "Solution"]
        .into_iter()
        .for_each(|label| game.click_label(label));
    assert!(game.texts().contains("Walls only"));
}

#[test]
fn n_leaves_an_edited_map_alone_and_carves_afresh_after_a_reopened_one() {
    let store = MemoryStore::default();
    let mut game = blank_grid(&store);
    let drawing = game.lab().map().cloned();
    game.tap('n');
    assert_eq!(game.lab().map(), drawing.as_ref());

    let mut game = game.reload(&store);
    assert_eq!(game.lab().view(), View::Edit);
    game.tap('n');
    assert_eq!(game.lab().view(), View::Carve);
}

#[test]
fn a_drawing_with_no_name_goes_by_its_size() {
    let mut game = blank_grid(&MemoryStore::default());
    game.click_label("Play this maze");
    game.until_ready();
    game.frames(2);
    assert!(
        game.texts().lines().any(|line| line == "21x13"),
        "{}",
        game.texts()
    );
}
