//! The mode, and its best results.

use serde::{Deserialize, Serialize};

use super::{Run, RunFigures};
use crate::msg;
use crate::options::Options;
use crate::rules::{
    Beaten, Beginning, Ending, Figures, Millis, Mode, Outcome, Results, Rules, RulesVersion, Setup,
    Table, Tally, rank,
};
use crate::text::Message;

/// The mode.
pub struct Descent;

impl Mode for Descent {
    fn name(&self) -> &'static str {
        "descent"
    }

    fn about(&self) -> &'static str {
        "Go down through eight dark floors of monsters and treasure"
    }

    fn settle(&self, asked: &Setup) -> Result<Options, Message> {
        asked.seed_alone(self)
    }

    fn begin(&self, setup: &Setup) -> Option<Beginning> {
        Some(Beginning::Ready(Box::new(Run::new(setup.seed()?))))
    }

    fn progress(&self, _: RulesVersion, outcome: &Outcome) -> Message {
        let RunFigures {
            depth, score, won, ..
        } = outcome.figures().unwrap_or_default();
        match outcome.ending {
            Ending::Died if won => msg!("descent-won-then-died", depth, score),
            Ending::Died => msg!("descent-died-on-floor", depth, score),
            Ending::Won => msg!("descent-won-on-floor", depth, score),
            _ => msg!("descent-floor-depth-score", depth, score),
        }
    }

    fn figures_name(&self) -> Option<&'static str> {
        Some(RunFigures::NAME)
    }

    fn result(&self, _: &Setup, game: &dyn Rules, millis: Millis) -> Option<Table> {
        let game = game.downcast::<Run>()?;
        let result = RunResult {
            seed: game.seed().to_string(),
            score: game.score(),
            depth: game.depth(),
            won: game.has_won(),
            millis,
        };
        Some(Table::of(&Runs(vec![result])))
    }

    fn empty_tables(&self) -> Vec<Table> {
        vec![Table::of(&Runs::default())]
    }
}

/// The ten best, best first. A seed has only one place.
#[derive(Default, Serialize, Deserialize)]
pub struct Runs(pub Vec<RunResult>);

impl Results for Runs {
    const NAME: &str = "runs";

    fn merge(&mut self, new: Self, _: Tally, beaten: &mut Beaten) {
        for result in new.0 {
            beaten.score |= rank(&mut self.0, result, |it| (&it.seed, it.score));
        }
    }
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
