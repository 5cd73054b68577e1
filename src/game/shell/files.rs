//! A file that is dropped, chosen or pasted, and what can be done with it.

use std::sync::Arc;

use bevy::prelude::*;

use super::my_mazes::restore;
use super::scenes::starting;
use super::shape_form::{OUTLINES, Shape};
use crate::formats::{Ambiguity, AnyMaze, OpenError, OpenOptions, Opened};
use crate::game::base::{
    Abilities, ChooseFile, FileReceived, IS_DESKTOP, Intent, Jobs, Menu, MenuInput, MenuKind,
    Menus, ModeScreens, Notice, OpenPage, Paste, Place, Press, Row, Saves, Shortcut, Shortcuts,
    abridged, back, button, card,
};
use crate::rules::{Mode, OpenedMap};
use crate::session::GameSpec;
use crate::session::storage::is_backup;
use crate::session::thumbnail::Thumbnail;
use crate::text::Message;
use crate::{formats, msg};

pub fn plugin(app: &mut App) {
    // A page is told of a paste by its browser.
    Shortcuts::add(
        app,
        IS_DESKTOP.then(|| {
            Shortcut::new(
                "paste",
                &[Press::Chord("V"), Press::Chord("Shift+V")],
                Place::Anywhere,
                Intent::trigger(Paste),
            )
        }),
    );
    app.add_observer(receive);
}

pub const OPEN: Menu = Menu::new("open", MenuKind::Dialog, open_rows);
const READINGS: Menu = Menu::new("readings", MenuKind::Dialog, reading_rows);
const OFFER: Menu = Menu::new("offer", MenuKind::Dialog, offer_rows);

/// The cause of a refusal matters more than all of a name.
const LONGEST_NAME: usize = 24;

/// The ways to read the file last received, while the player decides what to do with it.
#[derive(Resource)]
struct Offer {
    file: FileReceived,
    /// What the file leaves open, if there is more than one.
    doubt: Option<Message>,
    readings: Vec<Reading>,
}

struct Reading {
    /// What sets it apart from the others.
    label: Message,
    map: Arc<OpenedMap>,
    /// What the file left to be chosen.
    remark: Option<Message>,
}

fn name_of(file: &FileReceived) -> Message {
    if file.name.is_empty() {
        msg!("files-pasted")
    } else {
        Message::verbatim(abridged(&file.name, LONGEST_NAME))
    }
}

/// Says why `file` cannot be opened.
pub fn refusal(file: &FileReceived, cause: Message) -> Notice {
    info!("file refused: {cause}");
    Notice(msg!("files-cannot-open-name", name = name_of(file), cause))
}

/// Opens `menu` in place of the pages of the last file, which would now show this one.
pub fn show_file(menus: &mut Menus, menu: Menu) {
    menus.close_from(|other| {
        [OPEN.name, READINGS.name, OFFER.name, menu.name].contains(&other.name)
    });
    menus.open(menu);
}

/// Touches nothing but the menus, so a bad file leaves the level as it was.
fn receive(file: On<FileReceived>, mut commands: Commands) {
    let file = file.clone();
    commands.queue(move |world: &mut World| {
        if file.name.is_empty() && world.resource::<OpenPage>().is_typing() {
            return paste_into_field(world, &file);
        }
        if world.resource::<Menus>().top() == Some(OUTLINES) {
            if let Err(cause) = world.resource_mut::<Shape>().cut_to_picture(&file) {
                world.trigger(refusal(&file, cause));
            }
            return;
        }
        let mut modes = world.resource::<Saves>().store().modes().iter();
        if !modes.any(|&mode| {
            ModeScreens::of(world, mode)
                .open_file
                .is_some_and(|open| open(world, &file))
        }) {
            open(world, file);
        }
    });
}

/// A field takes the first line of what is pasted, and no picture.
fn paste_into_field(world: &mut World, pasted: &FileReceived) {
    let text = str::from_utf8(&pasted.bytes)
        .ok()
        .filter(|_| pasted.pixels.is_none());
    if let Some(line) = text.and_then(|text| text.trim().lines().next()) {
        world.write_message(MenuInput::Type(line.into()));
    }
}

fn open(world: &mut World, file: FileReceived) {
    if is_backup(&file.bytes) {
        return restore(world, &String::from_utf8_lossy(&file.bytes));
    }
    Jobs::start(world, msg!("job-reading"), file.bytes.len(), |_| {
        let offer = offer_of(file);
        Box::new(|world, is_wanted| match offer {
            _ if !is_wanted => {}
            Ok(offer) => show_offer(world, offer),
            Err(refusal) => world.trigger(refusal),
        })
    });
}

fn show_offer(world: &mut World, offer: Offer) {
    for Reading { map, .. } in &offer.readings {
        let par = map.par().map_or("none".into(), |par| par.to_string());
        info!("file read size={} par={par}", map.map().grid.size());
    }
    let menu = if offer.doubt.is_some() {
        READINGS
    } else {
        OFFER
    };
    show_file(&mut world.resource_mut(), menu);
    world.insert_resource(offer);
}

