//! The campaign's map, a chapter at a time.

use bevy::prelude::*;

use super::overworld::{self, Overworld, Stop, StopKind};
use super::wanted::{opening, wanted};
use crate::game::base::{
    Exhibit, Figure, FrameSet, HudButton, Icon, Intent, Loaded, Menu, MenuKind, Notice, Row, Saves,
    Session, back, card,
};
use crate::game::shell::saved_games::SavedGames;
use crate::game::view::art::Art;
use crate::map::Pos;
use crate::modes::puzzle::{Progress, Wanted, scenery_of};
use crate::msg;
use crate::puzzle::campaign::{CHAPTERS, Chapter, Chart, Stage};
use crate::rules::Rating;
use crate::session::storage::Records;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    overworld::add_keys(app, is_shown);
    app.init_resource::<Campaign>()
        .add_observer(open)
        .add_systems(
            Update,
            read_progress
                .run_if(resource_changed::<SavedGames>)
                .in_set(FrameSet::Describe),
        );
}

pub const CHAPTER_LIST: Menu = Menu::new("chapters", MenuKind::Dialog, chapter_list);

/// The player's place in the campaign.
#[derive(Resource, Default)]
pub struct Campaign {
    /// The records, read once and not by every frame of a menu.
    pub progress: Progress,
    /// The level that was last on screen.
    played: Option<Stage>,
    /// The page that has been asked for, and whether from the one after it.
    turned_to: Option<(usize, bool)>,
}

/// The map has been turned past its last chapter.
#[derive(Event)]
pub struct EndReached(pub Chart);

pub fn is_shown(session: &Session) -> bool {
    wanted(session) == Some(Wanted::Campaign)
}

fn progress_in(records: &Records) -> Progress {
    Progress([false, true].map(|assisted| records.get(assisted)))
}

fn read_progress(mut campaign: ResMut<Campaign>, saved: Res<SavedGames>) {
    campaign.progress = progress_in(&saved.records);
}

/// Opens the map at this page.
pub fn turning_to(page: usize, is_backward: bool) -> Intent {
    Intent::run(move |world| {
        world.resource_mut::<Campaign>().turned_to = Some((page, is_backward));
        opening(Wanted::Campaign).apply(world);
    })
}

fn open(
    _: On<Loaded>,
    mut commands: Commands,
    mut campaign: ResMut<Campaign>,
    mut exhibit: ResMut<Exhibit>,
    session: Res<Session>,
    saves: Res<Saves>,
    art: Res<Art>,
) {
    match wanted(&session) {
        Some(Wanted::Stage(stage)) => return campaign.played = Some(stage),
        Some(Wanted::Campaign) => campaign.progress = progress_in(&saves.store().records()),
        _ => return,
    }
    let (turned_to, progress) = (campaign.turned_to.take(), &campaign.progress);
    // Where the player left off, if that is unfinished, or else what comes after it.
    let latest = campaign.played.or_else(|| {
        Stage::all()
            .filter(|&stage| progress.best(stage).is_some())
            .last()
    });
    let next = latest
        .filter(|&stage| progress.best(stage).is_none())
        .or(progress.after(latest))
        .or(latest);
    let (page, is_backward) = turned_to.unwrap_or((next.map_or(0, Stage::chapter_index), false));
    let Some(chart) = Chart::page(page) else {
        return;
    };
    if page == CHAPTERS.len() {
        return commands.trigger(EndReached(chart));
    }
    info!(
        "campaign shown chapter={} stars={}",
        page + 1,
        progress.stars(Stage::all())
    );
    let entry = chart.path[if is_backward { chart.path.len() - 1 } else { 0 }];
    chapter_map(page, chart, progress, next).show(entry, &mut commands, &mut exhibit, &art);
}

