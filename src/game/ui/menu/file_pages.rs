//! The menus for a file that has been opened, and for Export.

use std::task::Poll;

use super::Row;
use super::forms::Choice;
use super::parts::{button, capitalised, choice, on_off};
use crate::formats::Format;
use crate::game::files::{ExportForm, Offer, would_spoil};
use crate::game::generation::CurrentMap;
use crate::game::input::Order;
use crate::game::ui::theme::abridged;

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
