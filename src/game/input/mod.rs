//! Turns keys, mouse and touch into what the player means, so nothing else reads a device.

mod bindings;
mod echo;
mod gamepad;
mod keyboard;
mod meaning;
mod order;
mod pointer;

use bevy::prelude::*;

use self::bindings::Command;
pub use self::bindings::{BINDINGS, Binding, walking_letters};
use self::meaning::{Meaning, Meanings};
pub use self::order::{Help, Order};
use super::FrameSet;
use crate::map::Direction;
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Order>()
        .add_message::<Steer>()
        .add_message::<MenuInput>()
        .add_message::<Gesture>()
        .init_resource::<Device>()
        .init_resource::<echo::Scene>()
        .add_systems(
            PreUpdate,
            (
                echo::watch_scene,
                keyboard::read_keys,
                gamepad::read_gamepads,
                pointer::read_mouse,
                pointer::read_touches,
            )
                .chain()
                .in_set(FrameSet::Input),
        );
}

/// The player moving the hero.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// A direction went down: one step, and more while it is held.
    Press(Direction),
    /// A direction came up.
    Release(Direction),
    /// Run to the next fork.
    Run(Direction),
    /// Travel to the tile at this point of the window, in physical pixels.
    TravelTo(Vec2),
}

/// The player working the open menu.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum MenuInput {
    /// Move the focus, or change the focused choice.
    Move(Direction),
    /// Move the focus in reading order.
    Next {
        /// To the control before.
        backward: bool,
    },
    /// Give the command that is waiting for a key the one of this name.
    Bind(String),
    /// Give the focus to this control.
    Focus(usize),
    /// Enter: press the focused button, or submit the form.
    Confirm,
    /// A click or tap on the focused control.
    Press,
    /// Put this in place of the focused text field's text.
    Replace(String),
    /// Add to the focused text field.
    Type(String),
    /// Delete the last character of the focused text field.
    Erase,
}

/// What a mouse or finger did, in physical pixels. The interface gets first claim on each.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The mouse moved here.
    Hover(Vec2),
    /// A click or a tap.
    Tap(Vec2),
    /// A finger has rested here.
    Hold(Vec2),
    /// The left button or one finger moved while down.
    Drag {
        /// Where it went down.
        start: Vec2,
        /// Where it was.
        from: Vec2,
        /// Where it is.
        to: Vec2,
    },
    /// Another button, or two fingers, moved by this much.
    Pan(Vec2),
    /// The left button or the last finger came up.
    Lift,
    /// A finger flicked this way.
    Swipe(Direction),
    /// A finger or the wheel dragged a list down by this much.
    Scroll(f32),
    /// The wheel or a pinch asked for this many zoom steps inward.
    Zoom(i32),
}

/// What the player last used, which decides the size of buttons and the wording of hints.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// Keyboard and mouse.
    #[default]
    Keyboard,
    /// A touch screen.
    Touch,
    /// A gamepad.
    Gamepad,
}

impl Device {
    /// What to press for `order`, if this device has a key or a button for it.
    pub fn name_of(self, order: Order, settings: &Settings) -> Option<&str> {
        match self {
            Self::Keyboard if order == Order::Back => Some("Esc"),
            Self::Keyboard => {
                let binding = BINDINGS
                    .iter()
                    .find(|binding| binding.command == Command::Order(order));
                binding.map(|binding| binding.key(settings))
            }
            Self::Gamepad => gamepad::button_name(order),
            Self::Touch => None,
        }
    }
}
