//! Lengths and costs, in fixed point, so that a search gives the same answer on every machine.

use std::{fmt, iter::Sum, ops::Add};

use serde::{Serialize, Serializer};

use crate::{map::Pos, text::Argument};

/// With this many, √2 rounds by only 1e-11.
const FRACTION_BITS: u32 = 30;

/// What a route or a step costs. A straight step onto plain ground is [`Cost::ONE`].
///
/// It displays with up to two decimals, or as many as are asked for. A search
/// counts up to 8 thousand million.
///
/// ```
/// use clew::search::Cost;
///
/// let cost = Cost::from(2) + Cost::DIAGONAL;
/// assert_eq!(format!("{cost} {cost:.4} {}", Cost::from(7)), "3.41 3.4142 7");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(super) u64);

impl Cost {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// A straight step.
    pub const ONE: Self = Self(1 << FRACTION_BITS);
    /// A diagonal step: √2, rounded up, so that a straight line never seems longer than a walk.
    pub const DIAGONAL: Self = Self((2_u64 << (2 * FRACTION_BITS)).isqrt() + 1);

    /// The length of the straight line between the middles of two tiles of a map, rounded down.
    pub fn of_line(from: Pos, to: Pos) -> Self {
        let [dx, dy] = [from.x.abs_diff(to.x), from.y.abs_diff(to.y)].map(u128::from);
        Self(((dx * dx + dy * dy) << (2 * FRACTION_BITS)).isqrt() as u64)
    }

    /// This, `count` times over.
    #[inline]
    #[must_use]
    pub const fn times(self, count: u32) -> Self {
        Self(self.0.saturating_mul(count as u64))
    }

    /// The whole part.
    pub const fn floor(self) -> u64 {
        self.0 >> FRACTION_BITS
    }

    /// The nearest float.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::ONE.0 as f64
    }

    /// This times 10 to the power of `decimals`, to the nearest whole number.
    fn scaled(self, decimals: u32) -> u64 {
        let scaled = u128::from(self.0) * u128::from(10_u64.pow(decimals));
        ((scaled + u128::from(Self::ONE.0 / 2)) >> FRACTION_BITS) as u64
    }
}

impl From<u32> for Cost {
    #[inline]
    fn from(whole: u32) -> Self {
        Self(u64::from(whole) << FRACTION_BITS)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}

/// More decimals than this would show the rounding.
const TRUE_DECIMALS: u32 = 8;

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(2).min(TRUE_DECIMALS as usize);
        let (scaled, one) = (self.scaled(decimals as u32), 10_u64.pow(decimals as u32));
        let digits = format!("{}.{:0decimals$}", scaled / one, scaled % one);
        let digits = match f.precision() {
            Some(1..) => &digits,
            _ => digits.trim_end_matches('0').trim_end_matches('.'),
        };
        f.pad_integral(true, "", digits)
    }
}

/// A whole cost is an integer, and any other a float of eight decimals.
impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(Self::ONE.0) {
            return serializer.serialize_u64(self.floor());
        }
        let one = 10_u32.pow(TRUE_DECIMALS);
        serializer.serialize_f64(self.scaled(TRUE_DECIMALS) as f64 / f64::from(one))
    }
}

impl From<Cost> for Argument {
    fn from(cost: Cost) -> Self {
        Self::Text(cost.to_string())
    }
}

/// What a search thinks of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Costs {
    /// The cost from the start, by the best way found so far.
    pub g: Cost,
    /// The estimate of the cost that is left, before any weight. It is 0 in a search that makes none.
    pub h: Cost,
    /// The rank. A heap gives up the tile with the lowest next. In a queue or a stack it is just `g`.
    pub f: Cost,
}
