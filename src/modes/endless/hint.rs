//! Teaching the game a line at a time.

use strum::IntoStaticStr;

use super::{Journey, Land, Thing};
use crate::text::Message;

/// How many steps a hint stays for, if nothing else ends it.
const STEPS_SHOWN: u32 = 12;
/// Things are explained only until this many beacons have been reached.
const LEGS_TAUGHT: u32 = 4;

/// Something worth telling the player now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Hint {
    /// Any one beacon will do, and the far ones are worth more.
    Choose,
    /// Steps burn oil, and a way is longer than it looks.
    Oil,
    /// Each beacon holds less oil than the last.
    Refill,
    /// A near beacon is the way to save up for a far one.
    SaveUp,
    /// The lantern is low.
    Low,
    /// How the land that was just entered plays.
    Land(Land),
    /// What a thing in the light does.
    Thing(Thing),
}

impl Hint {
    /// Its one line.
    pub fn message(self) -> Message {
        match self {
            Self::Land(land) => land.about(),
            Self::Thing(thing) => thing.about(),
            _ => Message::of("endless-hint", self),
        }
    }
}

impl Journey {
    /// The most pressing hint, under rules that have any.
    pub fn hint(&self) -> Option<Hint> {
        if !self.edition().has_hints || self.is_over() {
            return None;
        }
        let low = self.lantern().is_low().then_some(Hint::Low);
        self.hint_of_land()
            .or(low)
            .or_else(|| self.hint_of_leg())
            .or_else(|| self.hint_of_thing())
    }

    fn hint_of_land(&self) -> Option<Hint> {
        let land = self.land()?;
        let entered = *self.lands_entered.get(&land)?;
        // The land at the start waits its turn, after the hints on the goal.
        let from = if entered == 0 {
            2 * STEPS_SHOWN
        } else {
            entered
        };
        let is_new = (from..from + STEPS_SHOWN).contains(&self.steps());
        is_new.then_some(Hint::Land(land))
    }

    fn hint_of_leg(&self) -> Option<Hint> {
        match (self.beacons_reached(), self.leg_steps() / STEPS_SHOWN) {
            (0, 0) => Some(Hint::Choose),
            (0, 1) => Some(Hint::Oil),
            (1, 0) => Some(Hint::Refill),
            (2, 0) => Some(Hint::SaveUp),
            _ => None,
        }
    }

    fn hint_of_thing(&self) -> Option<Hint> {
        if self.beacons_reached() >= LEGS_TAUGHT {
            return None;
        }
        let lit = self.finds().into_iter().filter(|find| find.is_lit);
        lit.filter(|find| self.taken(find.thing) == 0)
            .min_by_key(|find| self.level().player().distance(find.pos))
            .map(|find| Hint::Thing(find.thing))
    }
}
