//! How far the player has come in the campaign.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::game::PuzzleGame;
use crate::puzzle::campaign::{Stage, open_stages};
use crate::rules::{Beaten, Ending, Results, Rules, Tally};

/// The best that has been done on one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// The fewest moves.
    pub moves: u32,
    /// The most stars.
    pub stars: u8,
}

impl Best {
    /// The result of `game`, if it is finished.
    pub fn of(game: &PuzzleGame) -> Option<Self> {
        (game.ending() == Ending::Finished).then(|| Self {
            moves: game.play().steps(),
            stars: game.stars(),
        })
    }

    /// Takes whatever is better in `new`.
    fn improve(&mut self, new: Self, beaten: &mut Beaten) {
        beaten.steps |= new.moves < self.moves;
        (self.moves, self.stars) = (self.moves.min(new.moves), self.stars.max(new.stars));
    }
}

/// The bests of the finished levels, by [`Stage::id`].
#[derive(Default, Serialize, Deserialize)]
pub struct Bests(pub BTreeMap<String, Best>);

impl Results for Bests {
    const NAME: &str = "campaign";

    fn merge(&mut self, new: Self, _: Tally, beaten: &mut Beaten) {
        for (id, new) in new.0 {
            self.0.entry(id).or_insert(new).improve(new, beaten);
        }
    }
}

/// The levels finished without help, and then those finished with it. Both open the way on.
#[derive(Default)]
pub struct Progress(pub [Bests; 2]);

impl Progress {
    /// The result to show for `stage`: one without help if there is one.
    pub fn best(&self, stage: Stage) -> Option<Best> {
        self.0
            .iter()
            .find_map(|bests| bests.0.get(stage.id()).copied())
    }

    /// The stars that these `stages` have earned.
    pub fn stars(&self, stages: impl Iterator<Item = Stage>) -> u32 {
        stages
            .filter_map(|stage| self.best(stage))
            .map(|best| u32::from(best.stars))
            .sum()
    }

    /// The stages that may be played, in order.
    pub fn open(&self) -> Vec<Stage> {
        open_stages(|stage| self.best(stage).is_some())
    }

    /// The open stage to try next: the first unfinished one after `stage`, or else before it.
    pub fn after(&self, stage: Option<Stage>) -> Option<Stage> {
        let left = self
            .open()
            .into_iter()
            .filter(|&other| self.best(other).is_none() && Some(other) != stage);
        left.min_by_key(|&other| (Some(other) < stage, other))
    }
}
