//! The days that have been played, the streak, and a result to copy.

use std::iter::successors;

use super::days::{Days, Solved, SolvedDays};
use super::week::puzzle_request;
use crate::date::Date;
use crate::msg;
use crate::rules::{LevelResult, Rating, clock};
use crate::text::Message;

/// Each table has the days without help, and then those with.
#[derive(Default)]
pub struct History {
    /// The days whose maze was finished.
    pub mazes: [Days; 2],
    /// The days whose puzzle was.
    pub puzzles: [SolvedDays; 2],
}

impl History {
    /// The result to show for the maze of `date`: the shortest, without help if there is one.
    pub fn result(&self, date: Date) -> Option<LevelResult> {
        self.mazes
            .iter()
            .find_map(|days| Some(days.0.get(&date)?.shortest))
    }

    /// The same for its puzzle, and whether that had help.
    pub fn solved(&self, date: Date) -> Option<(Solved, bool)> {
        self.puzzles
            .iter()
            .zip([false, true])
            .find_map(|(days, assisted)| Some((*days.0.get(&date)?, assisted)))
    }

    /// The stars of its puzzle, or else of its maze.
    pub fn stars(&self, date: Date) -> Option<u8> {
        self.solved(date)
            .map(|(solved, _)| solved.best.stars)
            .or(self.result(date).map(|result| result.stars))
    }

    /// The days in a row that were finished on time, with help or not. Until today's is, the count
    /// ends with yesterday's.
    pub fn streak(&self, today: Date) -> u32 {
        let is_done = |day: &Date| {
            self.result(*day).is_some()
                || self
                    .puzzles
                    .iter()
                    .any(|days| days.0.get(day).is_some_and(|solved| solved.on_time))
        };
        let days = successors(Some(today), |day| day.previous());
        days.skip(usize::from(!is_done(&today)))
            .take_while(is_done)
            .count() as u32
    }

    /// Two lines to copy about the `result` of the maze of `date`, which give nothing of it away.
    pub fn boast(date: Date, result: &LevelResult, streak: u32) -> Message {
        let figures = msg!(
            "daily-boast",
            date = date.to_string(),
            stars = star_row(result.stars),
            count = result.steps,
            par = result.par,
            time = clock(result.millis)
        );
        with_remarks(figures, result.assisted.then(|| msg!("assisted")), streak)
    }

    /// The same for its puzzle, if that has been solved.
    pub fn boast_of_puzzle(&self, date: Date, today: Date) -> Option<Message> {
        let (solved, assisted) = self.solved(date)?;
        let figures = msg!(
            "daily-boast-puzzle",
            date = date.to_string(),
            stars = star_row(solved.best.stars),
            grade = puzzle_request(date).grade.get(),
            count = solved.best.moves,
            par = solved.par
        );
        let hints = (solved.hints > 0).then(|| msg!("puzzle-hints", count = solved.hints));
        Some(with_remarks(
            figures,
            assisted.then(|| msg!("assisted")).or(hints),
            self.streak(today),
        ))
    }
}

fn star_row(stars: u8) -> String {
    (0..Rating::MOST_STARS)
        .map(|index| if index < stars { '★' } else { '☆' })
        .collect()
}

fn with_remarks(figures: Message, help: Option<Message>, streak: u32) -> Message {
    let streak = (streak > 1).then(|| msg!("daily-boast-streak", days = streak));
    Message::joined(
        &msg!("dotted"),
        [figures].into_iter().chain(help).chain(streak),
    )
}