fn chapter_map(page: usize, chart: Chart, progress: &Progress, next: Option<Stage>) -> Overworld {
    let (chapter, open) = (&CHAPTERS[page], progress.open());
    let stages: Vec<_> = chapter.stages().collect();
    let places: Vec<_> = stages
        .iter()
        .copied()
        .zip(chart.places(stages.len()))
        .collect();
    let offered = || places.iter().filter(|(stage, _)| open.contains(stage));
    let is_last = page + 1 == CHAPTERS.len();
    let leads_on = match is_last {
        true => stages
            .last()
            .is_some_and(|&last| progress.best(last).is_some()),
        false => open.iter().any(|stage| stage.chapter_index() > page),
    };
    let exit = chart.path.len() - 1;
    let chosen =
        offered().min_by_key(|&&(stage, _)| (Some(stage) != next, progress.best(stage).is_some()));
    let reached = if leads_on {
        exit
    } else {
        offered().next_back().map_or(0, |&(_, place)| place)
    };

    let mut map = Overworld::new(
        chart.layout,
        scenery_of(chapter.teaches.into_iter().collect()),
        chart.path[chosen.map_or(0, |&(_, place)| place)],
    );
    map.thread = chart.path[..=reached].into();
    map.stops = places
        .iter()
        .map(|&(stage, place)| pad(stage, chart.path[place], open.contains(&stage), progress))
        .collect();
    map.neighbours = [
        page.checked_sub(1).map(|before| turning_to(before, true)),
        (leads_on || !is_last).then(|| turning_to(page + 1, false)),
    ];
    for (place, beyond, go) in [
        (0, page.wrapping_sub(1), map.neighbours[0].clone()),
        (
            exit,
            page + 1,
            map.neighbours[1].clone().filter(|_| leads_on),
        ),
    ] {
        let about = CHAPTERS
            .get(beyond)
            .map_or(msg!("puzzle-daylight"), Chapter::name);
        map.stops.extend(go.map(|go| Stop {
            pos: chart.path[place],
            kind: StopKind::Door,
            about: msg!("puzzle-door", place = about),
            go,
        }));
    }
    map.figures = vec![
        Figure {
            long: msg!(
                "puzzle-title-stage",
                number = page + 1,
                name = chapter.name()
            ),
            short: chapter.name(),
            ..Figure::new(Icon::Map, "")
        },
        Figure::new(
            Icon::Star,
            format_args!(
                "{}/{}",
                progress.stars(chapter.stages()),
                most_stars(stages.len())
            ),
        ),
    ];
    map.tools = vec![
        HudButton::new("generate", msg!("puzzle-generate")),
        HudButton::new("edit", msg!("puzzle-editor")),
    ];
    map
}

fn pad(stage: Stage, pos: Pos, is_open: bool, progress: &Progress) -> Stop {
    if !is_open {
        let about = msg!("puzzle-locked");
        return Stop {
            pos,
            kind: StopKind::Locked,
            go: Intent::run(|world| world.trigger(Notice(msg!("puzzle-locked")))),
            about,
        };
    }
    let (name, best) = (
        msg!(
            "puzzle-title-stage",
            number = stage.number(),
            name = stage.name()
        ),
        progress.best(stage),
    );
    Stop {
        pos,
        kind: StopKind::Game(stage.number(), best.map(|best| best.stars)),
        about: Message::joined(
            &msg!("lines"),
            [name]
                .into_iter()
                .chain(best.map(|best| msg!("puzzle-your-best", count = best.moves))),
        ),
        go: opening(Wanted::Stage(stage)),
    }
}

fn most_stars(levels: usize) -> usize {
    levels * usize::from(Rating::MOST_STARS)
}

/// How many of `stages` are finished, and their stars.
pub fn standing(progress: &Progress, stages: impl Iterator<Item = Stage>) -> Message {
    let stages: Vec<_> = stages.collect();
    let done = stages
        .iter()
        .filter(|&&stage| progress.best(stage).is_some())
        .count();
    msg!(
        "puzzle-standing",
        done,
        levels = stages.len(),
        stars = progress.stars(stages.iter().copied())
    )
}

fn chapter_list(world: &World, _: usize) -> Vec<Row> {
    let progress = &world.resource::<Campaign>().progress;
    let cards = CHAPTERS.iter().enumerate().map(|(page, chapter)| {
        card(
            chapter.name(),
            standing(progress, chapter.stages()),
            None,
            turning_to(page, false),
        )
    });
    [Row::Heading(msg!("puzzle-chapters"))]
        .into_iter()
        .chain(cards)
        .chain([back()])
        .collect()
}

pub fn records(records: &Records, assisted: bool) -> Vec<Row> {
    let progress = Progress([records.get(assisted), default()]);
    let begun = CHAPTERS
        .iter()
        .filter(|chapter| progress.stars(chapter.stages()) > 0);
    begun
        .map(|chapter| Row::Figure(chapter.name(), standing(&progress, chapter.stages()), None))
        .collect()
}
