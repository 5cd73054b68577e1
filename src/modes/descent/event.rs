//! The events that are Descent's own.

use super::{Boon, Item, MonsterId, MonsterKind, MoveKind, Trick, Ware};
use crate::map::{Direction, Pos};
use crate::rules::{Action, ModeEvent};
use crate::{msg, text::Message};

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
    /// A monster moved: one tile, or several in a line if it charged, bounded or slid.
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
    /// A monster in view stirred or noticed the player, or any monster showed an attack.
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
    /// A monster began the attack that it had shown. Any movement and hits follow.
    Attacked {
        /// The monster.
        id: MonsterId,
        /// The attack.
        kind: MoveKind,
        /// Where it stood.
        from: Pos,
        /// The end of the line, or the middle of three tiles abreast.
        to: Pos,
    },
    /// The player's blow threw a monster back. It moves next, or crashes.
    KnockedBack {
        /// The monster.
        id: MonsterId,
        /// Which way.
        way: Direction,
    },
    /// A monster charged or was knocked into something.
    Crashed {
        /// The monster.
        id: MonsterId,
        /// The tile that stopped it.
        into: Pos,
    },
    /// A monster came to grief. After a pit it is gone from the floor, even if it is the Minotaur,
    /// and a trip line is gone too.
    Mishap {
        /// The monster.
        id: MonsterId,
        /// What befell it.
        trick: Trick,
        /// Where it was.
        at: Pos,
    },
    /// The end of the move just reported was a slide on ice.
    Slid {
        /// Who slid.
        who: Fighter,
        /// Where the slide began.
        from: Pos,
        /// Where it ended.
        to: Pos,
    },
    /// The crack on this tile became a pit.
    CrackFell(Pos),
    /// The player pushed a boulder.
    BoulderRolled {
        /// Where it stood.
        from: Pos,
        /// Where it stopped.
        to: Pos,
        /// Whether that was a pit, which is now filled.
        fills_pit: bool,
    },
    /// The boulder on this tile could not move, and the player broke it.
    BoulderBroken(Pos),
    /// Every shut gate opened, and every open one shut.
    GatesSwapped {
        /// The switch that did it.
        switch: Pos,
    },
    /// The player shut the door on this tile.
    DoorShut(Pos),
    /// The Minotaur struck the door on this tile, and it held.
    DoorBattered(Pos),
    /// The door on this tile is broken for good. [`Event::DoorOpened`](crate::rules::Event) comes first.
    DoorBroken(Pos),
    /// The player threw a stone.
    StoneThrown {
        /// Where they stood.
        from: Pos,
        /// The end of its flight.
        to: Pos,
        /// Where it now lies as an item, unless that is a pit.
        lands: Pos,
    },
    /// The player laid a trip line on this tile.
    LineLaid(Pos),
    /// The lantern's shutter was closed, or else opened.
    Shuttered(bool),
    /// The player bought something.
    Bought {
        /// What it was.
        ware: Ware,
        /// The gold paid.
        price: u32,
    },
    /// In a showdown, a new trick wounded the Minotaur.
    MinotaurWounded {
        /// The trick.
        trick: Trick,
        /// How many more it will take.
        left: u8,
    },
    /// A monster came down the stairs behind the Minotaur.
    HunterArrived(MonsterId),
    /// The Minotaur is dead, and the seal is gone from the stairs.
    MinotaurBeaten,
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
    /// A wall, a boulder, a gate or a trip line. It only ever hurts monsters.
    Ground,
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
