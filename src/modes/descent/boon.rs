//! The gifts on offer between floors.

use strum::{IntoStaticStr, VariantArray};

use crate::text::Message;

use super::Hero;
use crate::generate::{Dice, Seed};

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

    /// Three can be taken again, so that an endless run never runs out.
    fn is_open_to(self, hero: &Hero) -> bool {
        match self {
            Self::Feast | Self::Provisions | Self::Purse => true,
            Self::Vigour => hero.max_health() < Hero::MOST_HEALTH,
            _ => !hero.has(self),
        }
    }

    /// The three different boons that follow the floor at `depth`.
    pub(super) fn offer(seed: &Seed, depth: u32, hero: &Hero) -> [Self; 3] {
        let mut dice = Dice::new(seed.derive(format_args!("boons {depth}")).value());
        let mut open = Self::ALL
            .into_iter()
            .filter(|boon| boon.is_open_to(hero))
            .collect();
        [(); 3].map(|()| dice.take(&mut open).expect("three boons are always open"))
    }
}
