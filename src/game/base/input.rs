//! What the player did, once the device that they did it with no longer matters.

use bevy::prelude::*;

use crate::map::Direction;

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
    /// A finger has stayed still for longer than a flick takes to start.
    Rest,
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

/// Where the left stick points while it is pushed, with `y` downward.
#[derive(Resource, Default)]
pub struct Stick(pub Option<Vec2>);

/// The player hovered or held a finger over this pixel of the map.
#[derive(Message)]
pub struct Pointed(pub Vec2);

/// Times the repeats of a held direction.
#[derive(Default)]
pub struct Repeater {
    secs_left: f32,
}

impl Repeater {
    /// Puts the next repeat this far off.
    pub fn wait(&mut self, secs: f32) {
        self.secs_left = secs;
    }

    /// Lets `secs` pass.
    pub fn tick(&mut self, secs: f32) {
        self.secs_left -= secs;
    }

    /// Whether a repeat is due, in which case the next is `every` seconds on.
    pub fn take(&mut self, every: f32) -> bool {
        let is_due = self.secs_left <= 0.0;
        if is_due {
            // Time owed carries over, but not so much that a slow frame causes a burst.
            self.secs_left = (self.secs_left + every).max(0.0);
        }
        is_due
    }
}
