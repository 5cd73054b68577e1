//! Things that lie on the floor.

use strum::IntoStaticStr;

use crate::text::Message;

/// Something that is picked up by stepping on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    /// This many coins.
    Gold(u32),
    /// A flask for the lantern.
    Oil,
    /// Kept until it is drunk.
    Potion,
    /// Kept until it digs one wall.
    Pickaxe,
    /// Shows the floor at once.
    Map,
    /// A stronger blow for the rest of the run.
    Sword,
    /// Kept until it stops one blow.
    Shield,
    /// Kept until it is thrown.
    Stone,
    /// Kept until it is laid.
    TripLine,
}

impl Item {
    /// What it is called.
    pub fn name(self) -> Message {
        Message::of("descent-item", self)
    }

    /// What it does by the first rules, in one line. [`Run::describe_item`](super::Run::describe_item)
    /// suits any.
    pub fn description(self) -> Message {
        Message::of("descent-item-about", self)
    }
}
