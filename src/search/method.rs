//! Any algorithm, with the memory that it needs.

use super::{
    Cost, End, SearchMap, SearchOptions, Strategy, Watcher,
    methods::{
        Progress, both_ends::BothEnds, fill::Filling, jump::Jumping, spread, theta, tremaux,
        walker::Walker, wall,
    },
    visits::State,
    wave::Wave,
};
use crate::map::Slot;

#[derive(Clone, Debug)]
pub(super) struct Method {
    /// The search from the start. A walker uses only its visits.
    pub wave: Wave,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Spread,
    Jump(Jumping),
    Theta,
    BothEnds(Box<BothEnds>),
    Wall(Walker),
    Tremaux(Walker),
    Fill(Filling, Walker),
}

impl Method {
    pub fn new(map: &SearchMap, options: SearchOptions) -> Self {
        use Strategy::*;
        let kind = match options.strategy {
            AStar | BreadthFirst | Greedy | Weighted | Dijkstra | DepthFirst => Kind::Spread,
            JumpPoint => Kind::Jump(Jumping::default()),
            Theta => Kind::Theta,
            Bidirectional => Kind::BothEnds(Box::new(BothEnds::new(map, options))),
            Wall => Kind::Wall(Walker::default()),
            Tremaux => Kind::Tremaux(Walker::default()),
            Fill => Kind::Fill(Filling::default(), Walker::default()),
        };
        let wave = Wave::new(map, options, End::Start);
        Self { wave, kind }
    }

    /// The half of the search that spreads from `end`, if there is one.
    pub fn wave_from(&self, end: End) -> Option<&Wave> {
        match (end, &self.kind) {
            (End::Start, _) => Some(&self.wave),
            (End::Goal, Kind::BothEnds(both)) => Some(&both.back),
            (End::Goal, _) => None,
        }
    }

    pub fn clear(&mut self) {
        self.wave.clear();
        if let Kind::BothEnds(both) = &mut self.kind {
            both.back.clear();
        }
    }

    /// Begins a search between two open slots. It must be clear.
    pub fn begin(&mut self, map: &SearchMap, start: State, goal: Slot) {
        let wave = &mut self.wave;
        match &mut self.kind {
            Kind::Spread | Kind::Theta => wave.begin(map, start, goal),
            Kind::Jump(jumping) => jumping.begin(wave, map, start.slot(), goal),
            Kind::BothEnds(both) => {
                wave.begin(map, start, goal);
                both.begin(map, start, goal);
            }
            Kind::Wall(walker) | Kind::Tremaux(walker) => {
                *walker = Walker::new(map, &mut wave.visits, start, goal);
            }
            Kind::Fill(filling, walker) => {
                *filling = Filling::new(map, [start.slot(), goal]);
                *walker = Walker::new(map, &mut wave.visits, start, goal);
            }
        }
    }

    /// Does one unit of work.
    #[inline(always)]
    pub fn step(&mut self, map: &SearchMap, watcher: &mut impl Watcher) -> Progress {
        let wave = &mut self.wave;
        match &mut self.kind {
            Kind::Spread => spread::step(wave, map, watcher),
            Kind::Jump(jumping) => jumping.step(wave, map, watcher),
            Kind::Theta => theta::step(wave, map, watcher),
            Kind::BothEnds(both) => both.step(wave, map, watcher),
            Kind::Wall(walker) | Kind::Tremaux(walker) | Kind::Fill(_, walker)
                if walker.is_at_goal() =>
            {
                Progress::Found(walker.at, None)
            }
            Kind::Wall(walker) => wall::step(walker, map, &mut wave.visits, watcher),
            Kind::Tremaux(walker) => tremaux::step(walker, map, &mut wave.visits, &[], watcher),
            Kind::Fill(filling, walker) => filling.step(map, watcher).unwrap_or_else(|| {
                tremaux::step(walker, map, &mut wave.visits, &filling.filled, watcher)
            }),
        }
    }

    /// The `g` of a state that was reached from `end`.
    pub fn g(&self, end: End, state: State) -> Cost {
        let g = |wave: &Wave| wave.visits.standing(state).g();
        self.wave_from(end).map_or(Cost::ZERO, g)
    }

    /// The parent of a state that was reached from `end`.
    pub fn parent(&self, end: End, state: State) -> Option<State> {
        self.wave_from(end)?.visits.parent(state)
    }
}
