//! Any search on any map, from its first step to its outcome.

use std::{sync::Arc, task::Poll};

use super::{
    Cost, End, Outcome, Route, SearchMap, SearchOptions, Solution, Strategy, Visit, Watcher,
    method::Method,
    methods::{Progress, jump, nearest::Nearest},
    retrace::Retrace,
    visits::State,
};
use crate::{
    map::{Keys, Pos, Slot},
    text::Message,
};

/// One kind of search on one map. It keeps its memory from one query to the next, so each costs only the tiles that
/// it looks at.
///
/// [`find`](Self::find) answers at once. [`begin`](Self::begin) and [`advance`](Self::advance) do the same a little
/// at a time, and in between the search can be looked into or cloned.
///
/// ```
/// use clew::map::{Pos, Size};
/// use clew::search::{SearchMap, SearchOptions, Searcher};
///
/// let costs = [[1, 9, 1], [1, 0, 1], [1, 1, 1]];
/// let map = SearchMap::from_fn(Size::new(3, 3), |pos| costs[pos.y as usize][pos.x as usize]);
/// let mut searcher = Searcher::new(map, SearchOptions::default())?;
/// let found = searcher.find(Pos::new(0, 0), Pos::new(2, 0)).into_solution().unwrap();
/// assert_eq!((found.route.steps(), found.cost.to_f64()), (6, 6.0));
/// # Ok::<(), clew::text::Message>(())
/// ```
#[derive(Clone, Debug)]
pub struct Searcher {
    map: Arc<SearchMap>,
    method: Method,
    phase: Phase,
    expanded: usize,
}

/// Turns slots into the tiles or cells that an outcome speaks of.
type Places<P> = fn(&Searcher, &[Slot]) -> Vec<P>;

#[derive(Clone, Debug)]
enum Phase {
    Exploring { start: State, goal: Slot },
    Retracing(Retrace),
    Flooding(Nearest),
    Found(Vec<Slot>, Cost),
    NoRoute(Option<Slot>),
    GoesRound,
}

impl Searcher {
    /// A searcher for `map`, or the reason why that search cannot serve it. A [`Strategy`] will do
    /// for `options`.
    pub fn new(
        map: impl Into<Arc<SearchMap>>,
        options: impl Into<SearchOptions>,
    ) -> Result<Self, Message> {
        let (map, options) = (map.into(), options.into());
        options.check(map.features())?;
        Ok(Self {
            method: Method::new(&map, options),
            map,
            phase: Phase::NoRoute(None),
            expanded: 0,
        })
    }

    /// The map that it searches.
    pub fn map(&self) -> &Arc<SearchMap> {
        &self.map
    }

    /// The search that it is.
    pub fn options(&self) -> SearchOptions {
        self.method.wave.options
    }

    /// Searches from one tile to another, fetching any keys that the route needs.
    pub fn find(&mut self, from: Pos, to: Pos) -> Outcome {
        self.begin(from, to, Keys::NONE);
        self.finish()
    }

    /// Forgets the last search and begins another, for someone who has `keys`. An end may be solid or off the map.
    pub fn begin(&mut self, from: Pos, to: Pos, keys: Keys) {
        self.begin_at(self.map.slot(from), self.map.slot(to), keys);
        // A goal that is off the map has no slot to aim at.
        if let Phase::Flooding(nearest) = &mut self.phase
            && !self.map.features().has_cells
        {
            nearest.aim = to;
        }
    }

    pub(super) fn begin_at(&mut self, from: Option<Slot>, to: Option<Slot>, keys: Keys) {
        self.method.clear();
        self.expanded = 0;
        let start = from.filter(|&slot| self.map.is_open(slot));
        self.phase = match (start.map(|slot| State::new(slot, keys)), to) {
            (None, _) => Phase::NoRoute(None),
            (Some(start), Some(goal)) if self.map.is_open(goal) => {
                self.method.begin(&self.map, start, goal);
                Phase::Exploring { start, goal }
            }
            (Some(start), _) => Phase::Flooding(Nearest::new(&self.map, start, to)),
        };
    }

    /// Skips the search itself, which is known to fail, and goes on to look for the nearest tile.
    pub(super) fn give_up(&mut self) {
        if let Phase::Exploring { start, goal } = self.phase {
            self.phase = Phase::Flooding(Nearest::new(&self.map, start, Some(goal)));
        }
    }

    /// Does up to `budget` units of work. A unit is at most one step that can be seen, which adds one to
    /// [`expanded`](Self::expanded). Others look for a dead end, read out the route, or look for the nearest tile.
    ///
    /// Any slicing gives the same events and outcome, and advancing a finished search gives the outcome again.
    pub fn advance(&mut self, budget: usize, watcher: &mut impl Watcher) -> Poll<Outcome> {
        let budget = self.explore(budget, watcher);
        self.conclude(budget);
        self.outcome(Self::tiles_of)
    }

