//! How a game stands, in a few figures that cost nothing to take on any size of map.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, descent::Phase, endless::Journey};

/// Whether and how a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It has not.
    Unfinished,
    /// The player reached the exit of a maze.
    Finished,
    /// The player stands at the victory of a Descent, and may still go on.
    Won,
    /// The player died in a Descent, before or after its victory, or ran out of light in Endless.
    Died,
}

impl Ending {
    /// Whether no action can follow.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Finished | Self::Died)
    }
}

/// How a game stands. A file records it, so that actions which now lead elsewhere are noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Whether it has ended.
    pub ending: Ending,
    /// The steps taken on the level, on the latest floor, or on the whole of a journey.
    pub steps: u32,
    /// The shortest route through that level or floor, or to the next beacon from the last.
    pub par: u32,
    /// The player's `x` and `y`.
    pub position: [i32; 2],
    /// The figures of a Descent.
    pub run: Option<RunOutcome>,
    /// The figures of an Endless journey.
    pub journey: Option<JourneyOutcome>,
}

/// How an Endless journey stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JourneyOutcome {
    /// The beacons reached.
    pub beacons: u32,
    /// The oil left.
    pub oil: u32,
}

/// How a Descent stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunOutcome {
    /// The floor reached.
    pub depth: u32,
    /// The score.
    pub score: u32,
    /// The turns taken on all floors.
    pub turns: u32,
    /// The health left.
    pub health: u8,
    /// Whether the final floor was left.
    pub won: bool,
}

impl Outcome {
    /// How `game` stands now.
    pub fn of(game: &Game) -> Self {
        let level = game.level();
        let ending = match game.run().map(|run| run.phase()) {
            None if level.is_finished() => Ending::Finished,
            None if !game.takes_moves() => Ending::Died,
            Some(Phase::Victory) => Ending::Won,
            Some(Phase::Dead(_)) => Ending::Died,
            _ => Ending::Unfinished,
        };
        let journey = game.journey();
        let position = journey.map_or(level.player(), |journey| journey.position().0);
        Self {
            ending,
            steps: journey.map_or(level.trail().steps(), Journey::steps),
            par: level.par(),
            position: [position.x, position.y],
            journey: journey.map(|journey| JourneyOutcome {
                beacons: journey.beacons_reached(),
                oil: journey.lantern().oil(),
            }),
            run: game.run().map(|run| RunOutcome {
                depth: run.depth(),
                score: run.score(),
                turns: run.turns(),
                health: run.hero().health(),
                won: run.has_won(),
            }),
        }
    }
}
