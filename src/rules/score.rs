//! Stars for a finished level, and the size of the next.

use std::cmp::Reverse;

use super::Level;
use super::hindsight::{explorer_cost, needless_cost};
use crate::generate::MAX_SIDE;
use crate::map::Size;

/// The largest map that the game frames whole, either way up, so that a route can be planned by eye.
const SURVEYABLE: Size = Size {
    width: 41,
    height: 23,
};

/// What a [`Rating`] was judged on. On terrain, each step counts as much as it costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// Steps beyond par: the whole map was in view.
    Par,
    /// Steps retraced needlessly: wrong turns could not be foreseen, so they cost nothing.
    Retracing,
    /// Steps beyond those of a good explorer, who takes this many in the same fog.
    Explorer(u32),
    /// This many steps through fog that showed nothing new, and led to nothing that did.
    Needless(u32),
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
    /// How many fewer wasted steps would have earned another star. It is 0 if none would.
    pub to_next_star: u32,
}

impl Rating {
    /// The stars for a flawless level.
    pub const MOST_STARS: u8 = 3;

    const ASSISTED: Self = Self {
        stars: 1,
        basis: Basis::Assisted,
        to_next_star: 0,
    };

    /// Judges a finished level by version 1 of the rules, in which a wrong turn on a large map is free.
    pub fn of(level: &Level) -> Self {
        let (size, trail, par) = (level.grid().size(), level.trail(), level.par());
        let fits_in = |frame: Size| size.width <= frame.width && size.height <= frame.height;
        let fits = fits_in(SURVEYABLE) || fits_in(SURVEYABLE.transposed());
        match level.sight() {
            _ if level.is_assisted() => Self::ASSISTED,
            None if fits => Self::against(Basis::Par, par, level.spent().saturating_sub(par)),
            _ => Self::against(Basis::Retracing, par, trail.retraced()),
        }
    }

    /// Judges a finished level against the best that could be done with what its player could see.
    pub fn by_what_was_seen(level: &Level) -> Self {
        let (spent, par) = (level.spent(), level.par());
        if level.is_assisted() {
            return Self::ASSISTED;
        } else if level.sight().is_none() {
            return Self::against(Basis::Par, par, spent.saturating_sub(par));
        }
        let (explorer, needless) = (explorer_cost(level, spent), needless_cost(level));
        // A lucky wanderer can beat the explorer, and a tidy one can search the wrong half of the maze.
        let by_care = Self::against(Basis::Needless(needless), par, needless);
        let by_aim = Self::against(
            Basis::Explorer(explorer),
            explorer,
            spent.saturating_sub(explorer),
        );
        std::cmp::min_by_key(by_care, by_aim, |it| (it.stars, Reverse(it.to_next_star)))
    }

    fn against(basis: Basis, mark: u32, wasted: u32) -> Self {
        // Overshooting one corner costs two steps, and is forgiven on any map.
        let [for_three, for_two] = [mark / 10 + 2, mark / 2 + 2];
        let (stars, to_next_star) = match wasted {
            _ if wasted <= for_three => (3, 0),
            _ if wasted <= for_two => (2, wasted - for_three),
            _ => (1, wasted - for_two),
        };
        Self {
            stars,
            basis,
            to_next_star,
        }
    }
}

/// A size a little larger than `size`, with the same odd or even sides, within the limit.
pub fn next_size(size: Size) -> Size {
    let grow = |side: u32| (side + 2 * (side / 16).clamp(1, 10)).min(MAX_SIDE);
    Size::new(grow(size.width), grow(size.height))
}
