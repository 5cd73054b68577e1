//! The result of each day.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::modes::puzzle::{Best, PuzzleGame};

use crate::rules::{Beaten, Bests, Results, Rules, Tally};

/// The bests of each day's maze.
#[derive(Default, Serialize, Deserialize)]
pub struct Days(pub BTreeMap<Date, Bests>);

impl Results for Days {
    const NAME: &str = "days";

    fn merge(&mut self, new: Self, tally: Tally, beaten: &mut Beaten) {
        for (date, new) in new.0 {
            self.0
                .entry(date)
                .and_modify(|bests| bests.improve(new, tally, beaten))
                .or_insert(new);
        }
    }
}

/// How a day's puzzle was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    /// The best of its tries.
    pub best: Best,
    /// The fewest moves possible.
    pub par: u32,
    /// The hints taken in that try.
    pub hints: u32,
    /// Whether it was solved by the end of the next day, as a streak needs.
    pub on_time: bool,
}

impl Solved {
    /// The result of the puzzle of `date`, if `game` has finished it `today`.
    pub fn of(game: &PuzzleGame, date: Date, today: Date) -> Option<Self> {
        Some(Self {
            best: Best::of(game)?,
            par: game.level().par(),
            hints: game.hints(),
            on_time: today.previous() <= Some(date),
        })
    }

    fn improve(&mut self, new: Self, beaten: &mut Beaten) {
        let on_time = self.on_time || new.on_time;
        // The figures that are copied must all be of one try.
        if (new.best.stars, self.best.moves) > (self.best.stars, new.best.moves) {
            beaten.steps = new.best.moves < self.best.moves;
            *self = new;
        }
        self.on_time = on_time;
    }
}

/// The result of each day's puzzle.
#[derive(Default, Serialize, Deserialize)]
pub struct SolvedDays(pub BTreeMap<Date, Solved>);

impl Results for SolvedDays {
    const NAME: &str = "solved_days";

    fn merge(&mut self, new: Self, _: Tally, beaten: &mut Beaten) {
        for (date, new) in new.0 {
            self.0.entry(date).or_insert(new).improve(new, beaten);
        }
    }
}
