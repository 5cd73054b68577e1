//! A journey as the rest of Clew sees it.

use serde::{Deserialize, Serialize};

use super::Journey;
use crate::generate::Algorithm;
use crate::map::Pos;
use crate::rules::{Action, Ending, Event, Figures, Level, Outcome, Rules};

/// How a journey stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JourneyFigures {
    /// The beacons reached.
    pub beacons: u32,
    /// The oil left.
    pub oil: u32,
}

impl Figures for JourneyFigures {
    const NAME: &str = "journey";
}

impl Rules for Journey {
    fn level(&self) -> &Level {
        self.level()
    }

    fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        self.apply(action, events);
    }

    fn ending(&self) -> Ending {
        if self.is_over() {
            Ending::Died
        } else {
            Ending::Unfinished
        }
    }

    fn outcome(&self) -> Outcome {
        let here = self.position().0;
        let figures = JourneyFigures {
            beacons: self.beacons_reached(),
            oil: self.lantern().oil(),
        };
        let on_level = Outcome::of_level(self.level(), self.ending());
        Outcome {
            steps: self.steps(),
            position: [here.x, here.y],
            ..on_level
        }
        .with(&figures)
    }

    fn turns(&self) -> u32 {
        self.steps()
    }

    fn can_be_explored(&self) -> bool {
        false
    }

    fn algorithm_at(&self, pos: Pos) -> Option<Algorithm> {
        Some(self.algorithm_at(pos))
    }

    fn origin(&self) -> Pos {
        self.world(Pos::default()).0
    }
}
