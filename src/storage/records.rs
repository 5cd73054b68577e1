//! The best results of each mode, with assisted ones kept apart.

use std::{collections::BTreeMap, iter::successors};

use serde::{Deserialize, Serialize};

use super::visit::Single;
use super::{Bests, Board, JourneyResult, LevelResult, RunResult};
use crate::daily::Date;
use crate::launch::Launch;
use crate::replay::Replay;
use crate::rules::Game;
use crate::seal::Seal;

const MOST_RUNS: usize = 10;

/// The earlier bests that a result improved on. A first result has none to beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Beaten {
    /// The best time of its board or day.
    pub time: bool,
    /// The fewest steps beyond par of its board or day.
    pub steps: bool,
    /// The best score of Descent or of Endless.
    pub score: bool,
    /// The time of this very maze's ghost.
    pub ghost: bool,
}

/// Every best result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    unassisted: Tables,
    assisted: Tables,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Tables {
    mazes: Vec<(Board, Bests)>,
    days: BTreeMap<Date, Bests>,
    runs: Vec<RunResult>,
    journeys: Vec<JourneyResult>,
}

impl Single for Records {
    const NOUN: &'static str = "records";
    const SEAL: Seal = Seal {
        kind: "records",
        version: 1,
    };
}

impl Records {
    /// Every board on which a maze was finished, in the order in which they first were.
    pub fn mazes(&self, assisted: bool) -> &[(Board, Bests)] {
        &self.tables(assisted).mazes
    }

    /// The bests on one board.
    pub fn maze(&self, board: Board, assisted: bool) -> Option<Bests> {
        let row = self.mazes(assisted).iter().find(|row| row.0 == board);
        row.map(|row| row.1)
    }

    /// The bests for the Daily of `date`.
    pub fn daily(&self, date: Date, assisted: bool) -> Option<Bests> {
        self.tables(assisted).days.get(&date).copied()
    }

    /// The ten best Descents, best first. A seed has only one place.
    pub fn descents(&self, assisted: bool) -> &[RunResult] {
        &self.tables(assisted).runs
    }

    /// The ten best Endless journeys, best first. A seed has only one place.
    pub fn journeys(&self, assisted: bool) -> &[JourneyResult] {
        &self.tables(assisted).journeys
    }

    /// The days in a row whose Daily was finished, with help or not. Until today's is, the count
    /// ends with yesterday's.
    pub fn streak(&self, today: Date) -> u32 {
        let is_done = |day: &Date| self.daily(*day, false).or(self.daily(*day, true)).is_some();
        let days = successors(Some(today), |day| day.previous());
        let days = days.skip(usize::from(!is_done(&today)));
        days.take_while(is_done).count() as u32
    }

    fn tables(&self, assisted: bool) -> &Tables {
        if assisted {
            &self.assisted
        } else {
            &self.unassisted
        }
    }

    pub(super) fn enter(&mut self, replay: &Replay, game: &Game) -> Beaten {
        let tables = if replay.is_assisted() {
            &mut self.assisted
        } else {
            &mut self.unassisted
        };
        let millis = replay.elapsed();
        match game {
            Game::Maze(level) => {
                let result = LevelResult::of(level, millis);
                let bests = tables.bests_for(replay.launch(), result);
                bests.map_or_else(Beaten::default, |bests| improve(bests, result))
            }
            Game::Descent(run) => {
                let result = RunResult {
                    seed: run.seed().to_string(),
                    score: run.score(),
                    depth: run.depth(),
                    won: run.has_won(),
                    millis,
                };
                rank(&mut tables.runs, result, |run| (&run.seed, run.score))
            }
            Game::Endless(journey) => {
                let result = JourneyResult {
                    seed: journey.seed().to_string(),
                    beacons: journey.beacons_reached(),
                    steps: journey.steps(),
                    millis,
                };
                rank(&mut tables.journeys, result, |journey| {
                    (&journey.seed, journey.beacons)
                })
            }
        }
    }
}

impl Tables {
    /// The row that `launch` counts toward, which starts from `first` if it is new.
    fn bests_for(&mut self, launch: &Launch, first: LevelResult) -> Option<&mut Bests> {
        let new = Bests {
            fastest: first,
            shortest: first,
            finishes: 0,
        };
        if let Launch::Daily(date) = launch {
            return Some(self.days.entry(*date).or_insert(new));
        }
        let (options, fog) = launch.level_options()?;
        let board = Board::of(&options, fog)?;
        if self.mazes.iter().all(|row| row.0 != board) {
            self.mazes.push((board, new));
        }
        let row = self.mazes.iter_mut().find(|row| row.0 == board);
        row.map(|row| &mut row.1)
    }
}

/// Enters `result` in a table that has each seed once, with its best score.
fn rank<T>(table: &mut Vec<T>, result: T, seed_and_score: fn(&T) -> (&String, u32)) -> Beaten {
    let (seed, score) = seed_and_score(&result);
    let is_same_seed = |row: &T| seed_and_score(row).0 == seed;
    let score_of = |row: &T| seed_and_score(row).1;
    let beaten = Beaten {
        score: table.first().is_some_and(|best| score > score_of(best)),
        ..Beaten::default()
    };
    table.retain(|row| !is_same_seed(row) || score_of(row) > score);
    if !table.iter().any(is_same_seed) {
        let place = table.partition_point(|row| score_of(row) >= score);
        table.insert(place, result);
        table.truncate(MOST_RUNS);
    }
    beaten
}

fn improve(bests: &mut Bests, result: LevelResult) -> Beaten {
    let beaten = Beaten {
        time: result.millis < bests.fastest.millis,
        steps: result.over_par() < bests.shortest.over_par(),
        ..Beaten::default()
    };
    if beaten.time {
        bests.fastest = result;
    }
    if beaten.steps {
        bests.shortest = result;
    }
    bests.finishes = bests.finishes.saturating_add(1);
    beaten
}
