//! A journey as the rest of Clew sees it.

use serde::{Deserialize, Serialize};

use super::Journey;
use crate::generate::Algorithm;
use crate::map::{Direction, Pos};
use crate::msg;
use crate::rules::{
    Action, Ending, Event, Figures, Help, Landmark, LandmarkKind, Level, Outcome, Price, Rules,
    Surroundings, run_onward,
};

/// How a journey stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JourneyFigures {
    /// The beacons reached.
    pub beacons: u32,
    /// The oil left.
    pub oil: u32,
    /// The points, under rules that give them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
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
            points: self.points(),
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

    fn price_of(&self, help: Help) -> Price {
        match help {
            // Only an action can turn the thread to another beacon.
            Help::Thread
                if self.leg.nearest_on_foot(self.window, self.level()) != self.leg.goal =>
            {
                Price::Assisted
            }
            _ => self.level().price_of(help),
        }
    }

    fn exits(&self) -> Vec<Pos> {
        self.beacons()
            .into_iter()
            .map(|beacon| beacon.pos)
            .collect()
    }

    fn surroundings(&self) -> Surroundings {
        let beacons = self.beacons().into_iter().map(|beacon| {
            let name = msg!("endless-told-beacon", worth = beacon.worth);
            Landmark::new(LandmarkKind::Goal, beacon.pos, name)
        });
        let finds = self.finds().into_iter();
        let finds =
            finds.map(|find| Landmark::new(LandmarkKind::Other, find.pos, find.thing.name()));
        Surroundings::new(self.level(), beacons.chain(finds).collect())
    }

    /// Stepping on one beacon puts out any others, so a run stops short of it.
    fn run_onward(&self, heading: Direction) -> Option<Direction> {
        let (level, exits) = (self.level(), self.exits());
        run_onward(level, heading)
            .filter(|&way| exits.len() == 1 || !exits.contains(&level.player().step(way)))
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
