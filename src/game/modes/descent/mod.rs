//! What Descent adds to the screen. Its movement, tiles, fog and thread are every game's.

pub mod hud;
pub mod items;
pub mod marks;
pub mod monsters;
pub mod pages;
pub mod reactions;

use bevy::prelude::*;

use crate::game::base::{Binding, Bindings, Intent, Place, Press, Shortcut, Shortcuts};
use crate::game::player::autopilot::Autopilot;
use crate::game::player::help::act;
use crate::modes::descent::{DIG, DRINK, Descent, WAIT};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Bindings>().0.extend([
        Binding::new("drink", "H", KeyCode::KeyH),
        Binding::new("dig", "G", KeyCode::KeyG),
    ]);
    let keys = [
        ("wait", GamepadButton::East, WAIT),
        ("drink", GamepadButton::LeftTrigger, DRINK),
        ("dig", GamepadButton::RightTrigger, DIG),
    ];
    for (name, button, action) in keys {
        let take_turn = Intent::run(move |world| {
            world.insert_resource(Autopilot::Off);
            act(action).apply(world);
        });
        let presses = [Press::Bound(name), Press::Pad(button)];
        Shortcuts::add(
            app,
            [Shortcut::new(name, &presses, Place::Play, take_turn).only_in(&Descent)],
        );
    }
    app.add_plugins((
        hud::plugin,
        items::plugin,
        marks::plugin,
        monsters::plugin,
        pages::plugin,
        reactions::plugin,
    ));
}
