//! A run as the rest of Clew sees it.

use serde::{Deserialize, Serialize};

use super::{Phase, Run};
use crate::generate::{Algorithm, MapOptions};
use crate::map::{Direction, Pos};
use crate::msg;
use crate::rules::{
    Action, Ending, Event, Figures, Help, Level, Outcome, Price, Rules, Surroundings, run_onward,
};

/// How a run stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunFigures {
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

impl Figures for RunFigures {
    const NAME: &str = "run";
}

impl Rules for Run {
    fn level(&self) -> &Level {
        self.level()
    }

    fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        self.apply(action, events);
    }

    fn ending(&self) -> Ending {
        match self.phase {
            Phase::Playing | Phase::Choosing(_) | Phase::Shopping(_) => Ending::Unfinished,
            Phase::Victory => Ending::Won,
            Phase::Dead(_) => Ending::Died,
        }
    }

    fn outcome(&self) -> Outcome {
        let figures = RunFigures {
            depth: self.depth(),
            score: self.score(),
            turns: self.turns,
            health: self.hero.health(),
            won: self.has_won(),
        };
        Outcome::of_level(self.level(), self.ending()).with(&figures)
    }

    fn takes_moves(&self) -> bool {
        self.phase == Phase::Playing
    }

    fn turns(&self) -> u32 {
        self.turns
    }

    /// The monsters are the game here, so exploring and travelling are free.
    fn price_of(&self, help: Help) -> Price {
        if help != Help::Thread || self.level().is_assisted() {
            return Price::Free;
        }
        let oil = self.hero.thread_cost().min(self.hero.oil());
        Price::Ask(msg!("descent-price", oil))
    }

    fn threats(&self) -> Vec<Pos> {
        self.visible_monsters().map(|monster| monster.pos).collect()
    }

    fn is_in_danger(&self) -> bool {
        self.is_in_danger()
    }

    /// It rises to 40 over the end of his countdown, and from there as he closes in.
    fn peril_percent(&self) -> u8 {
        let percent = match (self.minotaur(), self.countdown()) {
            (Some(him), _) => {
                40 + 4 * 18_u32.saturating_sub(him.pos.distance(self.level().player()))
            }
            (None, Some(turns)) => 2 * 20_u32.saturating_sub(turns),
            (None, None) => 0,
        };
        percent.min(100) as u8
    }

    fn surroundings(&self) -> Surroundings {
        Surroundings::new(self.level(), self.landmarks())
    }

    fn hazards(&self) -> Vec<Pos> {
        self.hazards()
    }

    fn rough_ground(&self) -> Vec<Pos> {
        self.rough_ground()
    }

    fn would_attack(&self, direction: Direction) -> bool {
        self.is_more_than_a_step(direction)
    }

    fn has_prize_at(&self, pos: Pos) -> bool {
        self.level().key_at(pos).is_some() || self.item_at(pos).is_some_and(|item| self.wants(item))
    }

    /// It also stops on or beside an item, and before a monster.
    fn run_onward(&self, heading: Direction) -> Option<Direction> {
        let onward = run_onward(self.level(), heading)?;
        let passing = onward.sides().map(|side| self.level().player().step(side));
        let is_by_item =
            self.picked_up.is_some() || passing.iter().any(|&pos| self.item_at(pos).is_some());
        (!is_by_item && !self.would_attack(onward)).then_some(onward)
    }

    fn map_options(&self) -> Option<&MapOptions> {
        // Drawn rooms are more than their options say.
        (!self.ruleset().has_drawn_rooms).then_some(&self.floor.options)
    }

    fn scenery(&self) -> Option<Algorithm> {
        self.ruleset().has_drawn_rooms.then_some(Algorithm::Dungeon)
    }

    fn rubble(&self) -> &[Pos] {
        &self.rubble
    }
}
