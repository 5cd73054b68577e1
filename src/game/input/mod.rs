//! Turns keys, mouse, touch and gamepads into what the player means, so nothing else reads a device.

pub mod composing;
pub mod echo;
pub mod gamepad;
pub mod keyboard;
pub mod meaning;
pub mod pointer;

use bevy::prelude::*;

use self::echo::Scene;
use crate::game::base::FrameSet;

pub fn plugin(app: &mut App) {
    let readers = (
        echo::watch_scene,
        keyboard::read_keys,
        composing::compose,
        gamepad::read_gamepads,
        pointer::read_mouse,
        pointer::read_touches,
    );
    app.init_resource::<Scene>()
        .add_systems(PreUpdate, readers.chain().in_set(FrameSet::Input));
}
