//! The pause menu.

use bevy::prelude::*;

use super::controls::controls_button;
use super::ending::{give_up, share_button};
use super::export::export_button;
use super::last_try::{LastTry, go_back};
use super::my_mazes::my_mazes_button;
use super::scenes::restart;
use super::settings::settings_button;
use super::watch::save_replay;
use crate::game::base::{
    Intent, Menu, MenuKind, Menus, ModeScreens, Pause, Place, Press, Purpose, Row, Session,
    Shortcut, Shortcuts, Start, abridged, button, opener,
};
use crate::msg;

pub fn plugin(app: &mut App) {
    Shortcuts::add(
        app,
        [Shortcut::new(
            "back",
            &[Press::Key("Esc"), Press::Pad(GamepadButton::Start)],
            Place::Anywhere,
            Intent::Back,
        )],
    );
    app.add_observer(|_: On<Pause>, mut menus: ResMut<Menus>| menus.open(PAUSE));
}

const PAUSE: Menu = Menu::new("pause", MenuKind::Hub, |world, _| {
    ModeScreens::current(world).pause.map_or_else(
        || pause_rows(world, Vec::new(), Vec::new()),
        |own| own(world),
    )
});

const GIVE_UP: Menu = Menu::new("give-up", MenuKind::Dialog, |_, _| {
    vec![
        Row::Heading(msg!("pause-give-up-question")),
        Row::Note(msg!("pause-give-up-note")),
        button(msg!("pause-keep-going"), Intent::Back),
        button(msg!("pause-end-run"), Intent::system(give_up)),
    ]
});

pub fn resume_button() -> Row {
    button(msg!("pause-resume"), Intent::Back)
}

pub fn title_screen_button() -> Row {
    button(msg!("pause-title-screen"), Intent::trigger(Start(None)))
}

/// What can be done with the replay that is being watched.
pub fn replay_buttons() -> [Row; 2] {
    [
        button(msg!("pause-play-it-yourself"), Intent::system(restart)),
        button(msg!("pause-save-replay"), Intent::system(save_replay)),
    ]
}

/// A game's pause menu, with a mode's `notes` on how it stands and its `ways_on` to other games.
pub fn pause_rows(world: &World, notes: Vec<Row>, ways_on: Vec<Row>) -> Vec<Row> {
    let session = world.resource::<Session>();
    let seed = session.spec().and_then(|spec| spec.setup().seed());
    let mut rows = vec![Row::Heading(msg!("pause-paused"))];
    rows.extend(notes);
    rows.extend(seed.map(|seed| {
        Row::Note(msg!(
            "pause-seed-seed",
            seed = abridged(&seed.to_string(), 20)
        ))
    }));
    rows.push(resume_button());
    rows.extend(
        world
            .resource::<LastTry>()
            .0
            .as_ref()
            .map(|_| button(msg!("pause-last-try"), Intent::system(go_back))),
    );
    if session.purpose == Purpose::Watch {
        rows.extend(replay_buttons());
    } else if session.is_one_level() {
        rows.push(button(msg!("pause-restart"), Intent::system(restart)));
        rows.extend(ways_on);
    } else {
        rows.push(opener(msg!("pause-give-up"), GIVE_UP));
    }
    rows.push(controls_button());
    rows.extend(share_button(session));
    rows.extend(session.is_one_level().then(export_button));
    rows.extend([my_mazes_button(), settings_button(), title_screen_button()]);
    rows
}
