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
}

impl Item {
    /// What it is called.
    pub fn name(self) -> Message {
        Message::of("descent-item", self)
    }

    /// What it does, in one line.
    pub fn description(self) -> Message {
        Message::of("descent-item-about", self)
    }
}
