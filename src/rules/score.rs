//! Stars for a finished level, and the size of the next.

use super::Level;
use crate::generate::MAX_SIDE;
use crate::map::Size;

/// The largest map that the game frames whole, either way up, so that a route can be planned by eye.
const SURVEYABLE: Size = Size {
    width: 41,
    height: 23,
};

/// What a [`Rating`] was judged on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// Steps beyond par: the whole map was in view.
    Par,
    /// Steps retraced needlessly: wrong turns could not be foreseen, so they cost nothing.
    Retracing,
    /// A* showed the way.
    Assisted,
}

/// How well a level was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// From 1 to [`Rating::MOST_STARS`].
    pub stars: u8,
    /// What decided the stars.
    pub basis: Basis,
}

impl Rating {
    /// The stars for a flawless level.
    pub const MOST_STARS: u8 = 3;

    /// Judges a finished level.
    pub fn of(level: &Level) -> Self {
        if level.is_assisted() {
            return Self {
                stars: 1,
                basis: Basis::Assisted,
            };
        }
        let (size, trail, par) = (level.grid().size(), level.trail(), level.par());
        let fits_in = |frame: Size| size.width <= frame.width && size.height <= frame.height;
        let fits = fits_in(SURVEYABLE) || fits_in(SURVEYABLE.transposed());
        let (basis, wasted) = if fits && level.sight().is_none() {
            (Basis::Par, trail.steps().saturating_sub(par))
        } else {
            (Basis::Retracing, trail.retraced())
        };
        // Overshooting one corner costs two steps, and is forgiven on any map.
        let stars = match wasted.saturating_sub(2) {
            wasted if wasted <= par / 10 => 3,
            wasted if wasted <= par / 2 => 2,
            _ => 1,
        };
        Self { stars, basis }
    }
}

/// A size a little larger than `size`, with the same odd or even sides, within the limit.
pub fn next_size(size: Size) -> Size {
    let grow = |side: u32| (side + 2 * (side / 16).clamp(1, 10)).min(MAX_SIDE);
    Size::new(grow(size.width), grow(size.height))
}
