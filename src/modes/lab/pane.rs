//! One search being watched.

use std::{sync::Arc, task::Poll};

use super::latest::{Act, Latest, Move, Reason};
use super::mark::{Heading, Mark};
use super::timeline::Tick;
use super::traces::{Trace, Traces};
use crate::map::{Grid, Keys, Pos};
use crate::search::{
    End, Event, Outcome, SearchMap, SearchOptions, Searcher, Solution, Strategy, Visit,
};
use crate::text::Message;

/// A search's tallies. With keys, a tile counts once for each set of keys brought to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// The tiles that have been expanded, or a walker's moves and the tiles filled.
    pub expanded: usize,
    /// The tiles that have been reached and wait to be expanded.
    pub open: usize,
}

/// A step expands one tile, and one more step gives the outcome.
#[derive(Clone)]
pub(super) struct Pane {
    pub options: SearchOptions,
    pub map: Arc<SearchMap>,
    pub start: Pos,
    pub goal: Pos,
    /// Or why this search cannot serve the map.
    pub searcher: Result<Searcher, Message>,
    pub latest: Latest,
    traces: Traces,
    pub outcome: Option<Outcome>,
}

impl Pane {
    pub fn new(options: SearchOptions, map: Arc<SearchMap>, grid: &Grid, ends: [Pos; 2]) -> Self {
        let ([start, goal], mut searcher) = (ends, Searcher::new(map.clone(), options));
        if let Ok(searcher) = &mut searcher {
            searcher.begin(start, goal, Keys::NONE);
        }
        Self {
            options,
            map,
            start,
            goal,
            searcher,
            latest: Latest::default(),
            traces: Traces::new(grid.size()),
            outcome: None,
        }
    }

    pub fn restarted(&self, grid: &Grid) -> Self {
        Self::new(
            self.options,
            self.map.clone(),
            grid,
            [self.start, self.goal],
        )
    }

    pub fn tick(&mut self, grid: &Grid) -> Tick {
        let (Ok(searcher), None) = (&mut self.searcher, &self.outcome) else {
            return Tick::Finished;
        };
        let expanded = searcher.expanded();
        let (mut step, mut chalk, mut has_new_key) = (None, 0, false);
        let mut watcher: &mut dyn FnMut(Event) = &mut |event| {
            self.latest.see(event);
            match event {
                Event::Scanned { from, to } => self.traces.scan(from, to),
                Event::Filled(pos) => self.traces.set(pos, Trace::Filled),
                Event::Moved { from, to } => step = Some((from, to)),
                Event::Marked { marks, .. } => chalk = marks,
                Event::PickedUp(_) => has_new_key = true,
                Event::Closed(_) | Event::Opened { .. } | Event::Met { .. } => {}
            }
        };
        if let Poll::Ready(outcome) = searcher.advance(1, &mut watcher) {
            self.outcome = Some(outcome);
            return Tick::Finished;
        }
        let has_stepped = searcher.expanded() > expanded;
        if let Some((from, to)) = step {
            let reason = self.reason_for_move(grid, from, to, chalk);
            self.latest.begin(Act::Moved(Move { from, to, reason }));
            self.traces.walk(Move { from, to, reason });
        }
        if has_new_key {
            self.latest.picked_up_key = true;
            self.traces.rub_out();
        }
        if has_stepped {
            Tick::Stepped
        } else {
            Tick::Busy
        }
    }

    /// Whether it can go unwatched, since all that it draws can be read from the searcher.
    pub fn can_skip(&self) -> bool {
        self.is_over() || !self.is_on_foot() && self.options.strategy != Strategy::JumpPoint
    }

    /// Takes up to `steps` steps, and says how many there were. [`Self::latest`] is stale until the next.
    pub fn skip(&mut self, steps: usize) -> usize {
        self.searcher.as_mut().map_or(0, |it| it.skip(steps))
    }

