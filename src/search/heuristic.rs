//! Estimates of the way that is left, and how much they count.

use std::{fmt, str::FromStr};

use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

use super::Cost;
use crate::map::Pos;

/// How a search estimates the cost from a tile to the goal. It is written as in flags and links.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    VariantArray,
    IntoStaticStr,
    EnumString,
    EnumMessage,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Heuristic {
    /// Straight steps on open ground; too high where there are diagonals
    Manhattan,
    /// Straight and diagonal steps on open ground
    Octile,
    /// The straight line
    Euclidean,
    /// The longer of the two distances, across and down
    Chebyshev,
    /// No estimate, which makes A* Dijkstra's algorithm
    Zero,
}

impl Heuristic {
    /// Every heuristic, from the highest estimate to the lowest.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The estimate between two tiles of a map.
    #[inline]
    pub fn between(self, from: Pos, to: Pos) -> Cost {
        let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let (short, long) = (dx.min(dy), dx.max(dy));
        // What each step along the longer distance adds, and each along the shorter.
        let (per_long, per_short) = match self {
            Self::Euclidean => return Cost::of_line(from, to),
            Self::Manhattan => (Cost::ONE.0, Cost::ONE.0),
            Self::Octile => (Cost::ONE.0, Cost::DIAGONAL.0 - Cost::ONE.0),
            Self::Chebyshev => (Cost::ONE.0, 0),
            Self::Zero => (0, 0),
        };
        Cost(per_long * u64::from(long) + per_short * u64::from(short))
    }
}

/// How many times the estimate counts: 0 to 100, in hundredths. It is written as a decimal, such as `1.5`.
///
/// Above 1 a search is usually quicker, and its route costs at most that many times the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight(u16);

impl Weight {
    /// The estimate as it stands.
    pub const ONE: Self = Self(100);
    /// Twice the estimate.
    pub const TWO: Self = Self(200);
    /// The heaviest.
    pub const MAX: Self = Self(10_000);

    /// The weight of this many hundredths, or [`Self::MAX`] if that is less.
    pub const fn from_hundredths(hundredths: u16) -> Self {
        if hundredths < Self::MAX.0 {
            Self(hundredths)
        } else {
            Self::MAX
        }
    }

    /// How many hundredths it is.
    pub const fn hundredths(self) -> u16 {
        self.0
    }

    /// `cost`, this many times, rounded down.
    #[inline]
    pub fn of(self, cost: Cost) -> Cost {
        let (hundreds, rest) = (Cost(cost.0 / 100), cost.0 % 100);
        hundreds.times(self.0.into()) + Cost(rest * u64::from(self.0) / 100)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.of(Cost::ONE).fmt(f)
    }
}

/// The text was not a [`Weight`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a number from 0 to 100 with at most two decimals, such as 1.5")]
pub struct ParseWeightError;

impl FromStr for Weight {
    type Err = ParseWeightError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let has_digits = !(whole.is_empty() && fraction.is_empty());
        let fraction = fraction.trim_end_matches('0');
        let weight = format!("0{whole}{fraction:0<2}").parse().ok().map(Self);
        weight
            .filter(|&weight| has_digits && fraction.len() <= 2 && weight <= Self::MAX)
            .ok_or(ParseWeightError)
    }
}
