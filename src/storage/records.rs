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
        version: 2,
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

    /// The result to show for the Daily of `date`: the shortest, without help if there is one.
    pub fn daily_result(&self, date: Date) -> Option<LevelResult> {
        Some(self.daily(date, false).or(self.daily(date, true))?.shortest)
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
        let is_done = |day: &Date| self.daily_result(*day).is_some();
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

    /// The one result of a game that has ended.
    pub(super) fn of(replay: &Replay, game: &Game) -> Self {
        let (mut tables, millis) = (Tables::default(), replay.elapsed());
        match game {
            Game::Maze(level) => {
                let result = LevelResult::of(level, millis);
                let bests = Bests {
                    fastest: result,
                    shortest: result,
                    finishes: 1,
                };
                match replay.launch() {
                    Launch::Daily(date) => _ = tables.days.insert(*date, bests),
                    launch => {
                        let options = launch.level_options();
                        let board = options.and_then(|(options, fog)| Board::of(&options, fog));
                        tables.mazes.extend(board.map(|board| (board, bests)));
                    }
                }
            }
            Game::Descent(run) => tables.runs.push(RunResult {
                seed: run.seed().to_string(),
                score: run.score(),
                depth: run.depth(),
                won: run.has_won(),
                millis,
            }),
            Game::Endless(journey) => tables.journeys.push(JourneyResult {
                seed: journey.seed().to_string(),
                beacons: journey.beacons_reached(),
                steps: journey.steps(),
                millis,
            }),
        }
        match replay.is_assisted() {
            true => Self {
                assisted: tables,
                ..Self::default()
            },
            false => Self {
                unassisted: tables,
                ..Self::default()
            },
        }
    }

    /// Takes in `new` results, and says which bests they improved on.
    pub(super) fn enter(&mut self, new: &Self) -> Beaten {
        self.merge(new, u32::saturating_add)
    }

    /// Takes in results that may have been counted already.
    pub(super) fn restore(&mut self, old: &Self) {
        self.merge(old, u32::max);
    }

    fn merge(&mut self, other: &Self, count: fn(u32, u32) -> u32) -> Beaten {
        let mut beaten = Beaten::default();
        for (kept, new) in [
            (&mut self.unassisted, &other.unassisted),
            (&mut self.assisted, &other.assisted),
        ] {
            for &(board, new) in &new.mazes {
                match kept.mazes.iter_mut().find(|row| row.0 == board) {
                    Some((_, bests)) => improve(bests, new, count, &mut beaten),
                    None => kept.mazes.push((board, new)),
                }
            }
            for (&date, &new) in &new.days {
                let day = kept.days.entry(date);
                day.and_modify(|bests| improve(bests, new, count, &mut beaten))
                    .or_insert(new);
            }
            for run in &new.runs {
                beaten.score |= rank(&mut kept.runs, run.clone(), |run| (&run.seed, run.score));
            }
            for journey in &new.journeys {
                beaten.score |= rank(&mut kept.journeys, journey.clone(), |it| {
                    (&it.seed, it.beacons)
                });
            }
        }
        beaten
    }
}

/// Enters `result` in a table that has each seed once, with its best score. Returns whether it
/// beat the best of all.
fn rank<T>(table: &mut Vec<T>, result: T, seed_and_score: fn(&T) -> (&String, u32)) -> bool {
    let (seed, score) = seed_and_score(&result);
    let is_same_seed = |row: &T| seed_and_score(row).0 == seed;
    let score_of = |row: &T| seed_and_score(row).1;
    let beaten = table.first().is_some_and(|best| score > score_of(best));
    table.retain(|row| !is_same_seed(row) || score_of(row) > score);
    if !table.iter().any(is_same_seed) {
        let place = table.partition_point(|row| score_of(row) >= score);
        table.insert(place, result);
        table.truncate(MOST_RUNS);
    }
    beaten
}

fn improve(bests: &mut Bests, new: Bests, count: fn(u32, u32) -> u32, beaten: &mut Beaten) {
    if new.fastest.millis < bests.fastest.millis {
        (bests.fastest, beaten.time) = (new.fastest, true);
    }
    if new.shortest.over_par() < bests.shortest.over_par() {
        (bests.shortest, beaten.steps) = (new.shortest, true);
    }
    bests.finishes = count(bests.finishes, new.finishes);
}