    /// `chalk` is the number of marks that the passage now has.
    fn reason_for_move(&self, grid: &Grid, from: Pos, to: Pos, chalk: u8) -> Reason {
        let before = self
            .latest
            .last_move()
            .filter(|_| !self.latest.picked_up_key);
        let had_wall = before.is_some_and(|step| step.reason != Reason::SeekingWall);
        let is_in_the_open = || !self.map.features().has_cells && grid.ways_from(from).len() == 4;
        match chalk {
            0 if !had_wall && is_in_the_open() => Reason::SeekingWall,
            0 if before.is_some_and(|step| step.from == to) => Reason::DeadEnd,
            0 => Reason::AlongWall,
            1 => Reason::Unmarked,
            _ if self.visit(from).and_then(|visit| visit.parent) == Some(to) => Reason::Retreat,
            _ => Reason::OutOfLoop,
        }
    }

    /// Whether it has given its outcome, or has refused the map.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some() || self.searcher.is_err()
    }

    /// Whether it is a person in the maze, with no frontier.
    pub fn is_on_foot(&self) -> bool {
        self.options.strategy.frontier().is_none()
    }

    pub fn counts(&self) -> Counts {
        let open = |it: &Searcher| it.frontier_len(End::Start) + it.frontier_len(End::Goal);
        Counts {
            expanded: self.searcher.as_ref().map_or(0, Searcher::expanded),
            open: self.searcher.as_ref().map_or(0, open),
        }
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.outcome.as_ref()?.solution()
    }

    /// The tile that this step is about.
    pub fn current(&self) -> Option<Pos> {
        self.latest.pos().filter(|_| !self.is_over())
    }

    /// Whether this step took the goal from the frontier, which ends a search that has only one.
    pub fn has_taken_goal(&self) -> bool {
        self.options.strategy != Strategy::Bidirectional && self.latest.pos() == Some(self.goal)
    }

    fn visits(&self, pos: Pos) -> impl Iterator<Item = Visit> {
        self.searcher.iter().flat_map(move |it| it.visits(pos))
    }

    /// The visit to `pos` with the most keys. Where two frontiers overlap, it is the one that has been expanded.
    pub fn visit(&self, pos: Pos) -> Option<Visit> {
        self.visits(pos)
            .max_by_key(|visit| (visit.keys.iter().count(), visit.is_closed))
    }

    pub fn times_expanded(&self, pos: Pos) -> usize {
        self.visits(pos).filter(|visit| visit.is_closed).count()
    }

    /// The tile that the arrow on `pos` points to.
    pub fn arrow_from(&self, pos: Pos) -> Option<Pos> {
        match self.traces.get(pos) {
            Trace::Left(dx, dy) => Some(pos.offset(dx.into(), dy.into())),
            _ => self
                .visit(pos)
                .and_then(|visit| visit.bend.or(visit.parent)),
        }
    }

    pub fn mark(&self, pos: Pos) -> Option<Mark> {
        if self.current() == Some(pos) {
            return Some(Mark::Current);
        }
        if matches!(self.outcome, Some(Outcome::NoRoute { nearest }) if nearest == Some(pos)) {
            return Some(Mark::Nearest);
        }
        if let Some(visit) = self.visit(pos).filter(|_| !self.is_on_foot()) {
            let arrow = visit
                .bend
                .or(visit.parent)
                .map(|to| Heading::between(pos, to));
            return Some(match (visit.is_closed, visit.from) {
                (false, _) => Mark::Open(arrow),
                (true, End::Start) if visit.keys != Keys::NONE && self.times_expanded(pos) > 1 => {
                    Mark::ClosedAgain
                }
                (true, End::Start) => Mark::Closed(arrow),
                (true, End::Goal) => Mark::ClosedFromGoal(arrow),
            });
        }
        Some(match self.traces.get(pos) {
            Trace::Nothing => return None,
            Trace::Scanned => Mark::Scanned,
            Trace::Filled => Mark::Filled,
            Trace::Left(dx, dy) => {
                Mark::Walk(pos.direction_toward(pos.offset(dx.into(), dy.into())))
            }
            Trace::MarkedOnce => Mark::MarkedOnce,
            Trace::MarkedTwice => Mark::MarkedTwice,
        })
    }
}
