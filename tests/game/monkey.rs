//! Seeded random input across every mode, in windows of any size.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::game::input::Order;
use clew::game::modes::Screen;
use clew::game::ui::menu::{Control, Menu, OpenPage};
use clew::map::Direction;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::headless::{ENTER, ESCAPE, Game, Keystroke, SHIFT, SPACE};

/// Whether the open menu has a button that reaches beyond the game, to a dialog, a folder or the clipboard.
fn reaches_outside(game: &Game) -> bool {
    let mut controls = game
        .get::<OpenPage>()
        .page
        .iter()
        .flat_map(|page| page.controls());
    controls.any(|control| {
        matches!(
            control,
            Control::Button(Order::ChooseFile | Order::Export | Order::Share)
        )
    })
}

/// Presses the focused control, unless it is one of those.
fn confirm(game: &mut Game) {
    let open = game.get::<OpenPage>();
    let focused = open
        .page
        .as_ref()
        .and_then(|page| page.controls().nth(open.focus));
    let is_outside = matches!(
        focused,
        Some(Control::Button(Order::ChooseFile | Order::Share))
    );
    if !is_outside && game.menu() != Some(Menu::Export) {
        game.tap(ENTER);
    }
}

#[test]
fn random_input_never_panics_and_always_leaves_a_way_to_the_title() {
    let inputs: u32 =
        std::env::var("CLEW_MONKEY_INPUTS").map_or(400, |count| count.parse().unwrap());
    for (seed, query) in (0..).zip([
        "",
        "keys=1&fog&seed=1",
        "mode=descent&seed=1",
        "mode=lab&seed=1&rival=bfs",
    ]) {
        let (mut game, mut dice) = (Game::open(query), Xoshiro256PlusPlus::seed_from_u64(seed));
        for _ in 0..inputs {
            let window = game.get::<clew::game::ui::Layout>().window;
            let mut somewhere = || Vec2::new(dice.random(), dice.random()) * window;
            let (here, there) = (somewhere(), somewhere());
            let way = Direction::ALL[dice.random_range(0..4u32) as usize];
            let is_safe = !reaches_outside(&game) && game.screen() != Screen::Debrief;
            match dice.random_range(0..40u32) {
                0..14 => game.tap(way),
                14..22 => {
                    game.tap(b"pmxnr.hg1234uyb+-?"[dice.random_range(0..18u32) as usize] as char)
                }
                22..26 => confirm(&mut game),
                26..28 => game.tap(ESCAPE),
                28 => game.tap(Keystroke(KeyCode::End, Key::End)),
                29 => game.press(SHIFT),
                30 => game.release(SHIFT),
                31 => game.resize(
                    [
                        UVec2::ONE,
                        UVec2::new(360, 640),
                        UVec2::new(900, 40),
                        UVec2::new(1280, 720),
                    ][way as usize],
                ),
                32 => game.secs(0.2),
                33 | 34 if game.menu().is_none() && is_safe => game.tap(SPACE),
                35 | 36 if is_safe => game.drag(here, there),
                37 | 38 if is_safe => [TouchPhase::Started, TouchPhase::Ended]
                    .into_iter()
                    .for_each(|phase| game.touch(phase, here)),
                _ => game.hover(here),
            }
        }
        game.resize(UVec2::new(1280, 720));
        for _ in 0..10 {
            let texts = game.texts();
            match ["Title screen", "Title"]
                .into_iter()
                .find(|&label| texts.lines().any(|line| line == label))
            {
                Some(label) => game.click_label(label),
                None => game.tap(ESCAPE),
            }
        }
        assert_eq!(game.menu(), Some(Menu::Main), "from {query:?}");
    }
}
