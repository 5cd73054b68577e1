//! The Lab's menus.

use bevy::prelude::*;

use super::choices::{LabChoice, SEARCHES};
use super::keys::LabOrder;
use super::lessons::LESSONS;
use crate::game::base::{Device, Exhibit, Intent, ModeScreens, Row, button, opener};
use crate::game::shell::controls::controls_button;

use crate::game::shell::export::export_button;
use crate::game::shell::map_form::change_shown_map;
use crate::game::shell::my_mazes::my_mazes_button;
use crate::game::shell::pause::{resume_button, title_screen_button};
use crate::game::shell::scenes::another;
use crate::modes::lab::{Lab, LabMode, View as LabView};
use crate::msg;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    let title = |_: &World| vec![(opener(msg!("mode-lab"), LESSONS), msg!("lab-about"))];
    ModeScreens {
        title: Some(title),
        pause: Some(pause),
        controls: Some(controls),
        ..default()
    }
    .add(app, &LabMode);
}

fn pause(world: &World) -> Vec<Row> {
    let Some(lab) = world.resource::<Exhibit>().get::<Lab>() else {
        return Vec::new();
    };
    let mut rows = vec![resume_button()];
    rows.extend((lab.view() == LabView::Edit).then(|| LabChoice::Brush.row(lab)));
    rows.extend([
        LabChoice::Algorithm.row(lab),
        opener(msg!("lab-searches"), SEARCHES),
        opener(msg!("lab-lessons"), LESSONS),
        button(msg!("new-maze"), another()),
        button(msg!("lab-size-seed"), Intent::run(change_shown_map)),
        button(msg!("lab-play"), Intent::message(LabOrder::Play)),
        button(msg!("share"), Intent::message(LabOrder::Share)),
        export_button(),
        my_mazes_button(),
        controls_button(),
        title_screen_button(),
    ]);
    rows
}

fn controls(world: &World) -> Vec<Row> {
    let lines = match world.resource::<Device>() {
        Device::Touch => vec![
            (msg!("lab-tap-tile"), msg!("lab-see-its-costs")),
            (msg!("lab-drag"), msg!("lab-move-map")),
            (msg!("lab-drag-in-edit"), msg!("lab-paint-or-erase")),
            (msg!("lab-two-fingers"), msg!("lab-move-zoom")),
        ],
        Device::Gamepad => vec![
            (Message::verbatim("A"), msg!("lab-change-view")),
            (Message::verbatim("X"), msg!("lab-play-or-pen")),
            (Message::verbatim("← →"), msg!("lab-step-rt-leaps")),
            (Message::verbatim("↑ ↓"), msg!("lab-speed-2")),
            (Message::verbatim("LB, RB"), msg!("lab-undo-redo")),
            (msg!("lab-press-left-stick"), msg!("lab-code")),
            (msg!("lab-right-stick"), msg!("lab-zoom")),
        ],
        Device::Keyboard => vec![
            (msg!("lab-1-4-tab"), msg!("lab-change-view")),
            (msg!("lab-space"), msg!("lab-play-or-pen")),
            (Message::verbatim("← →"), msg!("lab-step-shift-leaps")),
            (Message::verbatim("↑ ↓"), msg!("lab-speed-2")),
            (msg!("lab-home-end"), msg!("lab-first-last-step")),
            (msg!("lab-arrows-in-edit"), msg!("lab-move-pen")),
            (Message::verbatim("U, Y, B"), msg!("lab-undo-redo-blank")),
            (Message::verbatim("T, C"), msg!("lab-brush-code")),
            (msg!("lab-wheel-m"), msg!("lab-zoom")),
            (msg!("lab-drag"), msg!("lab-move-map")),
            (Message::verbatim("N"), msg!("lab-new-maze")),
        ],
    };
    lines
        .into_iter()
        .map(|(input, effect)| Row::Binding(input, effect))
        .collect()
}
