//! How a game stands, in a few figures that cost nothing to take on any size of map.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::Level;
use crate::msg;
use crate::text::Message;

/// Milliseconds of play since the game began, pauses left out.
pub type Millis = u64;

/// A time as `m:ss`, or `h:mm:ss` from an hour on.
pub fn clock(time: Millis) -> String {
    let (hours, minutes, seconds) = (time / 3_600_000, time / 60_000 % 60, time / 1000 % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Whether and how a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It has not.
    Unfinished,
    /// The player reached the exit of the game's one level.
    Finished,
    /// The player has won, and may still go on.
    Won,
    /// The player has lost, perhaps after winning.
    Died,
}

impl Ending {
    /// Whether no action can follow.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Finished | Self::Died)
    }
}

/// How a game stands. A file records it, so that actions which now lead elsewhere are noticed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    /// Whether it has ended.
    pub ending: Ending,
    /// The steps taken: on the level, unless the mode counts otherwise.
    pub steps: u32,
    /// The shortest route through the level, or on terrain the cost of the cheapest.
    pub par: u32,
    /// The player's `x` and `y`.
    pub position: [i32; 2],
    /// The mode's [`Figures`], under their name. A null is the same as none.
    #[serde(flatten)]
    pub figures: BTreeMap<String, Value>,
}

/// The figures that one mode adds to an [`Outcome`].
pub trait Figures: Serialize + DeserializeOwned {
    /// Their name in a file.
    const NAME: &'static str;
}

/// What was spent on a level with terrain.
#[derive(Serialize, Deserialize)]
struct Spent(u32);

impl Figures for Spent {
    const NAME: &'static str = "cost";
}

impl Outcome {
    /// How `level` stands, in a game that has this `ending`.
    pub fn of_level(level: &Level, ending: Ending) -> Self {
        let position = [level.player().x, level.player().y];
        let outcome = Self {
            ending,
            steps: level.trail().steps(),
            par: level.par(),
            position,
            figures: BTreeMap::new(),
        };
        match level.counts_cost() {
            true => outcome.with(&Spent(level.spent())),
            false => outcome,
        }
    }

    /// Such as `212 steps, par 198`, or on terrain `cost 212, par 198`.
    pub fn steps_and_par(&self) -> Message {
        match self.figures() {
            Some(Spent(cost)) => msg!("cost-and-par", cost, par = self.par),
            None => msg!("steps-and-par", count = self.steps, par = self.par),
        }
    }

    /// The same with a mode's own figures.
    #[must_use]
    pub fn with<F: Figures>(mut self, figures: &F) -> Self {
        self.figures.insert(
            F::NAME.into(),
            serde_json::to_value(figures).expect("figures are plain numbers"),
        );
        self
    }

    /// That mode's figures, if it has them.
    pub fn figures<F: Figures>(&self) -> Option<F> {
        F::deserialize(self.figures.get(F::NAME)?).ok()
    }

    fn given_figures(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.figures
            .iter()
            .filter(|(_, figures)| !figures.is_null())
    }
}

impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        let shared = |it: &Self| (it.ending, it.steps, it.par, it.position);
        shared(self) == shared(other) && self.given_figures().eq(other.given_figures())
    }
}

impl Eq for Outcome {}