fn offer_of(file: FileReceived) -> Result<Offer, Notice> {
    let options = OpenOptions {
        invert: file.invert,
        ..default()
    };
    let opened = match file.pixels {
        Some(size) => {
            formats::open_pixels(size.width, size.height, &file.bytes, &options).map(AnyMaze::Tiles)
        }
        None => formats::open_any(&file.bytes, &options),
    };
    let read = |label, Opened { map, remark }| Reading {
        label,
        map: OpenedMap::new(map, &file.name),
        remark,
    };
    let as_costs = read_as_costs(&file).map(|opened| read(msg!("files-as-costs"), opened));
    let (doubt, mut readings) = match opened {
        Ok(AnyMaze::Tiles(opened)) => (None, vec![read(default(), opened)]),
        Ok(AnyMaze::Cells(maze)) => match OpenedMap::of_cells(maze, &file.name) {
            Ok(map) => (
                None,
                vec![Reading {
                    label: default(),
                    map,
                    remark: None,
                }],
            ),
            Err(cause) => return Err(refusal(&file, cause)),
        },
        Err(OpenError::Ambiguous(Ambiguity { cause, readings })) => (
            Some(cause),
            readings
                .into_iter()
                .map(|it| read(it.label, it.opened))
                .collect(),
        ),
        Err(_) if as_costs.is_some() => (None, Vec::new()),
        Err(problem) => return Err(refusal(&file, problem.cause())),
    };
    let is_new = |costs: &Reading| readings.iter().all(|other| other.map != costs.map);
    let as_costs = as_costs.filter(is_new);
    readings.extend(as_costs);
    Ok(Offer {
        file,
        doubt,
        readings,
    })
}

/// The file as a matrix of costs, if it can be one and has terrain. On the command line that takes `--costs`.
fn read_as_costs(file: &FileReceived) -> Option<Opened> {
    let has_costs = file.bytes.iter().any(|byte| (b'2'..=b'9').contains(byte));
    let options = OpenOptions {
        costs: true,
        ..default()
    };
    let is_worth_trying = has_costs && file.pixels.is_none() && !file.invert;
    match is_worth_trying.then(|| formats::open_any(&file.bytes, &options))? {
        Ok(AnyMaze::Tiles(opened)) if opened.map.grid.has_terrain() => Some(opened),
        _ => None,
    }
}

fn open_rows(world: &World, _: usize) -> Vec<Row> {
    let dropping = world
        .resource::<Abilities>()
        .file_drop
        .then(|| msg!("files-drop-note"));
    let note = [msg!("files-open-note")].into_iter().chain(dropping);
    vec![
        Row::Heading(msg!("files-open-maze")),
        Row::Note(Message::joined(&msg!("sentences"), note)),
        button(msg!("files-choose-file"), Intent::trigger(ChooseFile)),
        button(msg!("files-paste"), Intent::trigger(Paste)),
        back(),
    ]
}

fn figures(map: &OpenedMap) -> Message {
    let route = map
        .par()
        .map_or(msg!("no-route"), |par| msg!("files-par-par", par));
    msg!(
        "list",
        first = map.map().grid.size().to_string(),
        rest = route
    )
}

fn reading_rows(world: &World, _: usize) -> Vec<Row> {
    let Offer {
        doubt, readings, ..
    } = world.resource();
    let mut rows = vec![Row::Heading(msg!("files-which-it"))];
    rows.extend(doubt.clone().map(Row::Problem));
    for (index, Reading { label, map, .. }) in readings.iter().enumerate() {
        rows.push(card(
            label.clone(),
            figures(map),
            Some(Thumbnail::of_map(map.map())),
            Intent::Open(OFFER.at(index)),
        ));
    }
    rows.push(button(msg!("cancel"), Intent::Back));
    rows
}

fn offer_rows(world: &World, index: usize) -> Vec<Row> {
    let Offer {
        file,
        doubt,
        readings,
    } = world.resource();
    let Reading { map, remark, .. } = &readings[index];
    let lines = [name_of(file), figures(map)]
        .into_iter()
        .chain(remark.clone().map(|remark| msg!("files-remark", remark)));
    let mut rows = vec![
        Row::Picture(Thumbnail::of_map(map.map())),
        Row::Note(Message::joined(&msg!("lines"), lines)),
    ];
    rows.extend(
        map.packed()
            .is_none()
            .then(|| Row::Problem(msg!("files-too-large-be"))),
    );
    let modes = world.resource::<Saves>().store().modes().iter();
    let takers = modes
        .filter(|mode| mode.opens_maps() && (map.par().is_some() || !mode.is_a_game(&default())));
    rows.extend(takers.map(|&mode| open_in(mode, map.clone())));
    let inverted = Intent::trigger(FileReceived {
        invert: !file.invert,
        ..file.clone()
    });
    rows.extend(
        (doubt.is_none() && map.shape().is_none() && !map.map().grid.has_terrain())
            .then(|| button(msg!("files-swap-wall-floor"), inverted)),
    );
    // With no doubt about the file, a second reading is that of costs.
    let as_costs = readings.get(index + 1).filter(|_| doubt.is_none());
    rows.extend(as_costs.map(|it| button(it.label.clone(), Intent::Open(OFFER.at(index + 1)))));
    rows.push(button(msg!("cancel"), Intent::Back));
    rows
}

/// The button that opens `map` in `mode`. Its label is the message `open-in-MODE`.
pub fn open_in(mode: &'static dyn Mode, map: Arc<OpenedMap>) -> Row {
    button(
        Message::of("open-in", mode.name()),
        starting(move |_| GameSpec::new(mode, default(), Some(map.clone()))),
    )
}
