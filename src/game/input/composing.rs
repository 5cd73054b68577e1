//! Typing through an input method, as Chinese needs. A page has a text box of its own for that.

use bevy::prelude::*;
use bevy::window::{Ime, PrimaryWindow};

use crate::game::base::{IS_DESKTOP, MenuInput, OpenPage};

/// The input method is on only in a field, or it would take the keys that walk.
pub fn compose(
    mut events: MessageReader<Ime>,
    mut inputs: MessageWriter<MenuInput>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    page: Res<OpenPage>,
) {
    let is_wanted = IS_DESKTOP && page.is_typing();
    if window.ime_enabled != is_wanted {
        window.ime_enabled = is_wanted;
        window.ime_position = window.size() / 2.0;
    }
    for event in events.read().filter(|_| is_wanted) {
        if let Ime::Commit { value, .. } = event {
            inputs.write(MenuInput::Type(value.clone()));
        }
    }
}
