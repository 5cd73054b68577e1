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
    let keys = [
        (
            Binding::new("wait", ".", KeyCode::Period),
            GamepadButton::East,
            WAIT,
        ),
        (
            Binding::new("drink", "H", KeyCode::KeyH),
            GamepadButton::LeftTrigger,
            DRINK,
        ),
        (
            Binding::new("dig", "G", KeyCode::KeyG),
            GamepadButton::RightTrigger,
            DIG,
        ),
    ];
    for (binding, button, action) in keys {
        let take_turn = Intent::run(move |world| {
            world.insert_resource(Autopilot::Off);
            act(action).apply(world);
        });
        let presses = [Press::Bound(binding.name), Press::Pad(button)];
        Shortcuts::add(
            app,
            [Shortcut::new(binding.name, &presses, Place::Play, take_turn).only_in(&Descent)],
        );
        app.world_mut().resource_mut::<Bindings>().0.push(binding);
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
