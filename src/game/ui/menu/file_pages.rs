//! The menus for a file that has been opened, and for Export.

use std::task::Poll;

use super::forms::Choice;
use super::parts::{button, capitalised, choice, on_off};
use super::{Control, Menu, Row};
use crate::formats::Format;
use crate::game::files::{ExportForm, Offer, Reading, would_spoil};
use crate::game::generation::CurrentMap;
use crate::game::input::Order;
use crate::game::ui::theme::abridged;
use crate::opened::OpenedMap;
use crate::thumbnail::Thumbnail;

pub fn open() -> Vec<Row> {
    vec![
        Row::Heading("Open a maze".into()),
        Row::Note("From a picture, a text, a spreadsheet or a Tiled level. A file can be dropped here too.".into()),
        button("Choose a file", Order::ChooseFile),
        button("Paste", Order::Paste),
        button("Back", Order::Back),
    ]
}

fn figures(map: &OpenedMap) -> String {
    let route = map
        .par()
        .map_or("no route".into(), |par| format!("par {par}"));
    format!("{}, {route}", map.map().grid.size())
}

pub fn readings(offer: &Offer) -> Vec<Row> {
    let card = |(index, Reading { label, map, .. }): (usize, &Reading)| {
        let picture = Some(Thumbnail::of_map(map.map()));
        Row::Control(
            label.clone(),
            Control::Card(Order::Open(Menu::Offer(index)), figures(map), picture),
        )
    };
    let mut rows = vec![Row::Heading("Which is it?".into())];
    rows.extend(
        offer
            .doubt
            .as_deref()
            .map(|doubt| Row::Aside(capitalised(doubt))),
    );
    rows.extend(offer.readings.iter().enumerate().map(card));
    rows.push(button("Cancel", Order::Back));
    rows
}

pub fn offer(offer: &Offer, index: usize) -> Vec<Row> {
    let Reading { map, remark, .. } = &offer.readings[index];
    let mut rows = vec![
        Row::Picture(Thumbnail::of_map(map.map())),
        Row::Note(format!("{}\n{}", abridged(map.name(), 30), figures(map))),
    ];
    rows.extend(remark.iter().map(|remark| Row::Note(capitalised(remark))));
    rows.extend(
        map.packed()
            .is_none()
            .then(|| Row::Problem("Too large to be autosaved.".into())),
    );
    rows.extend(
        map.par()
            .map(|_| button("Play it", Order::PlayOffer(index))),
    );
    rows.push(button("Open in the Lab", Order::StudyOffer(index)));
    rows.extend(
        offer
            .doubt
            .is_none()
            .then(|| button("Swap wall and floor", Order::InvertOffer)),
    );
    rows.push(button("Cancel", Order::Back));
    rows
}

pub fn export(form: &ExportForm, map: &CurrentMap) -> Vec<Row> {
    let (format, what) = match form.format {
        Format::Text => ("Text", "A character a tile. It opens again whole."),
        Format::Matrix => (
            "Walls only",
            "A matrix of 0 and 1, with no keys, start or goal.",
        ),
        Format::Png => ("PNG", "A picture. It opens again whole."),
        Format::Svg => ("SVG", "A sheet to print and solve with a pencil."),
        Format::Tiled => ("Tiled", "A level for the Tiled editor, with its tiles."),
    };
    let has_no_route = map.lab().is_some_and(|lab| lab.par() == Poll::Ready(None));
    let warning = match form.solution {
        true if has_no_route => Some("This map has no route, so it has no solution."),
        true if would_spoil(map) => Some("With the solution, this maze counts as assisted."),
        _ => None,
    };
    vec![
        Row::Heading("Export".into()),
        warning.map_or(Row::Note(what.into()), |warning| {
            Row::Problem(warning.into())
        }),
        choice("Format", Choice::Format, format),
        choice("Solution", Choice::Solution, on_off(form.solution)),
        button("Save the file", Order::Export),
        button("Back", Order::Back),
    ]
}
