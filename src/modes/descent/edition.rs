//! The versions of the rules, and the table of what differs between them.

use super::Boon;
use crate::rules::RulesVersion;

/// A version of the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edition {
    /// Version 1, which is what a game means if it names none.
    #[default]
    First,
    /// Version 2.
    Second,
}

/// What differs between editions.
#[derive(Debug)]
pub struct Ruleset {
    /// Its number in links and saves.
    pub version: RulesVersion,
    /// The hearts that a run starts with.
    pub hearts: u8,
    /// The stones that it starts with.
    pub stones: u8,
    /// The trip lines that it starts with.
    pub lines: u8,
    /// The hearts that a potion restores.
    pub potion_hearts: u8,
    /// The hearts that the stairs restore.
    pub stairs_hearts: u8,
    /// The oil that the stairs give.
    pub stairs_oil: u32,
    /// Monsters gain 1 health in this many floors.
    pub floors_to_toughen: u32,
    /// Whether monsters choose each move a turn ahead, and see only by the player's light.
    pub shows_moves: bool,
    /// Whether the player's blow knocks a monster back.
    pub knocks_back: bool,
    /// Whether floors are made of drawn rooms, with the Minotaur on each.
    pub has_drawn_rooms: bool,
    /// Whether the key and the stairs are shown from the start, so that time can be budgeted.
    pub shows_goals: bool,
    /// Whether there are stones, trip lines, the shutter and doors to shut, in place of pickaxes
    /// and potions to carry.
    pub has_tools: bool,
    /// Whether a shop follows each floor, in place of a free boon.
    pub has_shop: bool,
    /// The boons that may be offered.
    pub boons: &'static [Boon],
}

const FIRST: Ruleset = Ruleset {
    version: 1,
    hearts: 8,
    stones: 0,
    lines: 0,
    potion_hearts: 4,
    stairs_hearts: 1,
    stairs_oil: 50,
    floors_to_toughen: 2,
    shows_moves: false,
    knocks_back: false,
    has_drawn_rooms: false,
    shows_goals: false,
    has_tools: false,
    has_shop: false,
    boons: Boon::ALL.split_at(Boon::Purse as usize + 1).0,
};

const SECOND: Ruleset = Ruleset {
    version: 2,
    hearts: 8,
    stones: 2,
    lines: 1,
    potion_hearts: 3,
    stairs_hearts: 0,
    stairs_oil: 25,
    floors_to_toughen: 5,
    shows_moves: true,
    knocks_back: true,
    has_drawn_rooms: true,
    shows_goals: true,
    has_tools: true,
    has_shop: true,
    boons: &[
        Boon::Vigour,
        Boon::Whetstone,
        Boon::Bloodthirst,
        Boon::Bulwark,
        Boon::SecondWind,
        Boon::OwlEyes,
        Boon::Surveyor,
        Boon::Lunge,
        Boon::Matador,
        Boon::Deadeye,
        Boon::Weaver,
        Boon::Latch,
        Boon::Tribute,
    ],
};

impl Edition {
    /// The one that new games get.
    pub const NEWEST: Self = Self::Second;

    /// The edition that has this number.
    pub fn numbered(version: RulesVersion) -> Option<Self> {
        [Self::First, Self::Second]
            .into_iter()
            .find(|edition| edition.rules().version == version)
    }

    /// Its column of the table.
    pub const fn rules(self) -> &'static Ruleset {
        match self {
            Self::First => &FIRST,
            Self::Second => &SECOND,
        }
    }
}
