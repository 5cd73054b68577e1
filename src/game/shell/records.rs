//! The menus of best results and of replays.

use bevy::prelude::*;

use super::saved_games::SavedGames;
use super::watch::watching;
use crate::game::base::{Menu, MenuKind, ModeScreens, Row, Saves, back, card, choice, opener};
use crate::msg;
use crate::rules::{Bests, LevelResult, clock};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownTable>();
}

pub const RECORDS: Menu = Menu::new("records", MenuKind::Dialog, records);
const REPLAYS: Menu = Menu::new("replays", MenuKind::Dialog, replays);

#[derive(Resource, Default)]
struct ShownTable {
    /// How many modes on it has been turned.
    mode: isize,
    assisted: bool,
}

fn records(world: &World, _: usize) -> Vec<Row> {
    let (shown, modes) = (
        world.resource::<ShownTable>(),
        world.resource::<Saves>().store().modes(),
    );
    let tables: Vec<_> = modes
        .iter()
        .filter_map(|&mode| Some((mode, ModeScreens::of(world, mode).records?)))
        .collect();
    let mut rows = vec![Row::Heading(msg!("records"))];
    if let Some((mode, table)) =
        tables.get(shown.mode.rem_euclid(tables.len().max(1) as isize) as usize)
    {
        let help = if shown.assisted {
            msg!("assisted")
        } else {
            msg!("records-unaided")
        };
        let lines = table(&world.resource::<SavedGames>().records, shown.assisted);
        rows.extend([
            choice(
                msg!("records-mode"),
                Message::of("mode", mode.name()),
                |shown: &mut ShownTable, by| shown.mode += by,
            ),
            choice(msg!("records-played"), help, |shown: &mut ShownTable, _| {
                shown.assisted ^= true
            }),
        ]);
        rows.extend(
            lines
                .is_empty()
                .then(|| Row::Note(msg!("records-nothing-here-yet"))),
        );
        rows.extend(lines);
    }
    rows.extend([opener(msg!("replays"), REPLAYS), back()]);
    rows
}

/// The fastest run, and under it the shortest if that was another.
pub fn best_runs(name: Message, bests: &Bests) -> Vec<Row> {
    let row = |name, result: &LevelResult| {
        let figures = match (clock(result.millis), result.over_par()) {
            (time, 0) => msg!("records-time-on-par", time),
            (time, over) => msg!("records-time-par-over", time, over),
        };
        Row::Figure(name, figures, None)
    };
    let is_another = bests.shortest.over_par() < bests.fastest.over_par();
    let shortest = is_another.then(|| row(msg!("records-fewest-steps"), &bests.shortest));
    [row(name, &bests.fastest)]
        .into_iter()
        .chain(shortest)
        .collect()
}

fn replays(world: &World, _: usize) -> Vec<Row> {
    let replays = &world.resource::<SavedGames>().replays;
    let mut rows = vec![Row::Heading(msg!("replays"))];
    rows.extend(
        replays
            .is_empty()
            .then(|| Row::Note(msg!("records-finish-game-it"))),
    );
    rows.extend(replays.iter().map(|(entry, summary)| {
        card(
            summary.title(),
            summary.progress(),
            None,
            watching(entry.clone()),
        )
    }));
    rows.push(back());
    rows
}
