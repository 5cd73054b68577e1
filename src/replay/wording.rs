//! Games and results in a few words, for lists and the command line.

use super::{Ending, Millis, Outcome, Replay};
use crate::launch::Launch;

/// A time as `m:ss`, or `h:mm:ss` from an hour on.
pub fn clock(time: Millis) -> String {
    let (hours, minutes, seconds) = (time / 3_600_000, time / 60_000 % 60, time / 1000 % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A number and its noun, such as `1 step` or `2 steps`.
pub fn counted(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A short name such as `Maze 41x29 prim`. It leaves out the seed, which may be of any length.
pub fn title(launch: &Launch) -> String {
    match launch {
        Launch::Maze { options, .. } => format!("Maze {} {}", options.size(), options.algorithm()),
        Launch::Daily(date) => format!("Daily {date}"),
        Launch::Opened { map, .. } => format!("Opened map {}", map.map().grid.size()),
        Launch::Descent(_) => "Descent".into(),
        Launch::Endless(_) => "Endless".into(),
        _ => "Clew".into(),
    }
}

impl Replay {
    /// The `outcome` of this replay, such as `212 steps, par 198, 1:32`.
    pub fn summary(&self, outcome: &Outcome) -> String {
        summary(outcome, self.elapsed, self.is_assisted())
    }
}

/// How a game stands after `time`, such as `212 steps, par 198, 1:32`.
pub fn summary(outcome: &Outcome, time: Millis, is_assisted: bool) -> String {
    let figures = match (outcome.run, outcome.journey) {
        (Some(run), _) => {
            let verb = match outcome.ending {
                Ending::Died if run.won => "won, then died on ",
                Ending::Died => "died on ",
                Ending::Won => "won on ",
                _ => "",
            };
            format!("{verb}floor {}, score {}", run.depth, run.score)
        }
        (_, Some(journey)) => format!(
            "{}, {}",
            counted(journey.beacons, "beacon"),
            counted(outcome.steps, "step")
        ),
        _ => format!("{}, par {}", counted(outcome.steps, "step"), outcome.par),
    };
    let help = if is_assisted { ", assisted" } else { "" };
    format!("{figures}, {}{help}", clock(time))
}
