//! What a key or a button comes to, whichever device it is on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::bindings::Command;
use super::{Device, MenuInput, Order, Steer};
use crate::game::ui::menu::OpenPage;

#[derive(Clone)]
pub enum Meaning {
    Steer(Steer),
    Order(Order),
    Menu(MenuInput),
}

impl Meaning {
    pub fn of(command: Command, is_running: bool, page: &OpenPage) -> Option<Self> {
        Some(match command {
            Command::Move(direction) if page.is_open() => Self::Menu(MenuInput::Move(direction)),
            Command::Move(direction) if is_running => Self::Steer(Steer::Run(direction)),
            Command::Move(direction) => Self::Steer(Steer::Press(direction)),
            Command::Order(Order::NewMaze | Order::Restart) if !page.is_end_or_play() => {
                return None;
            }
            Command::Order(Order::Undo) if page.is_open() => return None,
            Command::Order(order) => Self::Order(order),
        })
    }

    /// Whether holding the key does it again. Walking repeats on the game's own timer instead.
    pub fn repeats(&self) -> bool {
        use MenuInput::*;
        matches!(
            self,
            Self::Order(Order::Zoom(_)) | Self::Menu(Move(_) | Next { .. } | Type(_) | Erase)
        )
    }
}

#[derive(SystemParam)]
pub struct Meanings<'w> {
    steering: MessageWriter<'w, Steer>,
    orders: MessageWriter<'w, Order>,
    menu: MessageWriter<'w, MenuInput>,
    device: ResMut<'w, Device>,
}

impl Meanings<'_> {
    pub fn send(&mut self, meaning: Meaning, device: Device) {
        self.device.set_if_neq(device);
        match meaning {
            Meaning::Steer(steer) => _ = self.steering.write(steer),
            Meaning::Order(order) => _ = self.orders.write(order),
            Meaning::Menu(input) => _ = self.menu.write(input),
        }
    }
}
