//! The vocabulary between players and the rules.

use super::descent::{Boon, Cause, Fighter, Item, MonsterId, MonsterKind};
use crate::map::{Direction, Key, Pos};

/// Something a player does. Keys, touch, auto-walk and tests all come down to these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Walk one tile, or strike the monster that stands there.
    Step(Direction),
    /// Let A* show the way, which marks the level as assisted. In Descent each call costs oil.
    CallThread,
    /// Descent: let a turn pass.
    Wait,
    /// Descent: drink a potion. With none, or at full health, nothing happens.
    Drink,
    /// Descent: use a pickaxe on the wall that the player faces. If it cannot, nothing happens.
    Dig,
    /// Descent: take the boon at this index of the three on offer, and go down.
    Choose(u8),
    /// Descent: go on after the victory.
    Continue,
}

/// Something that an [`Action`] caused, for the screen to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player walked one tile.
    Moved {
        /// The tile left.
        from: Pos,
        /// The tile entered.
        to: Pos,
    },
    /// The player walked into something solid, which costs no step.
    Bumped(Direction),
    /// The player reached the exit.
    Finished,
    /// The bump was against a lock that needs this key.
    Locked(Key),
    /// The player picked up a key.
    KeyTaken {
        /// The key.
        key: Key,
        /// Where it lay.
        at: Pos,
    },
    /// The player opened a lock.
    LockOpened {
        /// The key that fitted.
        key: Key,
        /// The lock's tile.
        at: Pos,
    },
    /// The door on this tile was opened, and stays so.
    DoorOpened(Pos),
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
    /// This wall is now a passage, and any earth round it is wall. A thread may have a shorter way.
    Dug(Pos),
    /// The action could do no good, so it cost neither the item nor a turn.
    Refused(Action),
    /// Calling the thread burned this much oil.
    ThreadPaid(u32),
    /// The last of the oil burned.
    LanternOut,
    /// The player took a boon.
    BoonTaken(Boon),
    /// The level is now the floor at this depth.
    NewFloor(u32),
    /// The player left the last floor of the run proper.
    Won,
    /// The player died.
    Died(Cause),
    /// Endless: the level is now another window on the world, and every tile's position has
    /// changed by this much. Events after this one use the new positions.
    WindowMoved {
        /// What was added to `x`.
        dx: i32,
        /// What was added to `y`.
        dy: i32,
    },
    /// Endless: the player came to the beacon, and another is lit.
    BeaconReached {
        /// The steps taken since the last.
        steps: u32,
        /// The fewest that would have done.
        par: u32,
        /// The oil that it gave.
        oil: u32,
    },
    /// Endless: the lantern went out, which ends the journey.
    Benighted,
}

impl Event {
    /// Whether travel, running, auto-walk and auto-explore should hand control back.
    pub fn interrupts(self) -> bool {
        matches!(
            self,
            Self::Sighted(_)
                | Self::Roused(_)
                | Self::Hit {
                    target: Fighter::Player,
                    ..
                }
                | Self::Hit {
                    attacker: Fighter::Player,
                    ..
                }
                | Self::MinotaurArrived(_)
                | Self::LanternOut
                | Self::Finished
                | Self::BeaconReached { .. }
                | Self::Benighted
        )
    }
}
