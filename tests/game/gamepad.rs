//! A whole visit by gamepad events alone.

use bevy::prelude::*;
use clew::game::base::Screen;
use clew::generate::Algorithm;

use crate::headless::{Game, Pad};

#[test]
fn a_gamepad_works_the_menus_and_plays_a_level() {
    use GamepadButton::*;
    let mut game = Game::open("");
    let pad = Pad::connect(&mut game);
    pad.tap(&mut game, &[DPadDown, South]);
    assert_eq!(game.menu(), Some("map-form"));
    pad.tap(&mut game, &[DPadRight, South]);
    assert_eq!(
        game.session().options().unwrap().algorithm(),
        Algorithm::Prim
    );

    pad.tap(&mut game, &[Start]);
    assert_eq!(game.menu(), Some("pause"));
    pad.tap(&mut game, &[East]);
    assert!(
        game.texts().contains("\nY\n"),
        "the hints name the pad's buttons"
    );

    for (index, step) in game.way_out().into_iter().enumerate() {
        match index % 2 {
            0 => pad.tap(
                &mut game,
                &[[DPadUp, DPadRight, DPadDown, DPadLeft][step as usize]],
            ),
            _ => pad.flick(&mut game, step.delta()),
        }
    }
    game.until("the debrief opens", |game| game.screen() == Screen::Debrief);
    assert_eq!(game.steps(), game.level().par());

    game.look();
    pad.tap(&mut game, &[South, North, West]);
    game.until("the thread is walked", |game| {
        game.screen() == Screen::Debrief
    });
    assert!(game.level().is_assisted());
}

#[test]
fn a_gamepad_plays_only_the_window_that_has_the_focus() {
    let mut game = Game::open("seed=3");
    let (pad, step) = (Pad::connect(&mut game), game.way_out()[0].delta());
    for (is_focused, steps) in [(false, 0), (true, 1)] {
        game.set_focus(is_focused);
        pad.flick(&mut game, step);
        assert_eq!(game.steps(), steps);
    }
}

#[test]
fn a_second_press_on_a_menus_button_does_not_act_in_play() {
    use GamepadButton::*;
    let mut game = Game::open("mode=descent&seed=1");
    let pad = Pad::connect(&mut game);
    for button in [South, East] {
        pad.tap(&mut game, &[Start, button, button]);
        game.look();
        assert_eq!(
            (game.menu(), game.session().game().unwrap().turns()),
            (None, 0)
        );
    }
}
