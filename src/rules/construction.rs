//! Getting from options to a playable level, a slice at a time.

use std::task::Poll;

use super::Level;
use crate::generate::{AnyGeneration, MapOptions, Observer};
use crate::map::Grid;
use crate::search::PlanSearch;

/// A level on its way to being playable.
pub enum Construction {
    /// The generator is at work.
    Carving(AnyGeneration),
    /// The map is made, and A* is finding its par.
    Measuring(Level, Box<PlanSearch>),
    /// The level can be played.
    Ready(Level),
}

/// Carving and measuring take about as long as each other.
const CARVING_SHARE: usize = 60;

impl Construction {
    /// Starts on the level that `options` describe.
    pub fn new(options: &MapOptions) -> Self {
        Self::Carving(AnyGeneration::new(options))
    }

    /// Does up to `budget` units of work.
    #[must_use]
    pub fn advance(self, budget: usize, observer: &mut impl Observer) -> Self {
        match self {
            Self::Carving(mut generation) => match generation.advance(budget, observer) {
                Poll::Pending => Self::Carving(generation),
                Poll::Ready(()) => {
                    let (map, cells) = generation.finish();
                    let level = Level::new(map, 0).on(cells);
                    let search = level.search_through().into();
                    Self::Measuring(level, search)
                }
            },
            Self::Measuring(mut level, mut search) => {
                match search.advance(level.grid(), budget, &mut ()) {
                    Poll::Pending => Self::Measuring(level, search),
                    Poll::Ready(route) => {
                        level.set_par(route.expect("every generated map is connected").steps());
                        Self::Ready(level)
                    }
                }
            }
            ready @ Self::Ready(_) => ready,
        }
    }

    /// The tiles as they are now.
    pub fn grid(&self) -> &Grid {
        match self {
            Self::Carving(generation) => generation.grid(),
            Self::Measuring(level, _) | Self::Ready(level) => level.grid(),
        }
    }

    /// A rough figure for a progress bar, which never goes down.
    pub fn percent_done(&self) -> usize {
        match self {
            Self::Carving(generation) => {
                usize::from(generation.percent_done()) * CARVING_SHARE / 100
            }
            Self::Measuring(level, search) => {
                let walkable_tiles = level.grid().size().area() / 2;
                let searched = search.expanded() / walkable_tiles.div_ceil(100 - CARVING_SHARE);
                (CARVING_SHARE + searched).min(99)
            }
            Self::Ready(_) => 100,
        }
    }
}
