//! The title screen and the menus.

use bevy::math::{UVec2, Vec2};
use clew::game::base::{OpenPage, Screen};
use clew::game::probe::ThreadState;
use clew::map::Direction::{East, South};

use crate::headless::{ENTER, ESCAPE, Game};

fn options(game: &Game) -> String {
    game.session().options().unwrap().to_string()
}

fn type_into(game: &mut Game, field: &str, text: &str) {
    game.click_label(field);
    text.chars().for_each(|letter| game.tap(letter));
}

#[test]
fn the_title_carves_and_solves_one_maze_after_another() {
    let mut game = Game::open("");
    assert!(game.session().level().is_none());
    game.until("the thread shows", |game| {
        game.get::<ThreadState>().show().is_some()
    });
    game.until("it is solved", |game| game.level().is_finished());
    game.until("the next begins", |game| options(game).contains("prim"));
    assert_eq!((game.screen(), game.menu()), (Screen::Title, Some("title")));
}

#[test]
fn enter_starts_a_different_maze_each_time() {
    let mut game = Game::open("");
    game.tap(ENTER);
    assert_eq!((game.screen(), game.menu()), (Screen::Playing, None));
    let first = options(&game);
    game.tap(ESCAPE);
    game.click_label("Title screen");
    game.tap(ENTER);
    assert!(
        game.session()
            .spec()
            .unwrap()
            .to_string()
            .contains("--grade 3")
    );
    assert_ne!(options(&game), first);
}

#[test]
fn any_generator_size_and_seed_can_be_chosen() {
    let mut game = Game::open("");
    game.click_label("Choose a maze");
    game.tap(East);
    type_into(&mut game, "Size", "30x20");
    type_into(&mut game, "Seed", "np<r>");
    game.tap(ENTER);
    assert_eq!(
        options(&game),
        "--algorithm prim --size 30x20 --seed 'np<r>'"
    );
}

#[test]
fn a_bad_size_is_explained_and_kept_for_mending() {
    let mut game = Game::open("");
    game.click_label("Choose a maze");
    type_into(&mut game, "Size", "3x99999");
    game.tap(ENTER);
    assert_eq!(
        (game.screen(), game.menu()),
        (Screen::Title, Some("map-form"))
    );
    let texts = game.texts();
    assert!(
        texts.contains("5 to 16384") && texts.contains("\n3x99999\n"),
        "{texts}"
    );
}

#[test]
fn the_hud_shows_its_figures_and_the_clock_stops_in_a_menu() {
    let mut game = Game::open("seed=ariadne");
    game.tap(game.way_out()[0]);
    game.secs(2.2);
    game.tap('?');
    game.secs(2.0);
    assert_eq!(game.menu(), Some("controls"));
    let texts = game.texts();
    for part in ["1 / par ", "0:02\n", "ariadne", "P\n", "Thread\n"] {
        assert!(texts.contains(part), "no {part:?} in {texts}");
    }
}

#[test]
fn n_and_r_do_nothing_under_a_menu() {
    let mut game = Game::open("seed=3");
    game.tap(game.way_out()[0]);
    ['?', 'r', 'n'].into_iter().for_each(|key| game.tap(key));
    assert_eq!((game.menu(), game.steps()), (Some("controls"), 1));
}

#[test]
fn only_a_mouse_that_moves_takes_the_focus() {
    let (mut game, over_a_lower_button) = (Game::open(""), Vec2::new(560.0, 470.0));
    game.report_cursor(over_a_lower_button, None);
    assert_eq!(game.get::<OpenPage>().focus, 0);
    game.hover(over_a_lower_button);
    assert_ne!(game.get::<OpenPage>().focus, 0);
}

#[test]
fn the_title_and_the_set_up_explain_what_has_the_focus() {
    let mut game = Game::open("");
    game.tap(South);
    assert!(game.texts().contains("Eight generators"));
    game.tap(ENTER);
    game.tap(South);
    game.tap(South);
    assert!(game.texts().contains("share of dead ends"));
}

#[test]
fn a_first_maze_says_how_to_play_and_stands_on_end_on_a_phone() {
    let mut game = Game::open("");
    game.resize(UVec2::new(360, 640));
    game.tap(ENTER);
    game.until_ready();
    game.frames(2);
    let size = game.level().grid().size();
    assert!(size.height > size.width, "{size}");
    assert!(game.texts().contains("the arrows. Find the glowing door"));
    assert!(game.texts().contains("0 / par "));
    let view = game.get::<clew::game::probe::View>();
    assert!(view.shows_whole_map && view.tile_px >= 16.0);

    game.way_out().into_iter().for_each(|way| game.tap(way));
    game.until("the debrief", |game| game.menu() == Some("debrief"));
    assert_eq!(
        game.store()
            .records()
            .get::<clew::modes::maze::Boards>(false)
            .0
            .len(),
        1
    );
    game.frames(2);
    game.tap(ENTER);
    game.until_ready();
    game.frames(2);
    assert!(!game.texts().contains("glowing door"));
}
