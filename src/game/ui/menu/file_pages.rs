//! The menus for a file that has been opened, and for Export.

use super::Row;
use super::forms::Choice;
use super::parts::{button, capitalised, choice, on_off};
use crate::game::files::{ExportForm, Offer};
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

pub fn export(form: &ExportForm) -> Vec<Row> {
    vec![
        Row::Heading("Export".into()),
        choice("Format", Choice::Format, &form.format.name().to_uppercase()),
        choice("Solution", Choice::Solution, on_off(form.solution)),
        button("Save the file", Order::Export),
        button("Back", Order::Back),
    ]
}
