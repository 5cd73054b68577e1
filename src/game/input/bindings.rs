//! Which key does what, and changing that.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::Order;
use crate::map::Direction;
use crate::rules::Action;
use crate::storage::Settings;

/// What a key or a gamepad's button is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Step this way.
    Move(Direction),
    /// Give this order.
    Order(Order),
}

/// A command whose key the player may change.
pub struct Binding {
    /// Its name in the settings file.
    name: &'static str,
    /// Its name in menus.
    pub label: &'static str,
    /// What it does.
    pub command: Command,
    /// The key that it has unless changed: as printed, and its place on a QWERTY keyboard.
    usual: (&'static str, KeyCode),
}

const fn walk(
    name: &'static str,
    label: &'static str,
    way: Direction,
    usual: (&'static str, KeyCode),
) -> Binding {
    Binding {
        name,
        label,
        command: Command::Move(way),
        usual,
    }
}

const fn order(
    name: &'static str,
    label: &'static str,
    order: Order,
    usual: (&'static str, KeyCode),
) -> Binding {
    Binding {
        name,
        label,
        command: Command::Order(order),
        usual,
    }
}

/// Movement comes first, and so wins: on Colemak the key in the place of S is printed R.
#[rustfmt::skip]
pub const BINDINGS: [Binding; 13] = [
    walk("up", "Up", Direction::North, ("W", KeyCode::KeyW)),
    walk("left", "Left", Direction::West, ("A", KeyCode::KeyA)),
    walk("down", "Down", Direction::South, ("S", KeyCode::KeyS)),
    walk("right", "Right", Direction::East, ("D", KeyCode::KeyD)),
    order("thread", "Thread", Order::ToggleThread, ("P", KeyCode::KeyP)),
    order("walk", "Walk it", Order::ToggleAutoWalk, ("Space", KeyCode::Space)),
    order("map", "Map", Order::ToggleMap, ("M", KeyCode::KeyM)),
    order("explore", "Explore", Order::Explore, ("X", KeyCode::KeyX)),
    order("new", "New maze", Order::NewMaze, ("N", KeyCode::KeyN)),
    order("restart", "Restart", Order::Restart, ("R", KeyCode::KeyR)),
    order("wait", "Wait", Order::Act(Action::Wait), (".", KeyCode::Period)),
    order("drink", "Drink", Order::Act(Action::Drink), ("H", KeyCode::KeyH)),
    order("dig", "Dig", Order::Act(Action::Dig), ("G", KeyCode::KeyG)),
];

impl Binding {
    /// The name of the key that it has now.
    pub fn key<'a>(&self, settings: &'a Settings) -> &'a str {
        settings
            .bindings
            .get(self.name)
            .map_or(self.usual.0, String::as_str)
    }

    /// Gives it `key`. A command that had that key takes this one's in exchange.
    pub fn rebind(&self, key: &str, settings: &mut Settings) {
        let freed = self.key(settings).to_owned();
        let holder = BINDINGS.iter().find(|other| other.key(settings) == key);
        for (binding, key) in holder
            .map(|holder| (holder, &*freed))
            .into_iter()
            .chain([(self, key)])
        {
            if key == binding.usual.0 {
                settings.bindings.remove(binding.name);
            } else {
                settings.bindings.insert(binding.name.into(), key.into());
            }
        }
    }

    /// Movement goes by a key's place and a shortcut by its printed letter. A Cyrillic or Greek
    /// keyboard has the Latin letters printed in their QWERTY places.
    fn is_usual(&self, key: KeyCode, printed: Option<&str>) -> bool {
        match (self.command, printed) {
            (Command::Order(_), Some(printed)) if printed.is_ascii() => printed == self.usual.0,
            _ => key == self.usual.1,
        }
    }
}

/// The keys that walk besides the arrows, such as `WASD`.
pub fn walking_letters(settings: &Settings) -> String {
    let walking = BINDINGS
        .iter()
        .filter(|binding| matches!(binding.command, Command::Move(_)));
    walking.map(|binding| binding.key(settings)).collect()
}

/// The command that this key is bound to.
pub fn command(event: &KeyboardInput, settings: &Settings) -> Option<Command> {
    let printed = key_name(event);
    let is_chosen = |binding: &&Binding| settings.bindings.contains_key(binding.name);
    let chosen = BINDINGS
        .iter()
        .filter(is_chosen)
        .find(|binding| Some(binding.key(settings)) == printed.as_deref());
    let mut usual = BINDINGS.iter().filter(|binding| !is_chosen(binding));
    let found = chosen
        .or_else(|| usual.find(|binding| binding.is_usual(event.key_code, printed.as_deref())));
    found.map(|binding| binding.command)
}

/// What a key is called, if it is one that a command may be given.
pub fn key_name(event: &KeyboardInput) -> Option<String> {
    match &event.logical_key {
        Key::Character(text) => Some(text.to_uppercase()),
        key @ (Key::Space
        | Key::Tab
        | Key::Backspace
        | Key::Insert
        | Key::Delete
        | Key::Home
        | Key::End
        | Key::PageUp
        | Key::PageDown) => Some(format!("{key:?}")),
        _ => None,
    }
}
