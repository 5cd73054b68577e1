//! The Lab's menus.

use super::forms::Choice;
use super::parts::{button, choice, control_list};
use super::{Menu, Row};
use crate::game::input::{Device, Order};
use crate::game::lab::{LabChoice, LabOrder};
use crate::lab::Lab;

pub fn pause(lab: &Lab) -> Vec<Row> {
    let row = |label, which: LabChoice| choice(label, Choice::Lab(which), &which.value(lab));
    let mut rows = vec![
        button("Resume", Order::Back),
        row("Generator", LabChoice::Algorithm),
        row("Search", LabChoice::Search),
        row("Race", LabChoice::Rival),
        button("New maze", Order::NewMaze),
        button("Size and seed", Order::Open(Menu::Setup)),
        button("Play this maze", Order::Lab(LabOrder::Play)),
    ];
    // A link holds options, and so neither edits nor a file.
    rows.extend(lab.is_generated().then(|| button("Share", Order::Share)));
    rows.extend([
        button("Export", Order::Open(Menu::Export)),
        button("My mazes", Order::Open(Menu::Games)),
        button("Controls", Order::Open(Menu::Controls)),
        button("Title screen", Order::ToTitle),
    ]);
    rows
}

pub fn controls(device: Device) -> Vec<Row> {
    let keys: &[_] = match device {
        Device::Touch => &[
            ("Tap a tile", "See its costs"),
            ("Drag", "Move the map"),
            ("Drag in Edit", "Paint or erase"),
            ("Two fingers", "Move and zoom"),
        ],
        Device::Gamepad => &[
            ("A", "Change the view"),
            ("X", "Play, or pen down"),
            ("← →", "Step; RT leaps"),
            ("↑ ↓", "Speed"),
            ("LB, RB", "Undo, redo"),
            ("Right stick", "Zoom"),
        ],
        Device::Keyboard => &[
            ("1 to 4, Tab", "Change the view"),
            ("Space", "Play, or pen down"),
            ("← →", "Step; Shift leaps"),
            ("↑ ↓", "Speed"),
            ("Home, End", "First, last step"),
            ("Arrows in Edit", "Move the pen"),
            ("U, Y, B", "Undo, redo, blank"),
            ("Wheel, + -, M", "Zoom"),
            ("Drag", "Move the map"),
            ("N", "New maze"),
        ],
    };
    control_list(keys.iter().copied())
}
