//! The keyboard, in the order that its keys were pressed.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::bindings::{self, Command};
use super::echo::{LastPress, Scene};
use super::{Device, Meaning, Meanings, MenuInput, Order, Steer};
use crate::game::keeping::Preferences;
use crate::game::lab::LabOrder;
use crate::game::platform;
use crate::game::ui::menu::{Menu, OpenPage};
use crate::map::Direction;
use crate::storage::Settings;

/// Key events not yet acted on, and the keys that were down as of the last one that was.
#[derive(Default)]
pub struct Keys {
    /// `None` is a change of focus.
    waiting: VecDeque<Option<KeyboardInput>>,
    space: LastPress,
    /// What each meant as it went down, which its repeats and its release must agree with.
    down: HashMap<KeyCode, Option<Meaning>>,
}

impl Keys {
    fn shift(&self) -> bool {
        self.any_down(&[KeyCode::ShiftLeft, KeyCode::ShiftRight])
    }

    /// Chords such as Ctrl+R belong to the browser or the desktop. AltGr is for typing.
    fn chord(&self) -> bool {
        use KeyCode::*;
        self.any_down(&[ControlLeft, ControlRight, SuperLeft, SuperRight, AltLeft])
            && !self.any_down(&[AltRight])
    }

    fn any_down(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.down.contains_key(key))
    }
}

/// Reads events rather than `ButtonInput`, which would merge two taps that fall in one frame.
pub fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut keys: Local<Keys>,
    mut out: Meanings,
    page: Res<OpenPage>,
    scene: Res<Scene>,
    preferences: Res<Preferences>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) if !key.repeat || keys.waiting.is_empty() => {
                keys.waiting.push_back(Some(key.clone()));
            }
            WindowEvent::WindowFocused(_) => keys.waiting.push_back(None),
            _ => {}
        }
    }
    let mut has_steered = false;
    while let Some(event) = keys.waiting.pop_front() {
        // Bevy releases nothing if the focus goes and comes back between two frames, as a hidden tab's does.
        let Some(event) = event else {
            keys.down
                .drain()
                .for_each(|(_, meaning)| release(meaning, &mut out));
            continue;
        };
        if !event.state.is_pressed() {
            release(keys.down.remove(&event.key_code).flatten(), &mut out);
            continue;
        }
        let meaning = match event.repeat {
            true => keys
                .down
                .get(&event.key_code)
                .cloned()
                .flatten()
                .filter(Meaning::repeats),
            false if keys.chord() => chord(&event, keys.shift(), &page).map(Meaning::Order),
            false => meaning(&event, keys.shift(), &page, &preferences),
        };
        // An order or a menu key can change what other keys mean, so it gets a frame to itself.
        let needs_a_frame = matches!(meaning, Some(Meaning::Order(_) | Meaning::Menu(_)));
        if needs_a_frame && has_steered {
            return keys.waiting.push_front(Some(event));
        }
        // Space is the one key that presses a button and also acts in play.
        let is_space = event.logical_key == Key::Space && !event.repeat;
        let meaning = meaning
            .filter(|_| !is_space || keys.space.admits(&scene, Scene::gives_buttons_same_meaning));
        if !event.repeat {
            keys.down.insert(event.key_code, meaning.clone());
        }
        has_steered |= meaning.is_some();
        meaning
            .into_iter()
            .for_each(|meaning| out.send(meaning, Device::Keyboard));
        if needs_a_frame {
            return;
        }
    }
}

fn release(meaning: Option<Meaning>, out: &mut Meanings) {
    if let Some(Meaning::Steer(Steer::Press(direction))) = meaning {
        out.send(Meaning::Steer(Steer::Release(direction)), Device::Keyboard);
    }
}

fn meaning(
    event: &KeyboardInput,
    shift: bool,
    page: &OpenPage,
    settings: &Settings,
) -> Option<Meaning> {
    if let Some(input) = menu_input(event, shift, page).filter(|_| page.is_open()) {
        return Some(Meaning::Menu(input));
    }
    let command = arrow(event.key_code)
        .map(Command::Move)
        .or_else(|| bindings::command(event, settings));
    let command = command.or_else(|| fixed_order(event).map(Command::Order))?;
    Meaning::of(command, shift, page)
}

fn menu_input(event: &KeyboardInput, shift: bool, page: &OpenPage) -> Option<MenuInput> {
    Some(match &event.logical_key {
        Key::Enter => MenuInput::Confirm,
        _ if page.awaits_key() => MenuInput::Bind(bindings::key_name(event)?),
        Key::Character(text) if page.is_typing() => {
            MenuInput::Type(event.text.as_ref().unwrap_or(text).to_string())
        }
        Key::Space if page.is_typing() => MenuInput::Type(" ".into()),
        Key::Backspace => MenuInput::Erase,
        Key::Space => MenuInput::Confirm,
        Key::Tab => MenuInput::Next { backward: shift },
        _ => return None,
    })
}

/// The only chords that are the game's, since every editor has them.
fn chord(event: &KeyboardInput, shift: bool, page: &OpenPage) -> Option<Order> {
    match bindings::key_name(event)?.as_str() {
        // A page is told of a paste by its browser.
        "V" if platform::IS_DESKTOP && !page.is_typing() => Some(Order::Paste),
        _ if page.is_open() => None,
        "Z" if !shift => Some(Order::Undo),
        "Z" | "Y" => Some(Order::Lab(LabOrder::Redo)),
        _ => None,
    }
}

fn arrow(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::ArrowUp => Some(Direction::North),
        KeyCode::ArrowRight => Some(Direction::East),
        KeyCode::ArrowDown => Some(Direction::South),
        KeyCode::ArrowLeft => Some(Direction::West),
        _ => None,
    }
}

fn fixed_order(event: &KeyboardInput) -> Option<Order> {
    match &event.logical_key {
        Key::Escape => Some(Order::Back),
        Key::Tab => Some(Order::Lab(LabOrder::NextView)),
        Key::Home => Some(Order::Lab(LabOrder::ToStart)),
        Key::End => Some(Order::Lab(LabOrder::ToEnd)),
        Key::F1 => Some(Order::Open(Menu::Controls)),
        // A browser has its own use for this key.
        Key::F11 if platform::IS_DESKTOP => Some(Order::ToggleFullScreen),
        Key::Character(text) => match text.chars().next()?.to_ascii_lowercase() {
            '?' => Some(Order::Open(Menu::Controls)),
            '+' | '=' => Some(Order::Zoom(1)),
            '-' => Some(Order::Zoom(-1)),
            digit @ '1'..='4' => Some(Order::Number(digit as u8 - b'1')),
            'u' => Some(Order::Undo),
            'y' => Some(Order::Lab(LabOrder::Redo)),
            'b' => Some(Order::Lab(LabOrder::Blank)),
            _ => None,
        },
        _ => None,
    }
}
