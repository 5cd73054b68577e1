//! Descent's keys and buttons.

use bevy::prelude::*;

use super::aiming;
use crate::game::base::{
    Binding, Bindings, Device, Intent, Place, Press, Row, Session, Shortcut, Shortcuts,
};
use crate::game::player::autopilot::Autopilot;
use crate::game::player::help::act;
use crate::game::shell::controls::game_controls;
use crate::modes::descent::{DIG, DRINK, Descent, LAY_LINE, Run, SHUT_DOOR, SHUTTER, WAIT};
use crate::msg;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Bindings>().0.extend([
        Binding::new("throw", "F", KeyCode::KeyF),
        Binding::new("trip-line", "T", KeyCode::KeyT),
        Binding::new("shutter", "Q", KeyCode::KeyQ),
        Binding::new("shut-door", "C", KeyCode::KeyC),
        Binding::new("drink", "H", KeyCode::KeyH),
        Binding::new("dig", "G", KeyCode::KeyG),
    ]);
    let shortcut = |name, button, intent: Intent| {
        let take_over = Intent::run(move |world| {
            world.insert_resource(Autopilot::Off);
            intent.clone().apply(world);
        });
        Shortcut::new(
            name,
            &[Press::Bound(name), Press::Pad(button)],
            Place::Play,
            take_over,
        )
        .only_in(&Descent)
    };
    let with_tools = [
        shortcut(
            "throw",
            GamepadButton::LeftTrigger,
            Intent::system(aiming::toggle),
        ),
        shortcut("trip-line", GamepadButton::RightTrigger, act(LAY_LINE)),
        shortcut("shutter", GamepadButton::LeftTrigger2, act(SHUTTER)),
        shortcut("shut-door", GamepadButton::LeftThumb, act(SHUT_DOOR)),
    ];
    let without = [
        shortcut("drink", GamepadButton::LeftTrigger, act(DRINK)),
        shortcut("dig", GamepadButton::RightTrigger, act(DIG)),
    ];
    Shortcuts::add(app, [shortcut("wait", GamepadButton::East, act(WAIT))]);
    Shortcuts::add(app, with_tools.map(|it| it.only_when(has_tools)));
    Shortcuts::add(
        app,
        without.map(|it| it.only_when(|session| !has_tools(session))),
    );
}

fn has_tools(session: &Session) -> bool {
    session
        .game_as::<Run>()
        .is_some_and(|run| run.edition().rules().has_tools)
}

/// Only the shortcuts that this run has are listed.
pub fn list(world: &World) -> Vec<Row> {
    let mut rows = game_controls(
        world,
        &[
            "explore",
            "wait",
            "throw",
            "trip-line",
            "shutter",
            "shut-door",
            "drink",
            "dig",
        ],
    );
    if *world.resource::<Device>() == Device::Touch {
        rows.push(Row::Binding(
            msg!("descent-hold"),
            msg!("descent-what-this"),
        ));
    }
    rows
}
