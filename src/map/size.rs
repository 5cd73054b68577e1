//! Map dimensions.

use std::{fmt, str::FromStr};

use super::Pos;

/// The longest side of a map, in tiles. A browser tab has less memory to give.
pub const MAX_SIDE: u32 = if cfg!(target_arch = "wasm32") {
    4_096
} else {
    16_384
};

/// A width and height in tiles, walls included. It is written `WxH`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Size {
    /// A size of `width` columns by `height` rows.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// The same size stood on end.
    pub const fn transposed(self) -> Self {
        Self::new(self.height, self.width)
    }

    /// The number of tiles.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `pos` lies on a map of this size.
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        // A negative coordinate wraps to a huge one, so one comparison tests both ends.
        (pos.x as u32) < self.width && (pos.y as u32) < self.height
    }

    /// Whether `pos` lies on the map and off its border.
    #[inline]
    pub const fn encloses(self, pos: Pos) -> bool {
        pos.x > 0
            && pos.y > 0
            && (pos.x as u32) + 1 < self.width
            && (pos.y as u32) + 1 < self.height
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height as i32)
            .flat_map(move |y| (0..self.width as i32).map(move |x| Pos::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The text was not of the form `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected WxH in whole tiles, such as 41x29, with no side over {MAX_SIDE}")]
pub struct ParseSizeError;

impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X']).ok_or(ParseSizeError)?;
        let number = |part: &str| part.trim().parse().map_err(|_| ParseSizeError);
        Ok(Self::new(number(width)?, number(height)?))
    }
}
