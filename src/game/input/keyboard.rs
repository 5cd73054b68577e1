//! The keyboard. Movement goes by a key's place and shortcuts by its printed letter.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::{Device, MenuInput, Order, Steer};
use crate::game::ui::menu::{Menu, OpenPage};
use crate::map::Direction;
use crate::rules::Action;

/// Key events not yet acted on, and the keys that were down as of the last one that was.
#[derive(Default)]
pub struct Keys {
    waiting: VecDeque<KeyboardInput>,
    down: HashSet<KeyCode>,
    /// The key that a menu took last, while it is down. No other repeats in a menu.
    menu_key: Option<KeyCode>,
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
        keys.iter().any(|key| self.down.contains(key))
    }
}

/// Reads events rather than `ButtonInput`, which would merge two taps that fall in one frame.
pub fn read_keys(
    mut events: MessageReader<KeyboardInput>,
    mut keys: Local<Keys>,
    mut device: ResMut<Device>,
    mut steering: MessageWriter<Steer>,
    mut orders: MessageWriter<Order>,
    mut menu: MessageWriter<MenuInput>,
    page: Res<OpenPage>,
) {
    for event in events.read() {
        if !event.repeat || keys.waiting.is_empty() {
            keys.waiting.push_back(event.clone());
        }
    }
    let mut has_steered = false;
    while let Some(event) = keys.waiting.pop_front() {
        if !event.state.is_pressed() {
            keys.down.remove(&event.key_code);
            keys.menu_key.take_if(|&mut key| key == event.key_code);
            steering.write_batch(direction(event.key_code).map(Steer::Release));
            continue;
        }
        keys.down.insert(event.key_code);
        let is_left_over = event.repeat && page.is_open() && keys.menu_key != Some(event.key_code);
        if keys.chord() || is_left_over {
            continue;
        }
        // An order or a menu key can change what other keys mean, so it gets a frame to itself.
        match meaning(&event, keys.shift(), &page) {
            None => continue,
            Some(Meaning::Steer(steer)) => {
                device.set_if_neq(Device::Keyboard);
                steering.write(steer);
                has_steered = true;
                continue;
            }
            Some(_) if has_steered => keys.waiting.push_front(event),
            Some(Meaning::Order(order)) => _ = orders.write(order),
            Some(Meaning::Menu(input)) => {
                keys.menu_key = Some(event.key_code);
                menu.write(input);
            }
        }
        device.set_if_neq(Device::Keyboard);
        break;
    }
}

enum Meaning {
    Steer(Steer),
    Order(Order),
    Menu(MenuInput),
}

fn meaning(event: &KeyboardInput, shift: bool, page: &OpenPage) -> Option<Meaning> {
    if page.is_open()
        && let Some(input) = menu_input(event, shift, page.is_typing())
    {
        let presses_twice = event.repeat && input == MenuInput::Confirm;
        return (!presses_twice).then_some(Meaning::Menu(input));
    }
    // Movement comes first: on Colemak the key in the place of S is printed R.
    if let Some(direction) = direction(event.key_code) {
        let steer = if shift {
            Steer::Run(direction)
        } else {
            Steer::Press(direction)
        };
        return (!event.repeat).then_some(Meaning::Steer(steer));
    }
    let order = shortcut(event)?;
    (!event.repeat || matches!(order, Order::Zoom(_))).then_some(Meaning::Order(order))
}

fn menu_input(event: &KeyboardInput, shift: bool, is_typing: bool) -> Option<MenuInput> {
    Some(match &event.logical_key {
        Key::Character(text) if is_typing => {
            MenuInput::Type(event.text.as_ref().unwrap_or(text).to_string())
        }
        Key::Space if is_typing => MenuInput::Type(" ".into()),
        Key::Backspace => MenuInput::Erase,
        Key::Enter | Key::Space => MenuInput::Confirm,
        Key::Tab if shift => MenuInput::Move(Direction::North),
        Key::Tab => MenuInput::Move(Direction::South),
        _ => MenuInput::Move(direction(event.key_code)?),
    })
}

fn direction(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::ArrowUp | KeyCode::KeyW => Some(Direction::North),
        KeyCode::ArrowRight | KeyCode::KeyD => Some(Direction::East),
        KeyCode::ArrowDown | KeyCode::KeyS => Some(Direction::South),
        KeyCode::ArrowLeft | KeyCode::KeyA => Some(Direction::West),
        _ => None,
    }
}

fn shortcut(event: &KeyboardInput) -> Option<Order> {
    match &event.logical_key {
        Key::Space => Some(Order::ToggleAutoWalk),
        Key::Escape => Some(Order::Back),
        Key::F1 => Some(Order::Open(Menu::Controls)),
        Key::Character(text) => match printed(text, event.key_code)? {
            'p' => Some(Order::ToggleThread),
            'm' => Some(Order::ToggleMap),
            'x' => Some(Order::Explore),
            '.' => Some(Order::Act(Action::Wait)),
            'h' => Some(Order::Act(Action::Drink)),
            'g' => Some(Order::Act(Action::Dig)),
            digit @ '1'..='3' => Some(Order::Act(Action::Choose(digit as u8 - b'1'))),
            'n' => Some(Order::NewMaze),
            'r' => Some(Order::Restart),
            '?' => Some(Order::Open(Menu::Controls)),
            '+' | '=' => Some(Order::Zoom(1)),
            '-' => Some(Order::Zoom(-1)),
            _ => None,
        },
        _ => None,
    }
}

/// A Cyrillic or Greek keyboard has the Latin letters printed in their QWERTY places.
fn printed(text: &str, key: KeyCode) -> Option<char> {
    let typed = text.chars().next()?;
    match key {
        _ if typed.is_ascii() => Some(typed.to_ascii_lowercase()),
        KeyCode::KeyP => Some('p'),
        KeyCode::KeyM => Some('m'),
        KeyCode::KeyN => Some('n'),
        KeyCode::KeyR => Some('r'),
        KeyCode::KeyX => Some('x'),
        KeyCode::KeyH => Some('h'),
        KeyCode::KeyG => Some('g'),
        KeyCode::Period => Some('.'),
        _ => None,
    }
}
