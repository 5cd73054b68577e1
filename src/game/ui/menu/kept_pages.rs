//! The menus that list what has been kept: games in progress, records and replays.

use bevy::prelude::*;

use super::forms::{Choice, turned};
use super::parts::{button, card, choice};
use super::{Menu, Row};
use crate::daily::Date;
use crate::game::input::Order;
use crate::game::keeping::Catalogue;
use crate::game::ui::theme::abridged;
use crate::generate::Algorithm;
use crate::replay::{Replay, clock, counted, title};
use crate::storage::{Bests, Board, JourneyResult, Records, RunResult};

const DAYS_LISTED: usize = 7;

/// Which of the records are showing.
#[derive(Resource, Default)]
pub struct RecordsView {
    table: Table,
    assisted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Table {
    #[default]
    Mazes,
    Daily,
    Descent,
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsChoice {
    Table,
    Assisted,
}

impl RecordsView {
    pub fn turn(&mut self, choice: RecordsChoice, by: isize) {
        match choice {
            RecordsChoice::Table => {
                self.table = turned(
                    &[Table::Mazes, Table::Daily, Table::Descent, Table::Endless],
                    self.table,
                    by,
                )
            }
            RecordsChoice::Assisted => self.assisted ^= true,
        }
    }

    pub fn rows(&self, records: &Records) -> Vec<Row> {
        let mut lines = match self.table {
            Table::Mazes => mazes(records, self.assisted),
            Table::Daily => dailies(records, self.assisted),
            Table::Descent => descents(records, self.assisted),
            Table::Endless => journeys(records, self.assisted),
        };
        if lines.is_empty() {
            lines.push(Row::Note("Nothing here yet.".into()));
        }
        let help = if self.assisted { "assisted" } else { "unaided" };
        let mut rows = vec![
            Row::Heading("Records".into()),
            choice(
                "Mode",
                Choice::Records(RecordsChoice::Table),
                &format!("{:?}", self.table),
            ),
            choice("Played", Choice::Records(RecordsChoice::Assisted), help),
        ];
        rows.extend(lines);
        rows.extend([
            button("Replays", Order::Open(Menu::Replays)),
            button("Back", Order::Back),
        ]);
        rows
    }
}

fn figures(bests: &Bests) -> String {
    let time = clock(bests.fastest.millis);
    match bests.shortest.over_par() {
        0 => format!("{time} · on par"),
        over => format!("{time} · par +{over}"),
    }
}

fn mazes(records: &Records, assisted: bool) -> Vec<Row> {
    let mut boards: Vec<_> = records.mazes(assisted).iter().collect();
    boards.sort_by_key(|(board, _)| (board.difficulty, board.algorithm as usize));
    let name = |&Board {
                    algorithm,
                    difficulty,
                    keys,
                    loops,
                    fog,
                }: &Board| {
        let mut name = difficulty.to_string();
        name.extend((algorithm != Algorithm::default()).then(|| format!(" {algorithm}")));
        name.extend((keys > 0).then(|| format!(", {}", counted(keys.into(), "key"))));
        name.extend((loops > 0).then(|| format!(", loops {loops}%")));
        name + if fog { ", fog" } else { "" }
    };
    boards
        .into_iter()
        .map(|(board, bests)| Row::Figure(name(board), figures(bests), None))
        .collect()
}

fn dailies(records: &Records, assisted: bool) -> Vec<Row> {
    let days = std::iter::successors(Some(Date::today()), |day| day.previous()).take(DAYS_LISTED);
    let results = days.filter_map(|day| {
        Some(Row::Figure(
            day.to_string(),
            figures(&records.daily(day, assisted)?),
            None,
        ))
    });
    [Row::Figure(
        "Streak".into(),
        records.streak(Date::today()).to_string(),
        None,
    )]
    .into_iter()
    .chain(results)
    .collect()
}

fn descents(records: &Records, assisted: bool) -> Vec<Row> {
    let row = |run: &RunResult| {
        let star = if run.won { " ★" } else { "" };
        Row::Figure(
            format!("Floor {}{star} · {}", run.depth, abridged(&run.seed, 9)),
            run.score.to_string(),
            None,
        )
    };
    records.descents(assisted).iter().map(row).collect()
}

fn journeys(records: &Records, assisted: bool) -> Vec<Row> {
    let row = |journey: &JourneyResult| {
        Row::Figure(
            format!("{} · {}", clock(journey.millis), abridged(&journey.seed, 9)),
            counted(journey.beacons, "beacon"),
            None,
        )
    };
    records.journeys(assisted).iter().map(row).collect()
}

/// What a saved game is and how far it has come.
pub fn describe(game: &Replay) -> String {
    format!("{}\n{}", title(game.launch()), progress(game))
}

fn progress(game: &Replay) -> String {
    let summary = game.recorded_outcome().map(|outcome| game.summary(outcome));
    summary.unwrap_or_default()
}

pub fn games(catalogue: &Catalogue) -> Vec<Row> {
    let cards = catalogue.games.iter().enumerate().map(|(index, game)| {
        card(
            &title(game.launch()),
            progress(game),
            Order::Continue(index),
        )
    });
    list("Saved games", cards)
}

pub fn replays(catalogue: &Catalogue) -> Vec<Row> {
    let cards = catalogue
        .replays
        .iter()
        .enumerate()
        .map(|(index, entry)| card(&entry.title, entry.summary.clone(), Order::Watch(index)));
    list("Replays", cards)
}

fn list(heading: &str, cards: impl ExactSizeIterator<Item = Row>) -> Vec<Row> {
    let none = (cards.len() == 0).then(|| Row::Note("Finish a game, and it is kept here.".into()));
    [Row::Heading(heading.into())]
        .into_iter()
        .chain(none)
        .chain(cards)
        .chain([button("Back", Order::Back)])
        .collect()
}
