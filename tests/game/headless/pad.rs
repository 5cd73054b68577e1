//! A gamepad, as the platform would report it.

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::*;

use super::Game;

pub struct Pad(pub Entity);

impl Pad {
    pub fn connect(game: &mut Game) -> Self {
        let world = game.app.world_mut();
        let pad = world.spawn_empty().id();
        let connection = GamepadConnection::Connected {
            name: "Test pad".into(),
            vendor_id: None,
            product_id: None,
        };
        world.write_message(GamepadConnectionEvent::new(pad, connection));
        game.frames(1);
        Self(pad)
    }

    pub fn send(game: &mut Game, event: impl Into<RawGamepadEvent>) {
        game.app.world_mut().write_message(event.into());
        game.frames(2);
    }

    pub fn tap(&self, game: &mut Game, buttons: &[GamepadButton]) {
        for (&button, value) in buttons
            .iter()
            .flat_map(|button| [(button, 1.0), (button, 0.0)])
        {
            Self::send(
                game,
                RawGamepadButtonChangedEvent::new(self.0, button, value),
            );
        }
    }

    /// Pushes the stick along `aim`, which is y down, and lets it go.
    pub fn push(&self, game: &mut Game, aim: Vec2) {
        for tilt in [aim.normalize(), Vec2::ZERO] {
            let across = RawGamepadAxisChangedEvent::new(self.0, GamepadAxis::LeftStickX, tilt.x);
            game.app
                .world_mut()
                .write_message(RawGamepadEvent::from(across));
            Self::send(
                game,
                RawGamepadAxisChangedEvent::new(self.0, GamepadAxis::LeftStickY, -tilt.y),
            );
        }
    }

    pub fn flick(&self, game: &mut Game, (dx, dy): (i32, i32)) {
        let axis = if dx == 0 {
            GamepadAxis::LeftStickY
        } else {
            GamepadAxis::LeftStickX
        };
        for value in [(dx - dy) as f32, 0.0] {
            Self::send(game, RawGamepadAxisChangedEvent::new(self.0, axis, value));
        }
    }
}
