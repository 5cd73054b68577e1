//! A search spreading from one end. Every method with a frontier is this, and a way of choosing what to offer it.

mod heap;
mod open_set;
mod ranking;

use std::collections::BTreeSet;

use super::{
    Cost, Costs, End, Event, SearchMap, SearchOptions, Strategy, Visit, Watcher,
    event::show,
    line::bend,
    search_map::Spot,
    visits::{Standing, State, Visits},
};
use crate::{map::Slot, shape::Sides};
use open_set::OpenSet;
use ranking::{Ranking, Retake};

#[derive(Clone, Debug)]
pub(super) struct Wave {
    pub visits: Visits,
    pub options: SearchOptions,
    pub target: Spot,
    /// How many states are open.
    pub waiting: usize,
    from: End,
    ranking: Ranking,
    open: OpenSet,
    /// The state that is being expanded.
    current: State,
}

impl Wave {
    pub fn new(map: &SearchMap, options: SearchOptions, from: End) -> Self {
        let ranking = Ranking::new(&options, map.features());
        Self {
            visits: Visits::new(map.slots()),
            options,
            target: Spot::default(),
            waiting: 0,
            from,
            ranking,
            open: OpenSet::new(ranking.is_newest_first),
            current: State::default(),
        }
    }

    /// Forgets the last search, and keeps its memory.
    pub fn clear(&mut self) {
        self.visits.clear();
        self.open.clear();
        self.waiting = 0;
    }

    /// Opens the first state of a wave that is clear.
    pub fn begin(&mut self, map: &SearchMap, first: State, target: Slot) {
        self.target = map.spot(target);
        self.offer(map, first, Cost::ZERO, first, &mut ());
    }

    /// Takes the next state from the frontier, and gives it with its `g`.
    #[inline(always)]
    pub fn close_next(
        &mut self,
        map: &SearchMap,
        watcher: &mut impl Watcher,
    ) -> Option<(State, Cost)> {
        loop {
            let state = self.open.pop()?;
            let standing = self.visits.close(state);
            if !standing.is_closed() {
                (self.current, self.waiting) = (state, self.waiting - 1);
                show(watcher, || Event::Closed(self.visit(map, state)));
                return Some((state, standing.g()));
            }
        }
    }

    /// Those of the `ways` from `state` that lead to one which may take an offer, if its own `g` is this.
    ///
    /// Which neighbours will is as good as random, so this asks them all without a branch.
    #[inline(always)]
    pub fn worth_offering(&self, map: &SearchMap, state: State, g: Cost, ways: Sides) -> Sides {
        let Some(stride) = map.stride() else {
            return ways;
        };
        let bars = [
            self.ranking.bar(g + Cost::ONE),
            self.ranking.bar(g + Cost::DIAGONAL),
        ];
        self.visits.below(state, stride, ways, bars)
    }

    /// Offers a way to `state` that costs `g`, and returns whether it was taken.
    #[inline(always)]
    pub fn offer(
        &mut self,
        map: &SearchMap,
        state: State,
        g: Cost,
        parent: State,
        watcher: &mut impl Watcher,
    ) -> bool {
        let old = self.visits.standing(state);
        let is_taken = match self.ranking.retake {
            Retake::IfCheaper => old < Standing::open(g),
            _ => self.takes_unusually(map, state, g),
        };
        if is_taken {
            self.visits.open(state, g, parent);
            self.open
                .push(state, self.ranking.rank(g, self.estimate(map, state)));
            self.waiting += usize::from(!old.is_reached());
            show(watcher, || Event::Opened {
                visit: self.visit(map, state),
                old_g: old.is_reached().then(|| old.g()),
            });
        }
        is_taken
    }

    /// Whether a search that goes by more than what is cheaper takes a way to `state` that costs `g`.
    fn takes_unusually(&self, map: &SearchMap, state: State, g: Cost) -> bool {
        let old = self.visits.standing(state);
        if self.ranking.retake == Retake::IfCheaperOrNext && old == Standing::open(g) {
            return self.costs(map, state).f == self.costs(map, self.current).f;
        }
        old < self.ranking.bar(g)
    }

    #[inline(always)]
    fn estimate(&self, map: &SearchMap, state: State) -> Cost {
        map.estimate(self.ranking.heuristic, map.spot(state.slot()), self.target)
    }

    /// Those of a state that has been reached.
    fn costs(&self, map: &SearchMap, state: State) -> Costs {
        let (g, h) = (self.visits.standing(state).g(), self.estimate(map, state));
        Costs {
            g,
            h,
            f: self.ranking.f(g, h),
        }
    }

    /// What is held about a state that has been reached.
    pub fn visit(&self, map: &SearchMap, state: State) -> Visit {
        let (standing, pos) = (self.visits.standing(state), map.pos(state.slot()));
        let parent = self.visits.parent(state).map(|it| map.pos(it.slot()));
        let jumped_from = parent.filter(|_| self.options.strategy == Strategy::JumpPoint);
        Visit {
            pos,
            keys: state.keys(),
            from: self.from,
            parent,
            bend: jumped_from.and_then(|parent| bend(parent, pos, self.options.diagonal)),
            costs: self.costs(map, state),
            is_closed: standing.is_closed(),
        }
    }

    /// The `g` of the state that will be closed next.
    pub fn next_g(&mut self) -> Option<Cost> {
        loop {
            let standing = self.visits.standing(self.open.peek()?);
            if !standing.is_closed() {
                return Some(standing.g());
            }
            self.open.pop();
        }
    }

    /// The open states, in the order in which they would leave.
    pub fn frontier(&self) -> impl Iterator<Item = State> {
        let mut listed = BTreeSet::new();
        let is_live =
            move |&state: &State| !self.visits.standing(state).is_closed() && listed.insert(state);
        self.open.in_order().filter(is_live).take(self.waiting)
    }
}
