//! The mode.

use super::{
    Edition, Journey, JourneyFigures, JourneyResult, Journeys, ScoredJourney, ScoredJourneys,
};
use crate::msg;
use crate::options::Options;
use crate::rules::{Beginning, Figures, Millis, Mode, Outcome, Rules, RulesVersion, Setup, Table};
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
        let journey = Journey::new(setup.seed()?, Edition::of(setup.rules));
        Some(Beginning::Ready(Box::new(journey)))
    }

    fn newest_rules(&self) -> RulesVersion {
        Edition::NEWEST
    }

    fn progress(&self, _: RulesVersion, outcome: &Outcome) -> Message {
        let JourneyFigures {
            beacons, points, ..
        } = outcome.figures().unwrap_or_default();
        let points = points.map(|count| msg!("endless-points", count));
        let parts = [
            msg!("endless-beacons", count = beacons),
            msg!("steps", count = outcome.steps),
        ];
        Message::joined(&msg!("list"), points.into_iter().chain(parts))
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
        Some(match game.points() {
            None => Table::of(&Journeys(vec![result])),
            Some(points) => Table::of(&ScoredJourneys(vec![ScoredJourney { points, result }])),
        })
    }

    fn empty_tables(&self) -> Vec<Table> {
        vec![
            Table::of(&Journeys::default()),
            Table::of(&ScoredJourneys::default()),
        ]
    }
}
