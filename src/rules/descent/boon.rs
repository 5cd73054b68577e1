//! The gifts on offer between floors.

use super::Hero;
use crate::generate::{Dice, Seed};

/// A gift. Most last for the run and can be taken once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub const ALL: [Self; 17] = [
        Self::Vigour,
        Self::Whetstone,
        Self::SoftBoots,
        Self::Assassin,
        Self::HeavyHand,
        Self::Bloodthirst,
        Self::Bulwark,
        Self::SecondWind,
        Self::OwlEyes,
        Self::SlowWick,
        Self::Miner,
        Self::Dowser,
        Self::Ariadne,
        Self::Midas,
        Self::Feast,
        Self::Provisions,
        Self::Purse,
    ];

    /// What it is called.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    /// What it does, in one line.
    pub const fn description(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Vigour => ("Vigour", "Gain 2 more hearts."),
            Self::Whetstone => ("Whetstone", "Your blows do 1 more damage."),
            Self::SoftBoots => (
                "Soft boots",
                "Trolls never hear you. Other monsters notice you only within 3 steps.",
            ),
            Self::Assassin => (
                "Assassin",
                "One blow kills a monster that is unaware or stunned.",
            ),
            Self::HeavyHand => (
                "Heavy hand",
                "Your first blow on a monster stuns it for a turn.",
            ),
            Self::Bloodthirst => ("Bloodthirst", "Every fourth kill restores a heart."),
            Self::Bulwark => ("Bulwark", "Start each floor with a shield."),
            Self::SecondWind => ("Second wind", "Once, survive a deadly blow with 3 hearts."),
            Self::OwlEyes => ("Owl eyes", "See 2 tiles further, even with no oil."),
            Self::SlowWick => ("Slow wick", "Your lantern burns half as fast."),
            Self::Miner => ("Miner", "Gain 2 pickaxes on each floor."),
            Self::Dowser => (
                "Dowser",
                "Know where the stairs and keys are on each floor.",
            ),
            Self::Ariadne => ("Ariadne's favour", "The thread costs a fifth of the oil."),
            Self::Midas => (
                "Midas touch",
                "Gold you find is doubled, and feeds your lantern.",
            ),
            Self::Feast => ("Feast", "Regain all your hearts now."),
            Self::Provisions => ("Provisions", "Take a potion and fill your lantern now."),
            Self::Purse => ("Purse", "Take 150 gold now."),
        }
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
