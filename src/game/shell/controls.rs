//! The list of controls.

use bevy::prelude::*;

use crate::game::base::{
    Bindings, Device, Intent, Menu, MenuKind, ModeScreens, Place, Preferences, Press, Row,
    Shortcut, Shortcuts, back, opener,
};
use crate::msg;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    Shortcuts::add(
        app,
        [Shortcut::new(
            "controls",
            &[Press::Key("?"), Press::Key("F1")],
            Place::Anywhere,
            Intent::Open(CONTROLS),
        )],
    );
}

const CONTROLS: Menu = Menu::new("controls", MenuKind::Dialog, |world, _| {
    let lines = ModeScreens::current(world)
        .controls
        .unwrap_or(maze_controls)(world);
    [vec![Row::Heading(msg!("controls"))], lines, vec![back()]].concat()
});

pub fn controls_button() -> Row {
    opener(msg!("controls"), CONTROLS)
}

/// The keys that walk. Their letters are unknown until they have been pressed.
pub fn arrows_and_letters(world: &World) -> Message {
    match world
        .resource::<Bindings>()
        .walking_letters(world.resource::<Preferences>())
    {
        Some(letters) => msg!("controls-arrows-letters", letters),
        None => msg!("controls-arrows-qwerty"),
    }
}

pub fn maze_controls(world: &World) -> Vec<Row> {
    game_controls(world, &["explore", "new", "restart"])
}

/// The ways to move, the shortcuts of every game, and then these.
pub fn game_controls(world: &World, shortcuts: &[&'static str]) -> Vec<Row> {
    let (walk, run, travel, zoom) = (
        msg!("controls-walk"),
        msg!("controls-run-fork"),
        msg!("controls-travel-there"),
        msg!("zoom"),
    );
    let moving = match world.resource::<Device>() {
        Device::Keyboard => vec![
            (arrows_and_letters(world), walk),
            (msg!("controls-shift-move"), run),
            (msg!("controls-click"), travel),
            (msg!("controls-wheel"), zoom),
        ],
        Device::Gamepad => vec![
            (msg!("controls-d-pad-stick"), walk),
            (msg!("controls-rt-move"), run),
            (msg!("right-stick"), zoom),
        ],
        Device::Touch => vec![
            (msg!("controls-swipe"), run),
            (msg!("controls-tap"), travel),
            (msg!("controls-pinch"), zoom),
            (msg!("hud-thread"), msg!("controls-astar-finds-way")),
            (msg!("hud-walk"), msg!("controls-follow-thread")),
        ],
    };
    let moving = moving
        .into_iter()
        .map(|(input, effect)| Row::Binding(input, effect));
    moving
        .chain(shortcut_rows(
            world,
            &[&["thread", "walk", "map", "back"], shortcuts].concat(),
        ))
        .collect()
}

/// The key and the effect of each of these shortcuts that the player's device has a key for.
pub fn shortcut_rows(world: &World, names: &[&'static str]) -> Vec<Row> {
    let row = |&name: &&'static str| {
        let shortcut = world
            .resource::<Shortcuts>()
            .named(name, world.resource())?;
        let key = shortcut.key_name(
            *world.resource(),
            world.resource(),
            world.resource::<Preferences>(),
        )?;
        Some(Row::Binding(
            Message::verbatim(key),
            Message::of("shortcut", name),
        ))
    };
    names.iter().filter_map(row).collect()
}
