//! The results that records are made of.

use serde::{Deserialize, Serialize};

use crate::daily::Date;
use crate::generate::{Algorithm, Difficulty, MapOptions, MapRequest};
use crate::map::Size;
use crate::replay::{Millis, clock};
use crate::rules::{Level, Rating};

/// Mazes that are alike enough to compare: they differ only in their seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// The generator.
    pub algorithm: Algorithm,
    /// The size's name, if it has one.
    pub difficulty: Option<Difficulty>,
    /// Otherwise its sides, the longer first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sides: Option<[u32; 2]>,
    /// The number of keys.
    pub keys: u8,
    /// The percentage of dead ends opened.
    pub loops: u8,
    /// Whether there is fog.
    pub fog: bool,
}

impl Board {
    /// The board of a maze, unless its generator was tuned.
    pub fn of(options: &MapOptions, fog: bool) -> Option<Self> {
        let (algorithm, keys, loops) = (options.algorithm(), options.keys(), options.loops());
        let plain = MapRequest {
            algorithm: Some(algorithm),
            size: Some(options.size()),
            seed: Some(options.seed().clone()),
            keys: Some(keys),
            loops: Some(loops),
            ..MapRequest::default()
        };
        // A phone's mazes stand on end, and are no easier for it.
        let sides_of = |size: Size| [size.width.max(size.height), size.width.min(size.height)];
        let sides = sides_of(options.size());
        let mut names = Difficulty::ALL.into_iter();
        let difficulty = names.find(|name| sides_of(name.size(algorithm)) == sides);
        (plain.resolve().as_ref() == Ok(options)).then_some(Self {
            algorithm,
            difficulty,
            sides: difficulty.is_none().then_some(sides),
            keys,
            loops,
            fog,
        })
    }
}

/// How a maze or a Daily was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelResult {
    /// The time taken.
    pub millis: Millis,
    /// The steps taken.
    pub steps: u32,
    /// The shortest route.
    pub par: u32,
    /// The stars earned.
    pub stars: u8,
    /// Whether A* showed the way.
    pub assisted: bool,
}

impl LevelResult {
    /// The result of a finished `level` that took `millis`.
    pub fn of(level: &Level, millis: Millis) -> Self {
        Self {
            millis,
            steps: level.trail().steps(),
            par: level.par(),
            stars: Rating::of(level).stars,
            assisted: level.is_assisted(),
        }
    }

    /// The steps beyond par.
    pub fn over_par(&self) -> u32 {
        self.steps.saturating_sub(self.par)
    }

    /// Two lines to copy about the Daily of `date`, which give nothing of its route away.
    pub fn daily_text(&self, date: Date, streak: u32) -> String {
        let star = |index| if index < self.stars { '★' } else { '☆' };
        let stars: String = (0..Rating::MOST_STARS).map(star).collect();
        let (steps, par, time) = (self.steps, self.par, clock(self.millis));
        let help = if self.assisted { " · assisted" } else { "" };
        let streak = match streak {
            0 | 1 => String::new(),
            days => format!(" · {days}-day streak"),
        };
        format!("Clew Daily {date} {stars}\n{steps} steps (par {par}) · {time}{help}{streak}")
    }
}

/// The best results on one board or one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bests {
    /// The one that took least time.
    pub fastest: LevelResult,
    /// The one with fewest steps beyond par.
    pub shortest: LevelResult,
    /// How many results there have been.
    pub finishes: u32,
}

/// How a Descent ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunResult {
    /// The run's seed.
    pub seed: String,
    /// The score.
    pub score: u32,
    /// The floor reached.
    pub depth: u32,
    /// Whether the final floor was left.
    pub won: bool,
    /// The time taken.
    pub millis: Millis,
}

/// How an Endless journey ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JourneyResult {
    /// The journey's seed.
    pub seed: String,
    /// The beacons reached, which is the score.
    pub beacons: u32,
    /// The steps taken.
    pub steps: u32,
    /// The time taken.
    pub millis: Millis,
}
