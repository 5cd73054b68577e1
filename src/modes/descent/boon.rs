//! The gifts on offer between floors.

use strum::{IntoStaticStr, VariantArray};

use crate::text::Message;

/// A gift. Most last for the run and can be taken once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Boon {
    /// More hearts.
    Vigour,
    /// A stronger blow.
    Whetstone,
    /// Quiet steps.
    SoftBoots,
    /// Deadly surprise attacks.
    Assassin,
    /// A first blow that stuns.
    HeavyHand,
    /// Healing from kills.
    Bloodthirst,
    /// A shield on each floor.
    Bulwark,
    /// One escape from death.
    SecondWind,
    /// Sight in the dark.
    OwlEyes,
    /// Oil that lasts.
    SlowWick,
    /// Pickaxes on each floor.
    Miner,
    /// Knowing where the stairs and keys are.
    Dowser,
    /// A cheap thread.
    Ariadne,
    /// Richer gold.
    Midas,
    /// Healing now. It can be taken again.
    Feast,
    /// Supplies now. It can be taken again.
    Provisions,
    /// Gold now. It can be taken again.
    Purse,
    /// A step toward a monster ends in a blow.
    Lunge,
    /// A monster that misses is stunned.
    Matador,
    /// Stones that hurt.
    Deadeye,
    /// Trip lines on each floor.
    Weaver,
    /// Doors that shut themselves.
    Latch,
    /// Richer gold, and less time.
    Tribute,
    /// Knowing each floor at once.
    Surveyor,
}

impl Boon {
    /// Every boon.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// What it is called.
    pub fn name(self) -> Message {
        Message::of("descent-boon", self)
    }

    /// What it does, in one line.
    pub fn description(self) -> Message {
        Message::of("descent-boon-about", self)
    }
}
