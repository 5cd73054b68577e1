//! The menus for a file that has been opened, for Export, and for the Lab.

use super::forms::Choice;
use super::pages::{button, capitalised, choice, on_off};
use super::{Menu, Row};
use crate::game::files::{ExportForm, Offer};
use crate::game::input::{Device, Order};
use crate::game::lab::{LabChoice, LabOrder};
use crate::game::ui::theme::abridged;
use crate::lab::Lab;

pub fn offer(offer: &Offer) -> Vec<Row> {
    let (map, size) = (&offer.map, offer.map.map().grid.size());
    let route = map
        .par()
        .map_or("no route".into(), |par| format!("par {par}"));
    let mut rows = vec![Row::Note(format!(
        "{}\n{size}, {route}",
        abridged(map.name(), 30)
    ))];
    rows.extend(
        offer
            .remark
            .iter()
            .map(|remark| Row::Note(capitalised(remark))),
    );
    rows.extend(
        map.packed()
            .is_none()
            .then(|| Row::Problem("Too large to be autosaved.".into())),
    );
    rows.extend(map.par().map(|_| button("Play it", Order::PlayOffer)));
    rows.extend([
        button("Open in the Lab", Order::StudyOffer),
        button("Swap wall and floor", Order::InvertOffer),
        button("Cancel", Order::Back),
    ]);
    rows
}

pub fn export(form: &ExportForm) -> Vec<Row> {
    vec![
        Row::Heading("Export".into()),
        choice("Format", Choice::Format, &form.format.name().to_uppercase()),
        choice("Solution", Choice::Solution, on_off(form.solution)),
        button("Save the file", Order::Export),
        button("Back", Order::Back),
    ]
}

pub fn lab(lab: &Lab) -> Vec<Row> {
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
    rows.extend(
        (!lab.is_edited() && lab.setup().opened.is_none()).then(|| button("Share", Order::Share)),
    );
    rows.extend([
        button("Export", Order::Open(Menu::Export)),
        button("Controls", Order::Open(Menu::Controls)),
        button("Title screen", Order::ToTitle),
    ]);
    rows
}

pub fn lab_controls(device: Device) -> Vec<Row> {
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
    let rows = keys
        .iter()
        .map(|&(input, effect)| Row::Binding(input.into(), effect.into()));
    [Row::Heading("Controls".into())]
        .into_iter()
        .chain(rows)
        .chain([button("Back", Order::Back)])
        .collect()
}
