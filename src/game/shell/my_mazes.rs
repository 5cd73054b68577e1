//! My mazes: every game in progress and every drawing, to open, rename, delete or back up.

use bevy::prelude::*;

use super::saved_games::{SavedGames, refresh};
use super::scenes::reopening;
use crate::date::Date;
use crate::game::base::{
    ChooseFile, Control, Deliver, Field, Intent, Menu, MenuKind, Menus, Notice, Preferences, Row,
    Saves, abridged, back, button, card, choice, opener,
};
use crate::msg;
use crate::session::GameSpec;
use crate::session::storage::{EntryId, Listing, Work};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.init_resource::<Leaf>();
}

const MY_MAZES: Menu = Menu::new("my-mazes", MenuKind::Dialog, list);
const ENTRY: Menu = Menu::new("entry", MenuKind::Dialog, entry);
const DELETE: Menu = Menu::new("delete", MenuKind::Dialog, delete);
const BACKUP: Menu = Menu::new("backup", MenuKind::Dialog, backup);

/// The list is described afresh each frame, so a long one is shown a leaf at a time.
const PER_LEAF: usize = 12;
const LONGEST_NAME: usize = 28;

/// How many leaves on the list has been turned.
#[derive(Resource, Default)]
struct Leaf(isize);

pub fn my_mazes_button() -> Row {
    button(msg!("my-mazes"), Intent::run(show_list))
}

fn show_list(world: &mut World) {
    refresh(world);
    let mut menus = world.resource_mut::<Menus>();
    menus.back_to(MY_MAZES);
    menus.open(MY_MAZES);
}

/// The title's way back to what was worked on last.
pub fn continue_card(listing: &Listing) -> Row {
    let words = msg!("lines", first = name(listing), rest = progress(listing));
    card(
        msg!("my-mazes-continue"),
        words,
        listing.thumbnail.clone(),
        opening(listing.id.clone()),
    )
}

fn opening(id: EntryId) -> Intent {
    // Another window may have played on since the list was read.
    Intent::run(
        move |world| match reopening(world.resource::<Saves>().store(), Some(id.clone())) {
            Some(reopen) => world.trigger(reopen),
            None => {
                world.trigger(Notice(msg!("my-mazes-another-window-has")));
                show_list(world);
            }
        },
    )
}

fn list(world: &World, _: usize) -> Vec<Row> {
    let listings = &world.resource::<SavedGames>().listings;
    let leaves = listings.len().div_ceil(PER_LEAF).max(1);
    let leaf = world.resource::<Leaf>().0.rem_euclid(leaves as isize) as usize;
    let mut rows = vec![Row::Heading(msg!("my-mazes"))];
    rows.extend((leaves > 1).then(|| {
        choice(
            msg!("my-mazes-page"),
            msg!("my-mazes-leaf-leaves", leaf = leaf + 1, leaves),
            |leaf: &mut Leaf, by| leaf.0 += by,
        )
    }));
    rows.extend(
        listings
            .is_empty()
            .then(|| Row::Note(msg!("my-mazes-empty"))),
    );
    let shown = listings
        .iter()
        .enumerate()
        .skip(leaf * PER_LEAF)
        .take(PER_LEAF);
    rows.extend(shown.map(|(index, listing)| {
        card(
            name(listing),
            details(listing),
            listing.thumbnail.clone(),
            Intent::Open(ENTRY.at(index)),
        )
    }));
    rows.extend([opener(msg!("my-mazes-back-up-or"), BACKUP), back()]);
    rows
}