    /// Takes up to `steps` steps that could be seen, unwatched, and says how many there were.
    pub fn skip(&mut self, steps: usize) -> usize {
        let before = self.expanded;
        while self.expanded - before < steps && matches!(self.phase, Phase::Exploring { .. }) {
            self.explore(steps - (self.expanded - before), &mut ());
        }
        self.expanded - before
    }

    /// Runs the search to its end, unwatched.
    pub fn finish(&mut self) -> Outcome {
        self.finish_as(Self::tiles_of)
    }

    pub(super) fn finish_as<P>(&mut self, places: Places<P>) -> Outcome<P> {
        loop {
            let budget = self.explore(usize::MAX, &mut ());
            self.conclude(budget);
            if let Poll::Ready(outcome) = self.outcome(places) {
                return outcome;
            }
        }
    }

    /// Runs the method, and returns what is left of `budget`.
    fn explore(&mut self, mut budget: usize, watcher: &mut impl Watcher) -> usize {
        while budget > 0 && matches!(self.phase, Phase::Exploring { .. }) {
            budget -= 1;
            match self.method.step(&self.map, watcher) {
                Progress::Stepped => self.expanded += 1,
                Progress::Busy => {}
                Progress::ClosedGoal(goal) => {
                    self.expanded += 1;
                    self.phase = Phase::Retracing(Retrace::new(&self.method, goal, None));
                }
                Progress::Found(out, back) => {
                    self.phase = Phase::Retracing(Retrace::new(&self.method, out, back));
                }
                Progress::GaveUp => self.give_up(),
            }
        }
        budget
    }

    /// Does the work that follows the method's.
    fn conclude(&mut self, budget: usize) {
        let (map, method, mut units) = (&*self.map, &self.method, 0..budget);
        let is_on_foot = self.options().strategy.frontier().is_none();
        let next = match &mut self.phase {
            Phase::Retracing(retrace) => units
                .any(|_| retrace.step(method))
                .then(|| Phase::Found(std::mem::take(&mut retrace.slots), retrace.cost)),
            Phase::Flooding(flood) => units.find_map(|_| match flood.step(map) {
                Poll::Pending => None,
                Poll::Ready(None) if is_on_foot => Some(Phase::GoesRound),
                Poll::Ready(nearest) => Some(Phase::NoRoute(nearest)),
            }),
            _ => None,
        };
        if let Some(next) = next {
            self.phase = next;
        }
    }

    /// The tiles of `slots`, and those that jumps between them passed over.
    fn tiles_of(&self, slots: &[Slot]) -> Vec<Pos> {
        let tiles = Vec::from_iter(slots.iter().map(|&slot| self.map.pos(slot)));
        match self.options().strategy {
            Strategy::JumpPoint => jump::tiles_between(&tiles, self.options().diagonal),
            _ => tiles,
        }
    }

    fn outcome<P>(&self, places: Places<P>) -> Poll<Outcome<P>> {
        Poll::Ready(match &self.phase {
            Phase::Exploring { .. } | Phase::Retracing(_) | Phase::Flooding(_) => {
                return Poll::Pending;
            }
            Phase::Found(slots, cost) => Outcome::Found(Solution {
                route: Route(places(self, slots)),
                cost: *cost,
                is_cheapest: self.options().finds_cheapest(self.map.features()),
            }),
            Phase::NoRoute(nearest) => Outcome::NoRoute {
                nearest: places(self, nearest.as_slice()).pop(),
            },
            Phase::GoesRound => Outcome::GoesRound,
        })
    }

    /// The steps that could be seen so far: tiles expanded, or a walker's moves and the tiles filled.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// How many tiles wait in the frontier that spreads from `end`. A tile counts once for each set of keys.
    pub fn frontier_len(&self, end: End) -> usize {
        self.method.wave_from(end).map_or(0, |wave| wave.waiting)
    }

    /// Those tiles, in the order in which they would leave if no more came. The first few cost little.
    ///
    /// Of two frontiers, the one whose first tile has the lower `g` goes next, and the start's in a tie.
    pub fn frontier(&self, end: End) -> impl Iterator<Item = Visit> {
        let wave = self.method.wave_from(end).into_iter();
        wave.flat_map(|wave| wave.frontier().map(|state| wave.visit(&self.map, state)))
    }

    /// What the search holds about `pos`: a visit for each end and set of keys with which it has been reached.
    /// A walker's are closed, and have the keys held on leaving.
    pub fn visits(&self, pos: Pos) -> impl Iterator<Item = Visit> {
        let slot = self.map.slot(pos);
        let waves = [End::Start, End::Goal].into_iter();
        let waves = waves.filter_map(move |end| self.method.wave_from(end).zip(slot));
        waves.flat_map(|(wave, slot)| {
            let states = wave.visits.at(slot);
            states.map(|state| wave.visit(&self.map, state))
        })
    }
}
