//! The mode, and its best results.

use serde::{Deserialize, Serialize};

use super::{Journey, JourneyFigures};
use crate::msg;
use crate::options::Options;
use crate::rules::{
    Beaten, Beginning, Figures, Millis, Mode, Outcome, Results, Rules, RulesVersion, Setup, Table,
    Tally, rank,
};
use crate::text::Message;

/// The mode.
pub struct Endless;

impl Mode for Endless {
    fn name(&self) -> &'static str {
        "endless"
    }

    fn about(&self) -> &'static str {
        "Walk from beacon to beacon through a maze with no border, while the lantern lasts"
    }

    fn settle(&self, asked: &Setup) -> Result<Options, Message> {
        asked.seed_alone(self)
    }

    fn begin(&self, setup: &Setup) -> Option<Beginning> {
        Some(Beginning::Ready(Box::new(Journey::new(setup.seed()?))))
    }

    fn progress(&self, _: RulesVersion, outcome: &Outcome) -> Message {
        let JourneyFigures { beacons, .. } = outcome.figures().unwrap_or_default();
        let parts = [
            msg!("endless-beacons", count = beacons),
            msg!("steps", count = outcome.steps),
        ];
        Message::joined(&msg!("list"), parts)
    }

    fn figures_name(&self) -> Option<&'static str> {
        Some(JourneyFigures::NAME)
    }

    fn result(&self, _: &Setup, game: &dyn Rules, millis: Millis) -> Option<Table> {
        let game = game.downcast::<Journey>()?;
        let result = JourneyResult {
            seed: game.seed().to_string(),
            beacons: game.beacons_reached(),
            steps: game.steps(),
            millis,
        };
        Some(Table::of(&Journeys(vec![result])))
    }

    fn empty_tables(&self) -> Vec<Table> {
        vec![Table::of(&Journeys::default())]
    }
}

/// The ten best, best first. A seed has only one place.
#[derive(Default, Serialize, Deserialize)]
pub struct Journeys(pub Vec<JourneyResult>);

impl Results for Journeys {
    const NAME: &str = "journeys";

    fn merge(&mut self, new: Self, _: Tally, beaten: &mut Beaten) {
        for result in new.0 {
            beaten.score |= rank(&mut self.0, result, |it| (&it.seed, it.beacons));
        }
    }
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
