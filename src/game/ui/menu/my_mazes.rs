//! My mazes: every game in progress and every drawing, to open, rename, delete or back up.

use bevy::prelude::*;

use super::forms::{Choice, Field};
use super::parts::{button, choice};
use super::{Control, Menu, Row};
use crate::game::input::Order;
use crate::game::keeping::Catalogue;
use crate::game::ui::theme::abridged;
use crate::launch::Launch;
use crate::replay;
use crate::storage::{Listing, Work};

/// The list is described afresh each frame, so a long one is shown a leaf at a time.
const PER_LEAF: usize = 12;
const LONGEST_NAME: usize = 28;

/// Which leaf of the list is showing.
#[derive(Resource, Default)]
pub struct Shown(usize);

fn leaves(catalogue: &Catalogue) -> usize {
    catalogue.listings.len().div_ceil(PER_LEAF).max(1)
}

impl Shown {
    pub fn turn(&mut self, by: isize, catalogue: &Catalogue) {
        self.0 = (self.0 as isize + by).rem_euclid(leaves(catalogue) as isize) as usize;
    }

    pub fn rows(&self, catalogue: &Catalogue) -> Vec<Row> {
        let (leaves, listings) = (leaves(catalogue), catalogue.listings.iter().enumerate());
        let leaf = self.0.min(leaves - 1);
        let mut rows = vec![Row::Heading("My mazes".into())];
        rows.extend(
            (leaves > 1)
                .then(|| choice("Page", Choice::Leaf, &format!("{} of {leaves}", leaf + 1))),
        );
        rows.extend(catalogue.listings.is_empty().then(|| {
            Row::Note(
                "Games that you leave unfinished are kept here, and so are your drawings.".into(),
            )
        }));
        let shown = listings.skip(leaf * PER_LEAF).take(PER_LEAF);
        rows.extend(shown.map(|(index, listing)| {
            card(
                &name(listing),
                details(listing),
                listing,
                Order::Open(Menu::Entry(index)),
            )
        }));
        rows.extend([
            button("Back up or restore", Order::Open(Menu::Backup)),
            button("Back", Order::Back),
        ]);
        rows
    }
}

/// The title's way back to what was worked on last.
pub fn continue_card(listing: &Listing) -> Row {
    card(
        "Continue",
        format!("{}\n{}", name(listing), progress(listing)),
        listing,
        Order::Continue(0),
    )
}

pub fn entry(catalogue: &Catalogue, index: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Some(listing) = catalogue.listings.get(index) {
        let field = Control::Field(
            Field::Name(index),
            listing.name.clone().unwrap_or_default(),
            "type one".into(),
        );
        rows.extend(listing.thumbnail.clone().map(Row::Picture));
        rows.extend([
            Row::Note(format!("{}\n{}", name(listing), details(listing))),
            button("Open", Order::Continue(index)),
            Row::Control("Name".into(), field),
            button("Delete", Order::Open(Menu::Delete(index))),
        ]);
    }
    rows.push(button("Back", Order::Back));
    rows
}

pub fn delete(catalogue: &Catalogue, index: usize) -> Vec<Row> {
    let listing = catalogue.listings.get(index);
    let what = listing.map(|listing| {
        format!(
            "{}\n{}\nThis cannot be undone.",
            name(listing),
            progress(listing)
        )
    });
    vec![
        Row::Heading("Delete it?".into()),
        Row::Note(what.unwrap_or_default()),
        button("Keep it", Order::Back),
        button("Delete for good", Order::Delete(index)),
    ]
}

pub fn backup() -> Vec<Row> {
    vec![
        Row::Heading("Backup".into()),
        Row::Note("One file holds your mazes, records and settings. Restoring it, here or on another device, removes nothing.".into()),
        button("Save a backup", Order::BackUp),
        button("Restore one", Order::ChooseFile),
        button("Back", Order::Back),
    ]
}

fn card(label: &str, text: String, listing: &Listing, order: Order) -> Row {
    Row::Control(
        label.into(),
        Control::Card(order, text, listing.thumbnail.clone()),
    )
}

fn own_name(listing: &Listing) -> Option<&str> {
    listing
        .name
        .as_deref()
        .filter(|name| !name.trim().is_empty())
}

fn launch(listing: &Listing) -> Option<&Launch> {
    match &listing.work {
        Work::Game { launch, .. } => launch.as_ref(),
        Work::Drawing(_) => None,
    }
}

fn name(listing: &Listing) -> String {
    match (own_name(listing), launch(listing)) {
        (Some(name), _) => abridged(name, LONGEST_NAME),
        (None, Some(launch)) => replay::title(launch),
        (None, None) => "Untitled".into(),
    }
}

fn progress(listing: &Listing) -> String {
    match &listing.work {
        Work::Game {
            outcome,
            millis,
            is_assisted,
            ..
        } => replay::summary(outcome, *millis, *is_assisted),
        Work::Drawing(size) => format!("Drawing, {size}"),
    }
}

/// What its name does not say: the game if it has been renamed, its seed and its progress.
fn details(listing: &Listing) -> String {
    let title = launch(listing)
        .filter(|_| own_name(listing).is_some())
        .map(replay::title);
    let seed = launch(listing)
        .and_then(Launch::seed)
        .map(|seed| format!("seed {}", abridged(&seed.to_string(), 20)));
    let lines: Vec<_> = title
        .into_iter()
        .chain(seed)
        .chain([progress(listing)])
        .collect();
    lines.join("\n")
}
