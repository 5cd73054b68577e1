//! What a key or a button comes to, whichever device it is on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::base::{Device, Intent, MenuInput, OpenPage, Press, Session, Shortcuts, Steer};
use crate::map::Direction;

#[derive(Clone)]
pub enum Meaning {
    Steer(Steer),
    /// And whether holding the key does it again.
    Intent(Intent, bool),
    Menu(MenuInput),
}

impl Meaning {
    /// Whether holding the key does it again. Walking repeats on the game's own timer instead.
    pub fn repeats(&self) -> bool {
        use MenuInput::*;
        matches!(
            self,
            Self::Intent(_, true) | Self::Menu(Move(_) | Next { .. } | Type(_) | Erase)
        )
    }
}

/// Works out what a press means now.
#[derive(SystemParam)]
pub struct Interpreter<'w> {
    pub page: Res<'w, OpenPage>,
    shortcuts: Res<'w, Shortcuts>,
    session: Res<'w, Session>,
}

impl Interpreter<'_> {
    pub fn direction(&self, direction: Direction, is_running: bool) -> Meaning {
        match (self.page.is_open(), is_running) {
            (true, _) => Meaning::Menu(MenuInput::Move(direction)),
            (false, true) => Meaning::Steer(Steer::Run(direction)),
            (false, false) => Meaning::Steer(Steer::Press(direction)),
        }
    }

    /// The meaning of the first shortcut that has a press which passes `test`.
    pub fn shortcut(&self, test: impl Fn(Press) -> bool) -> Option<Meaning> {
        let shortcut = self.shortcuts.of(test, &self.session, self.page.menu)?;
        Some(Meaning::Intent(shortcut.intent.clone(), shortcut.repeats))
    }
}

#[derive(SystemParam)]
pub struct Meanings<'w> {
    steering: MessageWriter<'w, Steer>,
    intents: MessageWriter<'w, Intent>,
    menu: MessageWriter<'w, MenuInput>,
    device: ResMut<'w, Device>,
}

impl Meanings<'_> {
    pub fn send(&mut self, meaning: Meaning, device: Device) {
        self.device.set_if_neq(device);
        match meaning {
            Meaning::Steer(steer) => _ = self.steering.write(steer),
            Meaning::Intent(intent, _) => _ = self.intents.write(intent),
            Meaning::Menu(input) => _ = self.menu.write(input),
        }
    }
}
