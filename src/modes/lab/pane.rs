//! One search being watched.

use std::{sync::Arc, task::Poll};

use super::{Mark, timeline::Tick};
use crate::{
    map::{Grid, Keys, Pos},
    search::{Costs, End, Event, Route, SearchMap, Searcher, Strategy, Visit},
    shape::Maze,
};

/// A search's tallies. With keys, a tile counts once for each set of keys brought to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// The tiles that have been expanded.
    pub expanded: usize,
    /// The tiles that have been reached and wait to be expanded.
    pub open: usize,
}

/// A step expands one tile, and one more step gives the answer.
#[derive(Clone)]
pub(super) struct Pane {
    pub strategy: Strategy,
    start: Pos,
    pub goal: Pos,
    shape: Option<Arc<Maze>>,
    /// There is none if the strategy cannot serve the map.
    searcher: Option<Searcher>,
    /// The tile that was expanded last, and how many neighbours it opened.
    current: Option<(Pos, u8)>,
    pub answer: Poll<Option<Route>>,
}

impl Pane {
    pub fn new(
        strategy: Strategy,
        grid: &Grid,
        shape: Option<&Arc<Maze>>,
        start: Pos,
        goal: Pos,
    ) -> Self {
        let mut searcher = Searcher::new(SearchMap::of_plan(grid, shape), strategy).ok();
        if let Some(searcher) = &mut searcher {
            searcher.begin(start, goal, Keys::NONE);
        }
        Self {
            strategy,
            start,
            goal,
            shape: shape.cloned(),
            searcher,
            current: None,
            answer: Poll::Pending,
        }
    }

    pub fn restarted(&self, grid: &Grid) -> Self {
        Self::new(
            self.strategy,
            grid,
            self.shape.as_ref(),
            self.start,
            self.goal,
        )
    }

    pub fn tick(&mut self, _: &Grid) -> Tick {
        let expanded = self.counts().expanded;
        let mut watcher: &mut dyn FnMut(Event) = &mut |event| match (event, &mut self.current) {
            (Event::Closed(Visit { pos, .. }), current)
            | (Event::Moved { to: pos, .. } | Event::Filled(pos), current) => {
                *current = Some((pos, 0));
            }
            (Event::Opened { .. }, Some((_, opened))) => *opened = opened.saturating_add(1),
            _ => {}
        };
        if self.answer.is_pending() {
            self.answer = self.searcher.as_mut().map_or(Poll::Ready(None), |it| {
                let outcome = it.advance(1, &mut watcher);
                outcome.map(|outcome| Some(outcome.into_solution()?.route))
            });
        }
        if self.answer.is_ready() {
            Tick::Finished
        } else if self.counts().expanded > expanded {
            Tick::Stepped
        } else {
            Tick::Busy
        }
    }

    pub fn counts(&self) -> Counts {
        let open = |it: &Searcher| it.frontier_len(End::Start) + it.frontier_len(End::Goal);
        Counts {
            expanded: self.searcher.as_ref().map_or(0, Searcher::expanded),
            open: self.searcher.as_ref().map_or(0, open),
        }
    }

    pub fn route(&self) -> Option<&Route> {
        match &self.answer {
            Poll::Ready(route) => route.as_ref(),
            Poll::Pending => None,
        }
    }

    /// The tile that this step expanded.
    pub fn current(&self) -> Option<Pos> {
        let (pos, _) = self.current?;
        self.answer.is_pending().then_some(pos)
    }

    /// How many neighbours of the current tile were opened.
    pub fn newly_opened(&self) -> u8 {
        self.current.map_or(0, |(_, opened)| opened)
    }

    /// The visit to `pos` with the most keys.
    fn visit(&self, pos: Pos) -> Option<Visit> {
        self.searcher.as_ref()?.visits(pos).last()
    }

    /// The tile that the search came to `pos` from.
    pub fn parent(&self, pos: Pos) -> Option<Pos> {
        self.visit(pos)?.parent
    }

    pub fn mark(&self, pos: Pos) -> Option<Mark> {
        if self.current() == Some(pos) {
            return Some(Mark::Current);
        }
        let visit = self.visit(pos)?;
        let parent = visit.parent.map(|parent| pos.direction_toward(parent));
        Some(match visit.is_closed {
            true => Mark::Closed(parent),
            false => Mark::Open(parent),
        })
    }

    /// How many keys the search held when it last came to `pos`.
    pub fn keys_at(&self, pos: Pos) -> u32 {
        let count = |visit: Visit| visit.keys.iter().count() as u32;
        self.visit(pos).map_or(0, count)
    }

    pub fn costs(&self, pos: Pos) -> Option<Costs> {
        Some(self.visit(pos)?.costs)
    }
}
