//! Languages, input methods and other keyboards.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{Ime, PrimaryWindow};
use clew::game::base::{Abilities, FileReceived, HostLanguage, Notice};
use clew::modes::lab::View;
use clew::session::storage::MemoryStore;
use clew::text::Message;

use crate::headless::{ENTER, ESCAPE, Game, Keystroke};
use crate::lab::blank_grid;

fn is_chinese(game: &mut Game) -> bool {
    game.frames(3);
    game.texts().contains("设置")
}

#[test]
fn the_language_is_chosen_by_its_own_name_and_kept() {
    let store = MemoryStore::default();
    let mut game = Game::open_in("", &store);
    assert!(!is_chinese(&mut game));
    game.click_label("\u{e000} Language");
    game.click_label("中文");
    assert!(is_chinese(&mut game) && !game.texts().contains("Settings"));
    game.quit();

    let mut game = Game::open_in("", &store);
    assert!(is_chinese(&mut game));
    game.click_label("\u{e000} 语言");
    game.click_label("English");
    assert!(!is_chinese(&mut game));
}

#[test]
fn the_flag_comes_before_the_setting_and_that_before_the_system() {
    let mut game = Game::open("");
    game.app
        .world_mut()
        .resource_mut::<HostLanguage>()
        .of_system = "zh-CN";
    assert!(is_chinese(&mut game));
    assert!(game.choose("\u{e000} Language") && game.choose("English"));
    assert!(!is_chinese(&mut game));

    game.app.world_mut().resource_mut::<HostLanguage>().given = Some("zh-CN");
    assert!(is_chinese(&mut game));
    assert!(game.choose("\u{e000} Language") && game.choose("English"));
    assert!(!is_chinese(&mut game), "a choice ends the flag's hold");
    assert!(game.choose("\u{e000} Language") && game.choose("As the system"));
    assert!(is_chinese(&mut game));
}

#[test]
fn a_seed_is_composed_and_pasted_and_the_input_method_is_off_in_play() {
    let ime_is_on = |game: &mut Game| {
        game.frames(2);
        let world = game.app.world_mut();
        let mut windows = world.query_filtered::<&Window, With<PrimaryWindow>>();
        windows.single(world).unwrap().ime_enabled
    };
    let mut game = Game::open("");
    game.click_label("Choose a maze");
    assert!(!ime_is_on(&mut game));
    game.click_label("Seed");
    assert!(ime_is_on(&mut game));

    let (window, value) = (Entity::PLACEHOLDER, "迷宫".into());
    game.app
        .world_mut()
        .write_message(Ime::Commit { window, value });
    game.frames(2);
    game.app.world_mut().trigger(FileReceived::new(
        "",
        " 线团\r\nmore".as_bytes().to_vec(),
        None,
    ));
    game.frames(2);
    game.tap(ENTER);
    game.until_ready();
    let seed = game.session().options().unwrap().seed().to_string();
    assert!(
        seed.starts_with("迷宫线团") && !seed.contains("more"),
        "{seed}"
    );
    assert!(!ime_is_on(&mut game));
}

#[test]
fn shortcuts_work_on_cyrillic_and_azerty_keyboards() {
    let typing = |place, text: &str| Keystroke(place, Key::Character(text.into()));
    let mut game = blank_grid(&MemoryStore::default());
    game.tap(typing(KeyCode::KeyU, "г"));
    assert!(!game.lab().is_edited());
    game.press(Keystroke(KeyCode::ControlLeft, Key::Control));
    game.tap(typing(KeyCode::KeyY, "н"));
    game.release(Keystroke(KeyCode::ControlLeft, Key::Control));
    assert!(game.lab().is_edited());

    game.tap(typing(KeyCode::Digit2, "é"));
    assert_eq!(game.lab().view(), View::Search);
    game.tap(typing(KeyCode::Digit3, "\""));
    assert_eq!(game.lab().view(), View::Edit);
    // On Dvorak the key in the place of U is printed G, and means nothing.
    game.tap(typing(KeyCode::KeyU, "g"));
    assert!(game.lab().is_edited());
}

#[test]
fn the_help_names_the_walking_keys_as_they_are_printed() {
    use KeyCode::{KeyA, KeyD, KeyS, KeyW};
    for (typed, printed) in [("zqsd", "ZQSD"), (",aoe", ",AOE"), ("цфыв", "WASD")] {
        let store = MemoryStore::default();
        let mut game = Game::open_in("seed=1", &store);
        let help = |game: &mut Game| {
            game.tap('?');
            game.frames(2);
            let texts = game.texts();
            game.tap(ESCAPE);
            texts
        };
        assert!(help(&mut game).contains("Arrows, QWERTY's WASD"));
        for (place, letter) in [KeyW, KeyA, KeyS, KeyD].into_iter().zip(typed.chars()) {
            game.tap(Keystroke(place, Key::Character(letter.to_string().into())));
        }
        let mut game = game.reload(&store);
        assert!(
            help(&mut game).contains(&format!("Arrows, {printed}\n")),
            "{typed}"
        );
    }
}

#[test]
fn full_screen_and_dropping_are_offered_only_where_they_work() {
    for is_able in [true, false] {
        let mut game = Game::open("");
        game.app.insert_resource(Abilities {
            full_screen: is_able,
            file_drop: is_able,
        });
        for (page, words) in [("Settings", "Full screen"), ("Open a file", "dropped")] {
            game.click_label(page);
            game.frames(2);
            assert_eq!(game.texts().contains(words), is_able, "{page}");
            game.tap(ESCAPE);
        }
    }
}

#[test]
fn what_is_on_screen_already_follows_a_change_of_language() {
    let mut game = Game::open("mode=daily&calendar");
    game.app
        .world_mut()
        .trigger(Notice(Message::new("settings")));
    game.frames(3);
    assert!(game.texts().contains("Mo\n") && game.texts().contains("Settings\n"));
    game.app.world_mut().resource_mut::<HostLanguage>().given = Some("zh-CN");
    assert!(is_chinese(&mut game) && !game.texts().contains("Mo\n"));
}
