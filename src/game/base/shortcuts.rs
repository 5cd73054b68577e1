//! What each key and each button of a gamepad does, and where. Every plugin adds its own.

use bevy::prelude::*;

use super::{Bindings, Device, Intent, Menu, Purpose, Session};
use crate::rules::Mode;
use crate::session::GameSpec;
use crate::session::storage::Settings;

/// Something to press.
#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    /// The key of the [`Binding`](super::Binding) that has this name.
    Bound(&'static str),
    /// The key that is printed so, in capitals: `U`, `Esc` or `F1`.
    Key(&'static str),
    /// That key with Ctrl or Cmd.
    Chord(&'static str),
    /// A button of a gamepad.
    Pad(GamepadButton),
}

/// Where a shortcut works.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// Over any menu too.
    Anywhere,
    /// With no menu open.
    Map,
    /// With no menu open, in a game that is being played.
    Play,
    /// The same, over a replay, and over a game's end.
    PlayOrEnd,
    /// With no menu open, over a replay.
    Replay,
    /// Over this menu.
    Menu(Menu),
}

/// One thing that keys and buttons can do.
#[derive(Clone)]
pub struct Shortcut {
    /// What the HUD's buttons know it by.
    pub name: &'static str,
    /// Any of these does it.
    pub presses: Vec<Press>,
    /// Where.
    pub place: Place,
    /// What it does.
    pub intent: Intent,
    /// Whether holding its key does it again.
    pub repeats: bool,
    mode: Option<&'static dyn Mode>,
    when: Option<fn(&Session) -> bool>,
}

impl Shortcut {
    /// A shortcut for every mode.
    pub fn new(name: &'static str, presses: &[Press], place: Place, intent: Intent) -> Self {
        Self {
            name,
            presses: presses.into(),
            place,
            intent,
            repeats: false,
            mode: None,
            when: None,
        }
    }

    /// The same, done again and again while its key is held.
    #[must_use]
    pub fn repeating(self) -> Self {
        Self {
            repeats: true,
            ..self
        }
    }

    /// The same for one mode, in which it wins over those for every mode.
    #[must_use]
    pub fn only_in(self, mode: &'static dyn Mode) -> Self {
        Self {
            mode: Some(mode),
            ..self
        }
    }

    /// The same for any session that passes `test`, in which it wins over all others.
    #[must_use]
    pub fn only_when(self, test: fn(&Session) -> bool) -> Self {
        Self {
            when: Some(test),
            ..self
        }
    }
}

/// Every shortcut.
#[derive(Resource, Default)]
pub struct Shortcuts(Vec<Shortcut>);

/// The buttons of a gamepad, as an Xbox pad names them.
const PAD_NAMES: [(GamepadButton, &str); 10] = [
    (GamepadButton::North, "Y"),
    (GamepadButton::West, "X"),
    (GamepadButton::South, "A"),
    (GamepadButton::East, "B"),
    (GamepadButton::LeftTrigger, "LB"),
    (GamepadButton::RightTrigger, "RB"),
    (GamepadButton::LeftTrigger2, "LT"),
    (GamepadButton::LeftThumb, "LS"),
    (GamepadButton::Select, "View"),
    (GamepadButton::Start, "Menu"),
];

impl Shortcuts {
    /// Adds some to the game.
    pub fn add(app: &mut App, shortcuts: impl IntoIterator<Item = Shortcut>) {
        app.world_mut()
            .get_resource_or_init::<Self>()
            .0
            .extend(shortcuts);
    }

    /// What a press that passes `test` does now.
    pub fn of(
        &self,
        test: impl Fn(Press) -> bool,
        session: &Session,
        menu: Option<Menu>,
    ) -> Option<&Shortcut> {
        let is_playing =
            session.purpose == Purpose::Play && session.spec().is_some_and(GameSpec::is_playable);
        let is_here = |shortcut: &&Shortcut| match shortcut.place {
            Place::Anywhere => true,
            Place::Map => menu.is_none(),
            Place::Play => is_playing && menu.is_none(),
            Place::PlayOrEnd => menu.map_or(
                is_playing || session.purpose == Purpose::Watch,
                Menu::is_an_end,
            ),
            Place::Replay => session.purpose == Purpose::Watch && menu.is_none(),
            Place::Menu(own) => menu == Some(own),
        };
        self.in_mode(session)
            .filter(is_here)
            .find(|shortcut| shortcut.presses.iter().any(|&press| test(press)))
    }

    /// The shortcut of this name, in the mode that is being played.
    pub fn named(&self, name: &str, session: &Session) -> Option<&Shortcut> {
        self.in_mode(session).find(|shortcut| shortcut.name == name)
    }

    /// Those that `session` has, the most particular first.
    fn in_mode(&self, session: &Session) -> impl Iterator<Item = &Shortcut> + use<'_> {
        let mode = session.spec().map(GameSpec::mode);
        let has = |it: &&Shortcut| {
            it.when.is_none_or(|test| test(session)) && (it.mode.is_none() || it.mode == mode)
        };
        let mut all: Vec<_> = self.0.iter().filter(has).collect();
        all.sort_by_key(|it| (it.when.is_none(), it.mode.is_none()));
        all.into_iter()
    }
}

impl Shortcut {
    /// What to press for it on `device`, if that has a key or a button for it.
    pub fn key_name<'a>(
        &self,
        device: Device,
        bindings: &Bindings,
        settings: &'a Settings,
    ) -> Option<&'a str> {
        self.presses
            .iter()
            .find_map(|&press| match (device, press) {
                (Device::Keyboard, Press::Key(key)) => Some(key),
                (Device::Keyboard, Press::Bound(name)) => Some(
                    bindings
                        .0
                        .iter()
                        .find(|binding| binding.name == name)?
                        .key(settings),
                ),
                (Device::Gamepad, Press::Pad(button)) => PAD_NAMES
                    .iter()
                    .find(|pad| pad.0 == button)
                    .map(|pad| pad.1),
                _ => None,
            })
    }
}
