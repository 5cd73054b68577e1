//! All that differs between the versions of the rules.

use std::ops::RangeInclusive;

use super::{Ground, Land, Thing};
use crate::generate::Algorithm;
use crate::rules::RulesVersion;

/// One version of the rules. A released one never changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edition {
    /// The kinds of region, each as likely as another. Not [`Algorithm::ALL`], or adding a
    /// generator would change the world of every seed. One must be fit to start in.
    pub grounds: &'static [Ground],
    /// The openings in each edge of a region, which must divide 16. Each lies in its own stretch,
    /// so that no long wall is without one.
    pub openings: i32,
    /// Where beacons are lit.
    pub spacing: Spacing,
    /// What the score counts.
    pub scoring: Scoring,
    /// The most oil that the lantern holds.
    pub capacity: u32,
    /// The oil at the start and at each beacon.
    pub refill: Refill,
    /// The oil in each flask that is taken.
    pub flasks: Dwindling,
    /// How many tiles a map shows, each way.
    pub map_reach: u32,
    /// The bumps into walls that cost nothing, if there is a limit. A save holds every bump, so
    /// each one after these spills a measure.
    pub free_bumps: Option<u32>,
    /// Whether it has hints to give.
    pub has_hints: bool,
}

/// How far off the beacons are, along rows and columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Spacing {
    /// One at a time, and each further than the last.
    Growing {
        /// The tiles that each adds.
        by: u32,
        /// The furthest.
        up_to: u32,
    },
    /// Three at once, one in each of these ranges: to the left, ahead and to the right, in any order.
    Fan([RangeInclusive<i32>; 3]),
}

/// What the score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// The beacons reached.
    Beacons,
    /// Points, for beacons and for gold.
    Points {
        /// A beacon is worth the square of its distance over this, so a long leg pays more for
        /// each step than a short one.
        divisor: u32,
        /// What gold is worth.
        gold: u32,
    },
}

/// The oil at the start and at each beacon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Refill {
    /// A percentage of the shortest way to the next beacon, and a reserve.
    ShareOfWay {
        /// The percentage, beginning with the one at the start.
        percent: Dwindling,
        /// Its floor, which only a near-perfect walker can live on.
        least: u32,
    },
    /// A full lantern at the start, and then these measures, whichever beacon is reached.
    Measures(Dwindling),
}

/// A series of amounts that runs down to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dwindling {
    /// The first.
    pub first: u32,
    /// How much less each is than the one before, which is at least 1.
    pub drop: u32,
}

impl Dwindling {
    /// The amount that comes after `earlier` others.
    pub fn after(self, earlier: u32) -> u32 {
        self.first.saturating_sub(earlier.saturating_mul(self.drop))
    }

    fn total(self) -> u32 {
        let count = self.first.div_ceil(self.drop);
        (0..count).map(|earlier| self.after(earlier)).sum()
    }
}

const fn plain(algorithm: Algorithm) -> Ground {
    Ground {
        land: None,
        algorithm,
        loops: 35,
        light: 9,
        burn: 1,
        things: &[],
    }
}

const FIRST: Edition = Edition {
    grounds: &[
        plain(Algorithm::Backtracker),
        plain(Algorithm::Prim),
        plain(Algorithm::Division),
        plain(Algorithm::Tunneler),
        plain(Algorithm::Dungeon),
        plain(Algorithm::Kruskal),
        plain(Algorithm::Wilson),
        plain(Algorithm::Eller),
    ],
    openings: 4,
    spacing: Spacing::Growing { by: 20, up_to: 300 },
    scoring: Scoring::Beacons,
    capacity: 1500,
    refill: Refill::ShareOfWay {
        percent: Dwindling {
            first: 200,
            drop: 12,
        },
        least: 100,
    },
    flasks: Dwindling { first: 0, drop: 1 },
    map_reach: 0,
    free_bumps: None,
    has_hints: false,
};

/// No two have generators that share a look.
const LANDS: [Ground; 5] = [
    Ground {
        land: Some(Land::Ruins),
        algorithm: Algorithm::Eller,
        loops: 90,
        light: 9,
        burn: 1,
        things: &[(Thing::Gold, 1), (Thing::Map, 2)],
    },
    Ground {
        land: Some(Land::Hedges),
        algorithm: Algorithm::Backtracker,
        loops: 70,
        light: 8,
        burn: 1,
        things: &[(Thing::Oil, 1), (Thing::Gold, 2), (Thing::Map, 1)],
    },
    Ground {
        land: Some(Land::Ice),
        algorithm: Algorithm::Prim,
        loops: 80,
        light: 9,
        burn: 2,
        things: &[(Thing::Gold, 3)],
    },
    Ground {
        land: Some(Land::Caves),
        algorithm: Algorithm::Tunneler,
        loops: 100,
        light: 4,
        burn: 1,
        things: &[(Thing::Oil, 5)],
    },
    Ground {
        land: Some(Land::Crypt),
        algorithm: Algorithm::Dungeon,
        loops: 70,
        light: 6,
        burn: 1,
        things: &[(Thing::Gold, 6)],
    },
];

const SECOND: Edition = Edition {
    grounds: &LANDS,
    openings: 8,
    spacing: Spacing::Fan([16..=24, 30..=40, 44..=58]),
    scoring: Scoring::Points {
        divisor: 100,
        gold: 3,
    },
    capacity: 120,
    refill: Refill::Measures(Dwindling { first: 92, drop: 4 }),
    flasks: Dwindling { first: 25, drop: 1 },
    map_reach: 32,
    free_bumps: Some(1000),
    has_hints: true,
};

static EDITIONS: [Edition; Edition::NEWEST as usize] = [FIRST, SECOND];

impl Edition {
    /// The version that new journeys get.
    pub const NEWEST: RulesVersion = 2;

    /// Version `rules`, which must be from 1 to [`Self::NEWEST`].
    pub fn of(rules: RulesVersion) -> &'static Self {
        &EDITIONS[rules as usize - 1]
    }

    /// All the oil that a journey can ever be given, and so the most steps in one, if there is a limit.
    pub fn most_steps(&self) -> Option<u32> {
        match self.refill {
            Refill::ShareOfWay { .. } => None,
            Refill::Measures(beacons) => {
                Some(self.capacity + beacons.total() + self.flasks.total())
            }
        }
    }
}

impl Scoring {
    /// What a beacon is worth that was lit `distance` tiles away.
    pub(super) fn beacon(self, distance: u32) -> u32 {
        match self {
            Self::Beacons => 1,
            Self::Points { divisor, .. } => (distance * distance / divisor).max(1),
        }
    }

    pub(super) fn gold(self) -> u32 {
        match self {
            Self::Beacons => 0,
            Self::Points { gold, .. } => gold,
        }
    }
}
