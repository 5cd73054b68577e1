//! The cost of the cheapest route in eight directions, by which a search that promises nothing is judged.

use std::task::{Poll, ready};

use super::pane::Pane;
use crate::map::Keys;
use crate::search::{Cost, Event, SearchOptions, Searcher};

#[derive(Default)]
pub(super) enum Yardstick {
    #[default]
    Due,
    Searching(Box<Searcher>),
    Known(Option<Cost>),
}

impl Yardstick {
    /// Works toward the cost, if any of `panes` will need it. Par serves for four directions.
    pub fn measure(&mut self, panes: &[Pane], budget: usize) -> Poll<()> {
        let needs_it = |pane: &&Pane| {
            pane.options.diagonal && !pane.options.finds_cheapest(pane.map.features())
        };
        if let Self::Due = self
            && let Some(pane) = panes.iter().find(needs_it)
            && let Ok(mut searcher) =
                Searcher::new(pane.map.clone(), SearchOptions::default().with_diagonals())
        {
            searcher.begin(pane.start, pane.goal, Keys::NONE);
            *self = Self::Searching(Box::new(searcher));
        }
        if let Self::Searching(searcher) = self {
            // The panes' type of watcher, so that the search is compiled once.
            let mut watcher: &mut dyn FnMut(Event) = &mut |_| {};
            let outcome = ready!(searcher.advance(budget, &mut watcher));
            *self = Self::Known(outcome.solution().map(|found| found.cost));
        }
        Poll::Ready(())
    }

    pub fn cost(&self) -> Option<Cost> {
        match *self {
            Self::Known(cost) => cost,
            Self::Due | Self::Searching(_) => None,
        }
    }
}
