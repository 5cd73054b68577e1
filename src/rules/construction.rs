//! Getting from options to a playable level, a slice at a time.

use std::task::Poll;

use super::Level;
use crate::generate::{Generation, MapOptions, Observer};
use crate::map::{Grid, Map};
use crate::search::Search;

/// A level on its way to being playable.
pub enum Construction {
    /// The generator is at work.
    Carving(Box<Generation>),
    /// The map is made, and A* is finding its par.
    Measuring(Map, Box<Search>),
    /// The level can be played.
    Ready(Level),
}

/// Carving and measuring take about as long as each other.
const CARVING_SHARE: usize = 60;

impl Construction {
    /// Starts on the level that `options` describe.
    pub fn new(options: &MapOptions) -> Self {
        Self::Carving(Box::new(Generation::new(options)))
    }

    /// Does up to `budget` units of work.
    #[must_use]
    pub fn advance(self, budget: usize, observer: &mut impl Observer) -> Self {
        match self {
            Self::Carving(mut generation) => match generation.advance(budget, observer) {
                Poll::Pending => Self::Carving(generation),
                Poll::Ready(()) => {
                    let map = generation.into_map();
                    let search = Search::new(&map.grid, map.entrance, map.exit);
                    Self::Measuring(map, Box::new(search))
                }
            },
            Self::Measuring(map, mut search) => match search.advance(&map.grid, budget, &mut ()) {
                Poll::Pending => Self::Measuring(map, search),
                Poll::Ready(route) => {
                    let route = route.expect("every generated map is connected");
                    Self::Ready(Level::new(map, route.steps()))
                }
            },
            ready @ Self::Ready(_) => ready,
        }
    }

    /// The tiles as they are now.
    pub fn grid(&self) -> &Grid {
        match self {
            Self::Carving(generation) => generation.grid(),
            Self::Measuring(map, _) => &map.grid,
            Self::Ready(level) => level.grid(),
        }
    }

    /// A rough figure for a progress bar, which never goes down.
    pub fn percent_done(&self) -> usize {
        match self {
            Self::Carving(generation) => {
                usize::from(generation.percent_done()) * CARVING_SHARE / 100
            }
            Self::Measuring(map, search) => {
                let walkable_tiles = map.grid.size().area() / 2;
                let searched = search.expanded() / walkable_tiles.div_ceil(100 - CARVING_SHARE);
                (CARVING_SHARE + searched).min(99)
            }
            Self::Ready(_) => 100,
        }
    }
}
