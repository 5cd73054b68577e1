//! The menus that list what has been kept: records and replays.

use bevy::prelude::*;

use super::forms::{Choice, turned};
use super::parts::{button, card, choice};
use super::{Menu, Row};
use crate::daily::Date;
use crate::game::input::Order;
use crate::game::keeping::Catalogue;
use crate::game::ui::theme::abridged;
use crate::generate::Algorithm;
use crate::replay::{clock, counted};
use crate::storage::{Bests, Board, JourneyResult, LevelResult, Records, RunResult};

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

/// The fastest run, and under it the shortest if that was another.
fn best_runs(name: String, bests: &Bests) -> Vec<Row> {
    let row = |name, result: &LevelResult| {
        let figures = match (clock(result.millis), result.over_par()) {
            (time, 0) => format!("{time} · on par"),
            (time, over) => format!("{time} · par +{over}"),
        };
        Row::Figure(name, figures, None)
    };
    let is_another = bests.shortest.over_par() < bests.fastest.over_par();
    let shortest = is_another.then(|| row("  fewest steps".into(), &bests.shortest));
    [row(name, &bests.fastest)]
        .into_iter()
        .chain(shortest)
        .collect()
}

fn board_name(
    &Board {
        algorithm,
        difficulty,
        sides,
        keys,
        loops,
        fog,
    }: &Board,
) -> String {
    let mut name: String = difficulty.iter().map(ToString::to_string).collect();
    name.extend(sides.map(|[long, short]| format!("{long}x{short}")));
    name.extend((algorithm != Algorithm::default()).then(|| format!(" {algorithm}")));
    name.extend((keys > 0).then(|| format!(", {}", counted(keys.into(), "key"))));
    name.extend((loops > 0).then(|| format!(", loops {loops}%")));
    name + if fog { ", fog" } else { "" }
}

fn mazes(records: &Records, assisted: bool) -> Vec<Row> {
    let mut boards: Vec<_> = records.mazes(assisted).iter().collect();
    boards.sort_by_key(|(board, _)| (board.sides, board.difficulty, board.algorithm as usize));
    boards
        .into_iter()
        .flat_map(|(board, bests)| best_runs(board_name(board), bests))
        .collect()
}

fn dailies(records: &Records, assisted: bool) -> Vec<Row> {
    let days = std::iter::successors(Some(Date::today()), |day| day.previous()).take(DAYS_LISTED);
    let results =
        days.filter_map(|day| Some(best_runs(day.to_string(), &records.daily(day, assisted)?)));
    let streak = Row::Figure(
        "Streak".into(),
        records.streak(Date::today()).to_string(),
        None,
    );
    [streak].into_iter().chain(results.flatten()).collect()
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

pub fn replays(catalogue: &Catalogue) -> Vec<Row> {
    let replays = catalogue.replays.iter().enumerate();
    let mut rows = vec![Row::Heading("Replays".into())];
    rows.extend(
        catalogue
            .replays
            .is_empty()
            .then(|| Row::Note("Finish a game, and it is kept here.".into())),
    );
    rows.extend(
        replays
            .map(|(index, entry)| card(&entry.title, entry.summary.clone(), Order::Watch(index))),
    );
    rows.push(button("Back", Order::Back));
    rows
}
