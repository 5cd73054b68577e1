//! The best journeys, in a table for each version of the rules.

use serde::{Deserialize, Serialize};

use crate::rules::{Beaten, Millis, Results, Tally, rank};

/// The ten best under version 1, best first. A seed has only one place.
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
    /// The beacons reached.
    pub beacons: u32,
    /// The steps taken.
    pub steps: u32,
    /// The time taken.
    pub millis: Millis,
}

/// The ten with most points under version 2, best first. A seed has only one place.
#[derive(Default, Serialize, Deserialize)]
pub struct ScoredJourneys(pub Vec<ScoredJourney>);

impl Results for ScoredJourneys {
    const NAME: &str = "scored_journeys";

    fn merge(&mut self, new: Self, _: Tally, beaten: &mut Beaten) {
        for row in new.0 {
            beaten.score |= rank(&mut self.0, row, |it| (&it.result.seed, it.points));
        }
    }
}

/// How a journey for points ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoredJourney {
    /// The score.
    pub points: u32,
    /// The rest.
    #[serde(flatten)]
    pub result: JourneyResult,
}
