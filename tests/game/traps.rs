//! No key, click or tap does something that the player did not mean.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor};
use clew::game::base::{Preferences, Screen};
use clew::modes::descent::Hero;
use clew::modes::descent::Run;

use crate::headless::{ENTER, ESCAPE, Game, Keystroke, SPACE};

fn tap_at(game: &mut Game, at: Vec2) {
    [TouchPhase::Started, TouchPhase::Ended]
        .into_iter()
        .for_each(|phase| game.touch(phase, at));
}

fn assert_untouched(game: &mut Game) {
    game.secs(1.0);
    assert_eq!(
        (game.menu(), game.steps(), game.level().is_assisted()),
        (None, 0, false)
    );
}

#[test]
fn the_second_half_of_a_double_click_does_not_reach_the_map() {
    for press in [Game::click, tap_at] {
        for (link, label) in [("", "Play"), ("", "Daily"), ("seed=3", "Resume")] {
            for frames_between in [0, 15] {
                let mut game = Game::open(link);
                tap_at(&mut game, Vec2::ONE);
                game.tap(ESCAPE);
                game.look();
                let at = game.place_of(label);
                for _ in 0..3 {
                    press(&mut game, at);
                    game.frames(frames_between);
                }
                assert_untouched(&mut game);
            }
        }
    }
}

#[test]
fn a_finger_that_pressed_a_button_does_not_go_on_to_swipe() {
    let mut game = Game::open("seed=3");
    let step = IVec2::from(game.way_out()[0].delta()).as_vec2();
    game.tap(ESCAPE);
    game.look();
    let at = game.place_of("Resume");
    game.touch(TouchPhase::Started, at);
    game.look();
    game.touch(TouchPhase::Moved, at + step * 80.0);
    game.touch(TouchPhase::Ended, at + step * 80.0);
    assert_untouched(&mut game);
}

#[test]
fn a_second_space_on_resume_does_not_walk_the_thread() {
    let mut game = Game::open("seed=3");
    [ESCAPE, SPACE, SPACE]
        .into_iter()
        .for_each(|key| game.tap(key));
    assert_untouched(&mut game);
    game.tap(SPACE);
    assert!(game.level().is_assisted());
}

#[test]
fn a_boon_is_not_picked_unseen_and_its_menu_has_a_way_out() {
    let mut game = Game::open("mode=descent&seed=3");
    game.blunder_on();
    game.frames(3);
    let card = Vec2::new(640.0, 360.0);
    for _ in 0..8 {
        game.tap(SPACE);
        tap_at(&mut game, card);
        game.secs(0.15);
    }
    assert_eq!(game.menu(), Some("boons"));
    game.click_label("Pause");
    game.tap('1');
    assert_eq!(game.menu(), Some("pause"));
    game.click_label("Resume");
    game.look();
    game.hover(card);
    game.tap(SPACE);
    assert_eq!(game.session().game_as::<Run>().unwrap().depth(), 2);
}

#[test]
fn the_thread_of_a_descent_names_its_price_first() {
    let oil = |game: &Game| game.session().game_as::<Run>().unwrap().hero().oil();
    for key in [SPACE, 'p'.into()] {
        let mut game = Game::open("mode=descent&seed=1");
        assert!(game.texts().contains("Walk with the arrows"));
        game.tap(key.clone());
        game.tap(key.clone());
        assert!(
            game.texts()
                .contains("burns 100 oil, and the run counts as assisted")
        );
        game.tap(ESCAPE);
        assert_untouched(&mut game);
        assert_eq!(oil(&game), Hero::MAX_OIL);

        let is_space = key.0 == KeyCode::Space;
        game.tap(key);
        // After Space the focus is on No, so that a second Space does no harm.
        if is_space {
            game.tap(Keystroke(KeyCode::Tab, Key::Tab));
        }
        game.tap(ENTER);
        assert!(game.level().is_assisted() && oil(&game) <= Hero::MAX_OIL - 100);
    }
}

#[test]
fn a_click_that_would_solve_the_maze_asks_first() {
    let mut game = Game::open("seed=3");
    let exit = game.level().map().exit;
    game.click_tile(exit);
    game.click_tile(exit);
    assert_eq!(game.menu(), Some("question"));
    game.click_label("No, thanks");
    assert_untouched(&mut game);

    game.click_tile(exit);
    game.click_label("Take me there");
    game.until("the debrief opens", |game| game.screen() == Screen::Debrief);
    assert!(game.level().is_assisted());
}

#[test]
fn enter_on_cancel_binds_no_key() {
    let mut game = Game::open("");
    ["Settings", "Change keys", "Thread"]
        .into_iter()
        .for_each(|label| game.click_label(label));
    game.tap(ENTER);
    assert_eq!(
        (game.menu(), game.get::<Preferences>().bindings.len()),
        (Some("keys"), 0)
    );
}

#[test]
fn no_key_sticks_when_the_focus_goes_and_comes_back_within_a_frame() {
    let mut game = Game::open("seed=3");
    game.press(Keystroke(KeyCode::ControlLeft, Key::Control));
    game.queue_focus(false);
    game.set_focus(true);
    game.walk(2);
    assert_eq!(game.steps(), 2);
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut game = Game::open_on_desktop("seed=3", &default());
    let world = game.app.world_mut();
    let monitor = Monitor {
        name: None,
        physical_height: 1080,
        physical_width: 1920,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let monitor = world.spawn(monitor).id();
    let window = world
        .query_filtered::<Entity, With<Window>>()
        .single(world)
        .unwrap();
    world.entity_mut(window).insert(OnMonitor(monitor));
    game.frames(1);
    game.app.world_mut().despawn(monitor);
    game.frames(1);
    assert_eq!((game.count::<Window>(), game.app.should_exit()), (1, None));
}
