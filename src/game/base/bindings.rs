//! The keys that the player may change.

use bevy::prelude::*;

use super::Preferences;
use crate::map::Direction;
use crate::session::storage::Settings;

/// One key that may be changed.
#[derive(Clone, Copy)]
pub struct Binding {
    /// Its name in the settings file. The message `binding-NAME` is its name in menus.
    pub name: &'static str,
    /// The key that it has unless changed: as printed, and its place on a QWERTY keyboard.
    usual: (&'static str, KeyCode),
    /// The way that it walks, if it does.
    pub walks: Option<Direction>,
}

impl Binding {
    /// A key that is printed `printed` and lies at `place`, until it is changed.
    pub const fn new(name: &'static str, printed: &'static str, place: KeyCode) -> Self {
        Self {
            name,
            usual: (printed, place),
            walks: None,
        }
    }

    const fn walking(self, way: Direction) -> Self {
        Self {
            walks: Some(way),
            ..self
        }
    }

    /// The name of the key that it has now.
    pub fn key<'a>(&self, settings: &'a Settings) -> &'a str {
        let chosen = settings.bindings.get(self.name);
        chosen.map_or(self.usual_key(settings), String::as_str)
    }

    /// The name of the key that it has unless changed.
    fn usual_key<'a>(&self, settings: &'a Settings) -> &'a str {
        let seen = settings.walking_letters.get(self.name);
        seen.map_or(self.usual.0, String::as_str)
    }

    /// Movement goes by a key's place and a shortcut by its printed letter. A Cyrillic or Greek
    /// keyboard has the Latin letters printed in their QWERTY places.
    fn is_usual(&self, key: KeyCode, printed: Option<&str>) -> bool {
        match (self.walks, printed) {
            (None, Some(printed)) if printed.is_ascii() => printed == self.usual.0,
            _ => key == self.usual.1,
        }
    }
}

/// Every binding. Movement comes first, and so wins: on Colemak the key in the place of S is printed R.
#[derive(Resource)]
pub struct Bindings(pub Vec<Binding>);

impl Default for Bindings {
    fn default() -> Self {
        Self(vec![
            Binding::new("up", "W", KeyCode::KeyW).walking(Direction::North),
            Binding::new("left", "A", KeyCode::KeyA).walking(Direction::West),
            Binding::new("down", "S", KeyCode::KeyS).walking(Direction::South),
            Binding::new("right", "D", KeyCode::KeyD).walking(Direction::East),
            Binding::new("thread", "P", KeyCode::KeyP),
            Binding::new("walk", "Space", KeyCode::Space),
            Binding::new("map", "M", KeyCode::KeyM),
            Binding::new("explore", "X", KeyCode::KeyX),
            Binding::new("new", "N", KeyCode::KeyN),
            Binding::new("restart", "R", KeyCode::KeyR),
            Binding::new("wait", ".", KeyCode::Period),
        ])
    }
}

impl Bindings {
    /// The binding of the key at `place`, which is called `printed`.
    pub fn of(
        &self,
        place: KeyCode,
        printed: Option<&str>,
        settings: &Settings,
    ) -> Option<&Binding> {
        let is_chosen = |binding: &&Binding| settings.bindings.contains_key(binding.name);
        let chosen = self
            .0
            .iter()
            .filter(is_chosen)
            .find(|binding| Some(binding.key(settings)) == printed);
        chosen.or_else(|| {
            self.0
                .iter()
                .find(|binding| !is_chosen(binding) && binding.is_usual(place, printed))
        })
    }

    /// The keys that walk besides the arrows, such as `WASD` or `ZQSD`, once it is known what they are.
    pub fn walking_letters(&self, settings: &Settings) -> Option<String> {
        let letter = |binding: &Binding| {
            let chosen = settings.bindings.get(binding.name);
            chosen
                .or(settings.walking_letters.get(binding.name))
                .map(String::as_str)
        };
        self.walking().map(letter).collect()
    }

    /// Notes that the key at `place` types `typed`, since no desktop tells a program its layout.
    pub fn learn(&self, place: KeyCode, typed: &str, settings: &mut ResMut<Preferences>) {
        let Some(binding) = self.walking().find(|binding| binding.usual.1 == place) else {
            return;
        };
        let printed = if typed.is_ascii() {
            typed
        } else {
            binding.usual.0
        };
        if settings
            .walking_letters
            .get(binding.name)
            .is_none_or(|known| known != printed)
        {
            settings
                .walking_letters
                .insert(binding.name.into(), printed.into());
        }
    }

    /// The place of the usual key for each way to walk.
    pub fn walking_places(&self) -> impl Iterator<Item = KeyCode> {
        self.walking().map(|binding| binding.usual.1)
    }

    fn walking(&self) -> impl Iterator<Item = &Binding> {
        self.0.iter().filter(|binding| binding.walks.is_some())
    }

    /// Gives `key` to the binding at `index`. One that had that key takes this one's in exchange.
    pub fn rebind(&self, index: usize, key: &str, settings: &mut Settings) {
        let freed = self.0[index].key(settings).to_owned();
        let holder = self.0.iter().find(|other| other.key(settings) == key);
        for (binding, key) in holder
            .map(|holder| (holder, &*freed))
            .into_iter()
            .chain([(&self.0[index], key)])
        {
            if key == binding.usual_key(settings) {
                settings.bindings.remove(binding.name);
            } else {
                settings.bindings.insert(binding.name.into(), key.into());
            }
        }
    }
}
