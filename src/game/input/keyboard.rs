//! The keyboard, in the order that its keys were pressed.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::echo::{LastPress, Scene};
use super::meaning::{Interpreter, Meaning, Meanings};
use crate::game::base::{Bindings, Device, MenuInput, OpenPage, Preferences, Press, Steer};
use crate::map::Direction;
use crate::session::storage::Settings;

/// Key events not yet acted on, and the keys that were down as of the last one that was.
#[derive(Default)]
pub struct KeyState {
    /// `None` is a change of focus.
    waiting: VecDeque<Option<KeyboardInput>>,
    space: LastPress,
    /// What each meant as it went down, which its repeats and its release must agree with.
    down: HashMap<KeyCode, Option<Meaning>>,
}

impl KeyState {
    fn shift(&self) -> bool {
        self.any_down(&[KeyCode::ShiftLeft, KeyCode::ShiftRight])
    }

    /// Chords such as Ctrl+R belong to the browser or the desktop. AltGr is for typing.
    fn chord(&self) -> bool {
        use KeyCode::*;
        self.any_down(&[ControlLeft, ControlRight, SuperLeft, SuperRight, AltLeft])
            && !self.any_down(&[AltRight])
    }

    /// Whether a key types what is printed on it.
    fn is_bare(&self) -> bool {
        !self.shift() && !self.chord() && !self.any_down(&[KeyCode::AltRight])
    }

    fn any_down(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.down.contains_key(key))
    }
}

/// Reads events rather than `ButtonInput`, which would merge two taps that fall in one frame.
pub fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut keys: Local<KeyState>,
    mut out: Meanings,
    interpreter: Interpreter,
    bindings: Res<Bindings>,
    scene: Res<Scene>,
    mut preferences: ResMut<Preferences>,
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
        if matches!(event.logical_key, Key::Character(_)) && keys.is_bare() {
            bindings.learn(event.key_code, &key_name(&event), &mut preferences);
        }
        let meaning = match event.repeat {
            true => keys
                .down
                .get(&event.key_code)
                .cloned()
                .flatten()
                .filter(Meaning::repeats),
            false if keys.chord() => chord(&event, keys.shift(), &interpreter),
            false => meaning(&event, keys.shift(), &interpreter, &bindings, &preferences),
        };
        // An intent or a menu key can change what other keys mean, so it gets a frame to itself.
        let needs_a_frame = matches!(meaning, Some(Meaning::Intent(..) | Meaning::Menu(_)));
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
    interpreter: &Interpreter,
    bindings: &Bindings,
    settings: &Settings,
) -> Option<Meaning> {
    if let Some(input) =
        menu_input(event, shift, &interpreter.page).filter(|_| interpreter.page.is_open())
    {
        return Some(Meaning::Menu(input));
    }
    let binding = bindings.of(event.key_code, bindable_name(event).as_deref(), settings);
    if let Some(direction) = arrow(event.key_code).or(binding.and_then(|binding| binding.walks)) {
        return Some(interpreter.direction(direction, shift));
    }
    // A key whose binding means nothing in this mode is free for the mode's own use.
    binding
        .and_then(|binding| interpreter.shortcut(|press| press == Press::Bound(binding.name)))
        .or_else(|| {
            let pressing = |name| {
                interpreter.shortcut(|press| matches!(press, Press::Key(key) if key == name))
            };
            shortcut_names(event).find_map(pressing)
        })
}

fn menu_input(event: &KeyboardInput, shift: bool, page: &OpenPage) -> Option<MenuInput> {
    Some(match &event.logical_key {
        Key::Enter => MenuInput::Confirm,
        _ if page.awaits_key() => MenuInput::Bind(bindable_name(event)?),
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

fn chord(event: &KeyboardInput, shift: bool, interpreter: &Interpreter) -> Option<Meaning> {
    shortcut_names(event).find_map(|name| {
        let name = if shift { "Shift+" } else { "" }.to_owned() + &name;
        interpreter.shortcut(|press| matches!(press, Press::Chord(key) if key == name))
    })
}

/// The names that a shortcut may know a key by: what it types, and then what else is printed on it. A Cyrillic or
/// Greek keyboard has the Latin letters in their QWERTY places, and AZERTY has its digits on Shift.
fn shortcut_names(event: &KeyboardInput) -> impl Iterator<Item = String> {
    let (typed, place) = (key_name(event), format!("{:?}", event.key_code));
    let letter = place.strip_prefix("Key").filter(|_| !typed.is_ascii());
    let printed = letter.or(place.strip_prefix("Digit")).map(String::from);
    std::iter::once(typed).chain(printed)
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

fn key_name(event: &KeyboardInput) -> String {
    match &event.logical_key {
        Key::Character(text) => text.to_uppercase(),
        Key::Escape => "Esc".into(),
        key => format!("{key:?}"),
    }
}

/// What a key is called, if it is one that a binding may be given.
fn bindable_name(event: &KeyboardInput) -> Option<String> {
    use Key::*;
    let is_bindable = matches!(
        event.logical_key,
        Character(_) | Space | Tab | Backspace | Insert | Delete | Home | End | PageUp | PageDown
    );
    is_bindable.then(|| key_name(event))
}
