//! The result of each day, and the streak.

use std::{collections::BTreeMap, iter::successors};

use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::msg;
use crate::rules::{Beaten, Bests, LevelResult, Rating, Results, Tally, clock};
use crate::text::Message;

/// The bests of each day.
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

/// The days without help, and then those with.
#[derive(Default)]
pub struct History(pub [Days; 2]);

impl History {
    /// The result to show for `date`: the shortest, without help if there is one.
    pub fn result(&self, date: Date) -> Option<LevelResult> {
        self.0
            .iter()
            .find_map(|days| Some(days.0.get(&date)?.shortest))
    }

    /// The days in a row that were finished, with help or not. Until today's is, the count ends
    /// with yesterday's.
    pub fn streak(&self, today: Date) -> u32 {
        let is_done = |day: &Date| self.result(*day).is_some();
        let days = successors(Some(today), |day| day.previous());
        days.skip(usize::from(!is_done(&today)))
            .take_while(is_done)
            .count() as u32
    }

    /// Two lines to copy about the `result` of `date`, which give nothing of its route away.
    pub fn boast(date: Date, result: &LevelResult, streak: u32) -> Message {
        let star = |index| if index < result.stars { '★' } else { '☆' };
        let stars: String = (0..Rating::MOST_STARS).map(star).collect();
        let figures = msg!(
            "daily-boast",
            date = date.to_string(),
            stars,
            count = result.steps,
            par = result.par,
            time = clock(result.millis)
        );
        let help = result.assisted.then(|| msg!("assisted"));
        let streak = (streak > 1).then(|| msg!("daily-boast-streak", days = streak));
        Message::joined(
            &msg!("dotted"),
            [figures].into_iter().chain(help).chain(streak),
        )
    }
}
