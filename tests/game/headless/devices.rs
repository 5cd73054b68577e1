//! Keys, the mouse, fingers and the window, as the platform would report them.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowResized, WindowScaleFactorChanged};
use clew::map::Direction;
use clew::puzzle::Move;

use super::Game;

/// A key's place on the keyboard, and what the layout makes of it.
#[derive(Clone)]
pub struct Keystroke(pub KeyCode, pub Key);

pub const ENTER: Keystroke = Keystroke(KeyCode::Enter, Key::Enter);
pub const ESCAPE: Keystroke = Keystroke(KeyCode::Escape, Key::Escape);
pub const SPACE: Keystroke = Keystroke(KeyCode::Space, Key::Space);
pub const SHIFT: Keystroke = Keystroke(KeyCode::ShiftLeft, Key::Shift);

impl From<Direction> for Keystroke {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::North => Self(KeyCode::ArrowUp, Key::ArrowUp),
            Direction::East => Self(KeyCode::ArrowRight, Key::ArrowRight),
            Direction::South => Self(KeyCode::ArrowDown, Key::ArrowDown),
            Direction::West => Self(KeyCode::ArrowLeft, Key::ArrowLeft),
        }
    }
}

impl From<Move> for Keystroke {
    fn from(step: Move) -> Self {
        match step {
            Move::Go(direction) => direction.into(),
            Move::Wait => '.'.into(),
        }
    }
}

impl From<char> for Keystroke {
    /// In a place that no layout shares, since shortcuts go by the letter alone.
    fn from(letter: char) -> Self {
        Self(KeyCode::IntlRo, Key::Character(letter.to_string().into()))
    }
}

impl Game {
    pub fn press(&mut self, key: impl Into<Keystroke>) {
        self.key(key.into(), ButtonState::Pressed);
    }

    pub fn release(&mut self, key: impl Into<Keystroke>) {
        self.key(key.into(), ButtonState::Released);
    }

    /// Presses and releases within the coming frame, without running it.
    pub fn queue_tap(&mut self, key: impl Into<Keystroke>) {
        let key = key.into();
        self.press(key.clone());
        self.release(key);
    }

    pub fn tap(&mut self, key: impl Into<Keystroke>) {
        self.queue_tap(key);
        self.frames(2);
    }

    fn key(&mut self, Keystroke(key_code, logical_key): Keystroke, state: ButtonState) {
        let window = self.window;
        let input = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        };
        self.app
            .world_mut()
            .write_message(WindowEvent::KeyboardInput(input));
    }

    pub fn hover(&mut self, position: Vec2) {
        self.report_cursor(position, Some(Vec2::ONE));
    }

    /// With no `delta`, this is a mouse that was already there.
    pub fn report_cursor(&mut self, position: Vec2, delta: Option<Vec2>) {
        let moved = CursorMoved {
            window: self.window,
            position,
            delta,
        };
        self.app
            .world_mut()
            .write_message(WindowEvent::CursorMoved(moved));
        self.frames(2);
    }

    pub fn click(&mut self, position: Vec2) {
        self.drag(position, position);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            let (window, button) = (self.window, MouseButton::Left);
            self.app.world_mut().write_message_batch([
                WindowEvent::CursorMoved(CursorMoved {
                    window,
                    position,
                    delta: None,
                }),
                WindowEvent::MouseButtonInput(MouseButtonInput {
                    button,
                    state,
                    window,
                }),
            ]);
        }
        self.frames(2);
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.app.world_mut().write_message(TouchInput {
            phase,
            position,
            window: self.window,
            force: None,
            id: 0,
        });
        self.frames(1);
    }

    pub fn resize(&mut self, size: UVec2) {
        let (window, world) = (self.window, self.app.world_mut());
        world
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set_physical_resolution(size.x, size.y);
        world.write_message(WindowResized {
            window,
            width: size.x as f32,
            height: size.y as f32,
        });
        self.frames(2);
    }

    /// A window of this many logical pixels, with `ratio` real ones for each.
    pub fn resize_at(&mut self, size: UVec2, ratio: u32) {
        let (window, world) = (self.window, self.app.world_mut());
        world
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set_scale_factor(ratio as f32);
        world.write_message(WindowScaleFactorChanged {
            window,
            scale_factor: ratio.into(),
        });
        self.resize(size * ratio);
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.queue_focus(focused);
        self.frames(2);
    }

    /// Changes the focus within the coming frame, without running it.
    pub fn queue_focus(&mut self, focused: bool) {
        let (window, world) = (self.window, self.app.world_mut());
        world.get_mut::<Window>(window).unwrap().focused = focused;
        world.write_message(WindowEvent::WindowFocused(WindowFocused {
            window,
            focused,
        }));
        world.write_message(WindowFocused { window, focused });
    }
}
