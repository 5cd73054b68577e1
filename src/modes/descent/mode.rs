//! The mode, and its best results.

use serde::{Deserialize, Serialize};

use super::{Edition, Run, RunFigures};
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
        let run = Run::new(Edition::numbered(setup.rules)?, setup.seed()?);
        Some(Beginning::Ready(Box::new(run)))
    }

    fn newest_rules(&self) -> RulesVersion {
        Edition::NEWEST.rules().version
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
        Some(match game.edition() {
            Edition::First => Table::of(&Runs(vec![result])),
            Edition::Second => Table::of(&SecondRuns(vec![result])),
        })
    }

    fn empty_tables(&self) -> Vec<Table> {
        vec![
            Table::of(&Runs::default()),
            Table::of(&SecondRuns::default()),
        ]
    }
}

/// The ten best by the first rules, best first. A seed has only one place.
#[derive(Default, Serialize, Deserialize)]
pub struct Runs(pub Vec<RunResult>);

impl Results for Runs {
    const NAME: &str = "runs";

    fn merge(&mut self, new: Self, _: Tally, beaten: &mut Beaten) {
        rank_all(&mut self.0, new.0, beaten);
    }
}

/// The same by the second rules.
#[derive(Default, Serialize, Deserialize)]
pub struct SecondRuns(pub Vec<RunResult>);

impl Results for SecondRuns {
    const NAME: &str = "runs-2";

    fn merge(&mut self, new: Self, _: Tally, beaten: &mut Beaten) {
        rank_all(&mut self.0, new.0, beaten);
    }
}

fn rank_all(table: &mut Vec<RunResult>, new: Vec<RunResult>, beaten: &mut Beaten) {
    for result in new {
        beaten.score |= rank(table, result, |it| (&it.seed, it.score));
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
