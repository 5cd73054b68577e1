//! Writing the map to a file.

use bevy::prelude::*;

use crate::formats::Format;
use crate::game::base::{
    Deliver, Exhibit, Intent, Menu, MenuKind, Notice, Row, Session, back, button, choice, on_off,
    opener, turned,
};
use crate::game::player::help::act;
use crate::generate::MapOptions;
use crate::map::{Map, Size};
use crate::rules::{Action, Help, Level, Price};
use crate::search::shortest_route;
use crate::text::Message;
use crate::{formats, msg};

pub fn plugin(app: &mut App) {
    app.insert_resource(ExportForm {
        format: Format::Svg,
        solution: false,
    });
}

const EXPORT: Menu = Menu::new("export", MenuKind::Form, rows);

#[derive(Resource, Clone, Copy)]
struct ExportForm {
    format: Format,
    /// Whether to draw the shortest route.
    solution: bool,
}

pub fn export_button() -> Row {
    opener(msg!("export"), EXPORT)
}

fn finished_map(world: &World) -> Option<&Map> {
    let exhibited = || world.resource::<Exhibit>().shown.as_ref()?.finished();
    world
        .resource::<Session>()
        .level()
        .map(Level::map)
        .or_else(exhibited)
}

/// Whether the solution would tell the player something that they are still working out.
fn would_spoil(world: &World) -> bool {
    let session = world.resource::<Session>();
    session
        .replay()
        .and(session.live_game())
        .is_some_and(|game| game.price_of(Help::Thread) != Price::Free)
}

fn rows(world: &World, _: usize) -> Vec<Row> {
    let &ExportForm { format, solution } = world.resource();
    let exhibit = world.resource::<Exhibit>().shown.as_ref();
    let about = match solution {
        true if exhibit.is_some_and(|shown| shown.is_unsolvable()) => {
            Row::Problem(msg!("export-this-map-has"))
        }
        true if would_spoil(world) => Row::Problem(msg!("export-with-solution-this")),
        _ => Row::Note(Message::of("format-about", format.name())),
    };
    vec![
        Row::Heading(msg!("export")),
        about,
        choice(
            msg!("export-format"),
            Message::of("format", format.name()),
            |it: &mut ExportForm, by| it.format = turned(&Format::ALL, it.format, by),
        ),
        choice(
            msg!("export-solution"),
            on_off(solution),
            |it: &mut ExportForm, _| it.solution ^= true,
        ),
        button(msg!("export-save-file"), Intent::run(export)),
        back(),
    ]
}

fn export(world: &mut World) {
    let &ExportForm { format, solution } = world.resource();
    let Some(map) = finished_map(world) else {
        return world.trigger(Notice(msg!("export-map-still-being")));
    };
    let route = match solution.then(|| shortest_route(&map.grid, map.entrance, map.exit)) {
        Some(None) => return world.trigger(Notice(msg!("export-this-map-has"))),
        route => route.flatten(),
    };
    let is_generated = world
        .resource::<Exhibit>()
        .shown
        .as_ref()
        .is_none_or(|shown| shown.is_generated());
    let options = world
        .resource::<Session>()
        .options()
        .filter(|_| is_generated)
        .cloned();
    let stem = file_stem(options.as_ref(), map.grid.size(), solution);
    let files = move |world: &World, stem: &str| {
        let write = |map| {
            formats::export(
                format,
                map,
                route.as_ref(),
                options.as_ref().map(MapOptions::seed),
                stem,
            )
        };
        finished_map(world).map(write).unwrap_or_default()
    };
    world.trigger(Deliver {
        stem,
        files: Box::new(files),
    });
    if solution && would_spoil(world) {
        act(Action::CallThread).apply(world);
    }
}

/// A worksheet and its answer differ by one word, so that they can be told apart and paired up.
fn file_stem(options: Option<&MapOptions>, size: Size, has_solution: bool) -> String {
    const LONGEST_SEED: usize = 20;
    let kind = if has_solution {
        "clew-solution"
    } else {
        "clew"
    };
    let Some(options) = options else {
        return format!("{kind}-map-{size}");
    };
    // A seed may be any text, and a file's name may not.
    let seed = options.seed().to_string();
    let seed: String = seed
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(LONGEST_SEED)
        .collect();
    format!("{kind}-{}-{size}-{seed}", options.algorithm())
}
