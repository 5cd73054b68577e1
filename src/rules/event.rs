//! What an action caused, for the screen to show.

use std::{any::Any, fmt::Debug, sync::Arc};

use crate::map::{Direction, Key, Pos};

/// Something that an [`Action`](super::Action) caused.
#[derive(Clone, Debug, PartialEq)]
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
    /// This wall is now a passage, and any earth round it is wall. A thread may have a shorter way.
    Dug(Pos),
    /// The level is now another: this one of the game's, counting from 1.
    NewLevel(u32),
    /// The level now shows another part of the same world, and every tile's position has changed
    /// by this much. Events after this one use the new positions.
    Shifted {
        /// What was added to `x`.
        dx: i32,
        /// What was added to `y`.
        dy: i32,
    },
    /// Something that only one mode knows of.
    Own(OwnEvent),
}

/// The events of one mode. Each converts into an [`Event`], and [`Event::own`] gives it back.
pub trait ModeEvent: Any + Debug + Send + Sync {
    /// Whether anything that walks for the player should hand control back.
    fn interrupts(&self) -> bool;
}

/// A [`ModeEvent`] of any mode.
#[derive(Clone, Debug)]
pub struct OwnEvent(Arc<dyn ModeEvent>, fn(&dyn Any, &dyn Any) -> bool);

impl<E: ModeEvent + PartialEq> From<E> for Event {
    fn from(event: E) -> Self {
        Self::Own(OwnEvent(Arc::new(event), |one, other| {
            one.downcast_ref::<E>() == other.downcast_ref()
        }))
    }
}

impl PartialEq for OwnEvent {
    fn eq(&self, other: &Self) -> bool {
        self.1(&*self.0, &*other.0)
    }
}

impl Event {
    /// The event, if it is one of this mode's own.
    pub fn own<E: ModeEvent + Copy>(&self) -> Option<E> {
        let Self::Own(OwnEvent(event, _)) = self else {
            return None;
        };
        (&**event as &dyn Any).downcast_ref().copied()
    }

    /// Whether travel, running, auto-walk and auto-explore should hand control back.
    pub fn interrupts(&self) -> bool {
        match self {
            Self::Own(OwnEvent(event, _)) => event.interrupts(),
            other => *other == Self::Finished,
        }
    }
}