fn entry(world: &World, index: usize) -> Vec<Row> {
    let Some(listing) = world.resource::<SavedGames>().listings.get(index) else {
        return vec![back()];
    };
    let field = Field {
        text: listing.name.clone().unwrap_or_default(),
        when_empty: msg!("my-mazes-type-one"),
        prompt: msg!("my-mazes-name"),
        edit: rename,
    };
    let mut rows: Vec<_> = listing
        .thumbnail
        .clone()
        .map(Row::Picture)
        .into_iter()
        .collect();
    rows.extend([
        Row::Note(msg!(
            "lines",
            first = name(listing),
            rest = details(listing)
        )),
        button(msg!("my-mazes-open"), opening(listing.id.clone())),
        Row::Control(field.prompt.clone(), Control::Field(field)),
        opener(msg!("my-mazes-delete"), DELETE.at(index)),
        back(),
    ]);
    rows
}

fn rename(world: &mut World, index: usize, name: String) {
    let store = world.resource::<Saves>().store().clone();
    if let Some(listing) = world.resource_mut::<SavedGames>().listings.get_mut(index) {
        store.rename(&listing.id, listing.name.insert(name));
    }
}

fn delete(world: &World, index: usize) -> Vec<Row> {
    let Some(listing) = world.resource::<SavedGames>().listings.get(index) else {
        return vec![back()];
    };
    let id = listing.id.clone();
    let delete = Intent::run(move |world| {
        world.resource::<Saves>().store().delete(&id);
        show_list(world);
    });
    vec![
        Row::Heading(msg!("my-mazes-delete-it")),
        Row::Note(msg!(
            "my-mazes-delete-note",
            name = name(listing),
            progress = progress(listing)
        )),
        button(msg!("my-mazes-keep-it"), Intent::Back),
        button(msg!("my-mazes-delete-for-good"), delete),
    ]
}

fn backup(_: &World, _: usize) -> Vec<Row> {
    vec![
        Row::Heading(msg!("my-mazes-backup")),
        Row::Note(msg!("my-mazes-backup-note")),
        button(msg!("my-mazes-save-backup"), Intent::run(back_up)),
        button(msg!("my-mazes-restore-one"), Intent::trigger(ChooseFile)),
        back(),
    ]
}

fn back_up(world: &mut World) {
    match world.resource::<Saves>().store().back_up() {
        Ok(text) => world.trigger(Deliver::clew_file(
            format!("clew-backup-{}", Date::today()),
            text,
        )),
        Err(cause) => world.trigger(Notice(msg!("my-mazes-cannot-make-backup", cause))),
    }
}

pub fn restore(world: &mut World, backup: &str) {
    let store = world.resource::<Saves>().store().clone();
    if let Err(cause) = store.restore(backup) {
        return world.trigger(Notice(msg!("my-mazes-cannot-restore-that", cause)));
    }
    info!("backup restored");
    world.insert_resource(Preferences(store.settings()));
    world.trigger(Notice(msg!("my-mazes-backup-has-been")));
    show_list(world);
}

fn own_name(listing: &Listing) -> Option<&str> {
    listing
        .name
        .as_deref()
        .filter(|name| !name.trim().is_empty())
}

fn name(listing: &Listing) -> Message {
    match (own_name(listing), &listing.work) {
        (Some(name), _) => Message::verbatim(abridged(name, LONGEST_NAME)),
        (None, Work::Game(summary)) => summary.title(),
        (None, Work::Drawing(_)) => msg!("my-mazes-my-drawing"),
    }
}

fn progress(listing: &Listing) -> Message {
    match &listing.work {
        Work::Game(summary) => summary.progress(),
        Work::Drawing(size) => msg!("my-mazes-drawing-size", size = size.to_string()),
    }
}

/// What its name does not say: the game if it has been renamed, its seed and its progress.
fn details(listing: &Listing) -> Message {
    let spec = if let Work::Game(summary) = &listing.work {
        summary.spec.as_ref()
    } else {
        None
    };
    let title = spec
        .filter(|_| own_name(listing).is_some())
        .map(GameSpec::title);
    let seed = spec
        .and_then(|spec| spec.setup().seed())
        .map(|seed| msg!("my-mazes-seed-seed", seed = abridged(&seed.to_string(), 20)));
    Message::joined(
        &msg!("lines"),
        title.into_iter().chain(seed).chain([progress(listing)]),
    )
}
