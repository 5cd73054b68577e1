//! The actions and events that are Descent's own.

use super::{Boon, Item, MonsterId, MonsterKind};
use crate::map::Pos;
use crate::rules::{Action, ModeEvent};
use crate::{msg, text::Message};

/// Let a turn pass.
pub const WAIT: Action = Action::own(b'.');
/// Drink a potion. With none, or at full health, nothing happens.
pub const DRINK: Action = Action::own(b'q');
/// Use a pickaxe on the wall that the player faces. If it cannot, nothing happens.
pub const DIG: Action = Action::own(b'd');
/// Take one of the three boons on offer, and go down.
pub const CHOOSE: [Action; 3] = [Action::own(b'a'), Action::own(b'b'), Action::own(b'c')];
/// Go on after the victory.
pub const GO_ON: Action = Action::own(b'v');

/// Something that happened in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DescentEvent {
    /// The player picked up an item.
    ItemTaken {
        /// The item.
        item: Item,
        /// Where it lay.
        at: Pos,
    },
    /// A blow landed.
    Hit {
        /// Who struck.
        attacker: Fighter,
        /// Who was struck.
        target: Fighter,
        /// Where the target stood.
        at: Pos,
        /// The health lost. It is 0 if a shield broke instead, or the target was the Minotaur.
        damage: u8,
    },
    /// A monster moved: one tile, or several in a line if it charged.
    MonsterMoved {
        /// The monster.
        id: MonsterId,
        /// The tile left.
        from: Pos,
        /// The tile entered.
        to: Pos,
    },
    /// A monster died and is gone from the floor.
    MonsterDied {
        /// The monster.
        id: MonsterId,
        /// What it was.
        kind: MonsterKind,
        /// Where it stood.
        at: Pos,
    },
    /// A monster came into view. One that is resting where it was last seen is not reported again.
    Sighted(MonsterId),
    /// A monster in view stirred, noticed the player or began to wind up.
    Roused(MonsterId),
    /// A monster was stunned.
    Stunned(MonsterId),
    /// The Minotaur will soon come down the stairs.
    MinotaurNear,
    /// The Minotaur is on the floor.
    MinotaurArrived(MonsterId),
    /// The player regained this much health.
    Healed(u8),
    /// A blow would have killed the player, and [`Boon::SecondWind`] was spent instead.
    Revived,
    /// The action could do no good, so it cost neither the item nor a turn.
    Refused(Action),
    /// Calling the thread burned this much oil.
    ThreadPaid(u32),
    /// The last of the oil burned.
    LanternOut,
    /// The player took a boon.
    BoonTaken(Boon),
    /// The player left the last floor of the run proper.
    Won,
    /// The player died.
    Died(Cause),
}

impl ModeEvent for DescentEvent {
    fn interrupts(&self) -> bool {
        match *self {
            Self::Hit {
                attacker, target, ..
            } => [attacker, target].contains(&Fighter::Player),
            other => matches!(
                other,
                Self::Sighted(_) | Self::Roused(_) | Self::MinotaurArrived(_) | Self::LanternOut
            ),
        }
    }
}

/// One side of a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fighter {
    /// The player.
    Player,
    /// A monster.
    Monster(MonsterId),
}

/// What ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cause {
    /// What struck the last blow.
    pub killer: MonsterKind,
    /// Whether the lantern was out.
    pub in_the_dark: bool,
}

impl Cause {
    /// The cause in a few words.
    pub fn message(self) -> Message {
        let blow = Message::of("descent-killed-by", self.killer);
        if self.in_the_dark {
            msg!("descent-in-the-dark", blow)
        } else {
            blow
        }
    }
}
