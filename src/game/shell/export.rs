//! Writing the map to a file.

use std::sync::Arc;

use bevy::prelude::*;

use super::printing::PrintForm;
use crate::formats::{AnyExport, AnyFormat, Format, Subject};
use crate::game::base::{
    Control, Deliver, Exhibit, Intent, Menu, MenuKind, Notice, Progress, Row, Session, WebSite,
    back, button, choice, on_off, opener, turned,
};
use crate::game::player::help::act;
use crate::game::view::art::Art;
use crate::generate::MapOptions;
use crate::grade::{GRADE, Grade};
use crate::map::{Map, Size};
use crate::msg;
use crate::paper::{Design, SheetSetup};
use crate::rules::{Action, Help, Level, Price};
use crate::search::{shortest_route, solve};
use crate::shape::{GridKind, Maze};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.insert_resource(ExportForm {
        format: AnyFormat::Map(Format::Svg),
        solution: false,
    });
}

const EXPORT: Menu = Menu::new("export", MenuKind::Form, rows);

#[derive(Resource, Clone, Copy)]
struct ExportForm {
    format: AnyFormat,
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

/// The maze that the map is the plan of, if it is one.
fn cells(world: &World) -> Option<&Maze> {
    let exhibited = || world.resource::<Exhibit>().shown.as_ref()?.shape();
    world
        .resource::<Session>()
        .level()
        .and_then(Level::cells)
        .map(|maze| &**maze)
        .or_else(exhibited)
}

/// The formats that can hold the map.
fn formats_for(world: &World) -> Vec<AnyFormat> {
    let grid = cells(world).map_or(Some(GridKind::Square), |maze| maze.layout().kind());
    AnyFormat::ALL
        .into_iter()
        .filter(|format| format.holds(grid))
        .collect()
}

/// What has been chosen, with a picture in place of a format that this map cannot have.
fn chosen(world: &World) -> ExportForm {
    let form = *world.resource::<ExportForm>();
    let format = Some(form.format).filter(|format| formats_for(world).contains(format));
    ExportForm {
        format: format.unwrap_or(AnyFormat::Map(Format::Svg)),
        ..form
    }
}

/// Whether the solution would tell the player something that they are still working out.
fn would_spoil(world: &World) -> bool {
    let session = world.resource::<Session>();
    session
        .replay()
        .and(session.live_game())
        .is_some_and(|game| game.price_of(Help::Thread) != Price::Free)
}

fn is_known_to_have_no_route(world: &World) -> bool {
    let exhibit = world.resource::<Exhibit>().shown.as_ref();
    exhibit.is_some_and(|shown| shown.is_unsolvable())
}

fn rows(world: &World, _: usize) -> Vec<Row> {
    let ExportForm { format, solution } = chosen(world);
    let about = match solution {
        true if is_known_to_have_no_route(world) => Row::Problem(msg!("export-this-map-has")),
        true if would_spoil(world) => Row::Problem(msg!("export-with-solution-this")),
        _ => Row::Note(Message::of("format-about", format.name())),
    };
    vec![
        Row::Heading(msg!("export")),
        about,
        Row::Control(
            msg!("export-format"),
            Control::Choice(
                Message::of("format", format.name()),
                [-1, 1].map(|by| {
                    Intent::run(move |world| {
                        world.resource_mut::<ExportForm>().format =
                            turned(&formats_for(world), format, by)
                    })
                }),
            ),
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
    let ExportForm { format, solution } = chosen(world);
    let Some(map) = finished_map(world) else {
        return world.trigger(Notice(msg!("export-map-still-being")));
    };
    if solution && is_known_to_have_no_route(world) {
        return world.trigger(Notice(msg!("export-this-map-has")));
    }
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
    let sheet = sheet_for(world, options.as_ref());
    // The job cannot borrow from the world.
    let (map, maze) = (map.clone(), cells(world).cloned());
    let bulk = map.grid.size().area();
    let files = move |stem: &str, progress: &Progress| {
        let way = maze.as_ref().filter(|_| solution).and_then(solve);
        let route = (solution && maze.is_none())
            .then(|| shortest_route(&map.grid, map.entrance, map.exit))
            .flatten();
        if solution && route.is_none() && way.is_none() {
            return Err(msg!("export-this-map-has"));
        }
        let export = AnyExport {
            format,
            subject: match &maze {
                Some(maze) => Subject::Cells(maze, way.as_ref()),
                None => Subject::Tiles(&map, route.as_ref()),
            },
            seed: options.as_ref().map(MapOptions::seed),
            stem,
            sheet: &sheet,
        };
        let bytes = progress.written(|out| export.write(out));
        Ok(export.files_with(bytes.map_err(Message::verbatim)?))
    };
    world.trigger(Deliver {
        stem,
        files: Arc::new(files),
        bulk,
        then: (solution && would_spoil(world)).then(|| act(Action::CallThread)),
    });
}

/// A sheet has the Print page's paper and walls. Only a maze that `options` make has a grade or a link.
fn sheet_for(world: &World, options: Option<&MapOptions>) -> SheetSetup {
    let (form, site) = (world.resource::<PrintForm>(), world.resource::<WebSite>());
    let spec = world
        .resource::<Session>()
        .spec()
        .filter(|_| options.is_some());
    SheetSetup {
        design: Design {
            paper: form.paper,
            walls: form.walls,
            language: world.resource::<Art>().language,
            ..default()
        },
        grade: spec
            .and_then(|spec| spec.setup().options.get(&GRADE).ok()?)
            .map(Grade::get),
        outline: options.and_then(|options| options.to_request().mask?.parse().ok()),
        link: site
            .0
            .as_ref()
            .zip(spec)
            .and_then(|(site, spec)| site.link_to(spec)),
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
