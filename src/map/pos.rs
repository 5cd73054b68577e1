//! Tile coordinates.

use std::{fmt, str::FromStr};

use super::Direction;

/// A tile's place, counted from 0 at the top left. It is written `X,Y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downward.
    pub y: i32,
}

impl Pos {
    /// The position in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The neighbour in `direction`.
    #[inline]
    pub const fn step(self, direction: Direction) -> Self {
        self.steps(direction, 1)
    }

    /// The position `count` steps away in `direction`.
    #[inline]
    pub const fn steps(self, direction: Direction, count: i32) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(dx * count, dy * count)
    }

    /// The position `dx` to the right and `dy` down.
    #[inline]
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The nine positions of the square that has this one at its centre.
    pub fn around(self) -> impl Iterator<Item = Self> {
        (0..9).map(move |index| self.offset(index % 3 - 1, index / 3 - 1))
    }

    /// The Manhattan distance: the steps to `other` if nothing were in the way.
    #[inline]
    pub const fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The direction that comes nearest to that of `other`, along the row if two do.
    pub const fn direction_toward(self, other: Self) -> Direction {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        match (dx.abs() >= dy.abs(), dx > 0, dy > 0) {
            (true, true, _) => Direction::East,
            (true, false, _) => Direction::West,
            (false, _, true) => Direction::South,
            (false, _, false) => Direction::North,
        }
    }

    /// The step that leads to `other`, if it is a neighbour.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.step(direction) == other)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// The text was not of the form `X,Y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected X,Y in whole numbers, such as 3,7")]
pub struct ParsePosError;

impl FromStr for Pos {
    type Err = ParsePosError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (x, y) = text.split_once(',').ok_or(ParsePosError)?;
        let number = |part: &str| part.trim().parse().map_err(|_| ParsePosError);
        Ok(Self::new(number(x)?, number(y)?))
    }
}

/// The ends of a walk along `tiles`, and the tiles where it turns.
pub(crate) fn corners(tiles: &[Pos]) -> impl Iterator<Item = Pos> {
    let step = |from: &Pos, to: &Pos| (to.x - from.x, to.y - from.y);
    let turns = tiles
        .array_windows()
        .filter(move |[a, b, c]| step(a, b) != step(b, c))
        .map(|[_, turn, _]| turn);
    tiles
        .first()
        .into_iter()
        .chain(turns)
        .chain(tiles.last())
        .copied()
}
