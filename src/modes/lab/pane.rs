//! One search being watched.

use std::{collections::BTreeMap, sync::Arc, task::Poll};

use super::{Mark, timeline::Tick};
use crate::{
    map::{Direction, Grid, Keys, Layer, Pos},
    search::{AnyFrontier, Costs, Observer, PlanSearch, Route, Strategy},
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

/// The latest news of a tile: its `g`, above the count of keys, the flags and the way to its parent. It is a plain
/// number because those start as zeroed memory, and 0 is a tile that has not been reached.
type Record = u32;

/// One more than the parent's direction, or than its place among a cell's ways.
const PARENT: Record = 0b00111;
const OPEN: Record = 0b01000;
const CLOSED: Record = 0b10000;
const KEYS_SHIFT: u32 = 5;
const G_SHIFT: u32 = 7;

/// What the search has reported so far.
#[derive(Clone)]
struct Notes {
    records: Layer<Record>,
    shape: Option<Arc<Maze>>,
    /// The open set. A tile may be in it with several sets of keys, which one record cannot hold.
    open: BTreeMap<(Pos, Keys), Record>,
    keys: Keys,
    /// The tile that was expanded last, and its `g`.
    current: Option<(Pos, u32)>,
    /// How many neighbours it opened.
    opened: u8,
}

impl Notes {
    fn open(&mut self, pos: Pos, record: Record) {
        let record = record | (self.keys.iter().count() as Record) << KEYS_SHIFT;
        self.open.insert((pos, self.keys), record);
        self.records.set(pos, record | OPEN);
    }
}

impl Observer for Notes {
    fn holding(&mut self, keys: Keys) {
        self.keys = keys;
    }

    fn opened(&mut self, pos: Pos, parent: Pos) {
        let g = self.current.map_or(0, |(_, g)| g + 1);
        let way_back = match &self.shape {
            Some(maze) => maze.ways_from(pos).iter().position(|&way| way == parent),
            None => pos.direction_to(parent).map(|way| way as usize),
        };
        let way_back = way_back.map_or(0, |way| way as Record + 1);
        self.open(pos, g.min(Record::MAX >> G_SHIFT) << G_SHIFT | way_back);
        self.opened += 1;
    }

    fn closed(&mut self, pos: Pos) {
        let record = self.open.remove(&(pos, self.keys)).unwrap_or_default();
        self.records.set(pos, record | CLOSED);
        (self.current, self.opened) = (Some((pos, record >> G_SHIFT)), 0);
    }
}

/// A step expands one tile, and one more step gives the answer.
#[derive(Clone)]
pub(super) struct Pane {
    pub strategy: Strategy,
    start: Pos,
    pub goal: Pos,
    search: PlanSearch<AnyFrontier, AnyFrontier>,
    notes: Notes,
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
        let mut notes = Notes {
            records: Layer::new(grid.size()),
            shape: shape.cloned(),
            open: BTreeMap::new(),
            keys: Keys::NONE,
            current: None,
            opened: 0,
        };
        notes.open(start, 0);
        Self {
            strategy,
            start,
            goal,
            search: PlanSearch::by(strategy, grid, shape, start, goal),
            notes,
            answer: Poll::Pending,
        }
    }

    pub fn restarted(&self, grid: &Grid) -> Self {
        Self::new(
            self.strategy,
            grid,
            self.notes.shape.as_ref(),
            self.start,
            self.goal,
        )
    }

    pub fn tick(&mut self, grid: &Grid) -> Tick {
        let expanded = self.search.expanded();
        if self.answer.is_pending() {
            self.answer = self.search.advance(grid, 1, &mut self.notes);
        }
        if self.answer.is_ready() {
            Tick::Finished
        } else if self.search.expanded() > expanded {
            Tick::Stepped
        } else {
            Tick::Busy
        }
    }

    pub fn counts(&self) -> Counts {
        Counts {
            expanded: self.search.expanded(),
            open: self.notes.open.len(),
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
        let (pos, _) = self.notes.current?;
        self.answer.is_pending().then_some(pos)
    }

    /// How many neighbours of the current tile were opened.
    pub fn newly_opened(&self) -> u8 {
        self.notes.opened
    }

    /// The tile that the search came to `pos` from.
    pub fn parent(&self, pos: Pos) -> Option<Pos> {
        let way = (self.notes.records.get(pos) & PARENT).checked_sub(1)? as usize;
        match &self.notes.shape {
            Some(maze) => maze.ways_from(pos).get(way).copied(),
            None => Some(pos.step(Direction::ALL[way])),
        }
    }

    pub fn mark(&self, pos: Pos) -> Option<Mark> {
        let record = self.notes.records.get(pos);
        let parent = self.parent(pos).map(|parent| pos.direction_toward(parent));
        if self.current() == Some(pos) {
            Some(Mark::Current)
        } else if record & CLOSED != 0 {
            Some(Mark::Closed(parent))
        } else {
            (record & OPEN != 0).then_some(Mark::Open(parent))
        }
    }

    /// How many keys the search held when it last came to `pos`.
    pub fn keys_at(&self, pos: Pos) -> u32 {
        self.notes.records.get(pos) >> KEYS_SHIFT & 0b11
    }

    pub fn costs(&self, pos: Pos) -> Option<Costs> {
        let record = self.notes.records.get(pos);
        (record != 0).then(|| {
            self.strategy
                .rank(record >> G_SHIFT, self.search.estimate(pos, self.goal))
        })
    }
}
