//! What sets one search with a frontier apart from another: how it ranks a tile, and when it changes a parent.

use super::open_set::TieBreak;
use crate::search::{Cost, Costs, Features, Heuristic, SearchOptions, Strategy, Ties, Weight};

/// Which offers a state that is already open takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Retake {
    Never,
    IfCheaper,
    /// Also one that is as cheap and would be expanded next. That is what [`TwoStacks`](crate::search::TwoStacks) does.
    IfCheaperOrNext,
    Always,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Ranking {
    pub heuristic: Heuristic,
    weight: Weight,
    counts_g: bool,
    pub tie_break: TieBreak,
    pub retake: Retake,
}

impl Ranking {
    pub fn new(options: &SearchOptions, map: Features) -> Self {
        let (tie_break, retake) = match (options.strategy, options.ties) {
            // The game's own A* runs on two stacks. With the same order, the Lab shows just what it does.
            _ if options.is_unit_a_star(map) && !map.has_cells => {
                (TieBreak::Newest, Retake::IfCheaperOrNext)
            }
            (Strategy::BreadthFirst, _) => (TieBreak::Oldest, Retake::Never),
            (Strategy::DepthFirst, _) => (TieBreak::Newest, Retake::Always),
            (Strategy::Greedy, Ties::TowardGoal) => (TieBreak::Newest, Retake::Never),
            (Strategy::Greedy, Ties::OldestFirst) => (TieBreak::Oldest, Retake::Never),
            (_, Ties::TowardGoal) => (TieBreak::LowestH, Retake::IfCheaper),
            (_, Ties::OldestFirst) => (TieBreak::Oldest, Retake::IfCheaper),
        };
        Self {
            heuristic: options.heuristic_on(map),
            weight: options.weight_in_use(),
            counts_g: options.strategy != Strategy::Greedy,
            tie_break,
            retake,
        }
    }

    #[inline]
    pub fn costs(&self, g: Cost, h: Cost) -> Costs {
        let f = match (self.counts_g, self.weight) {
            (false, _) => h,
            (true, Weight::ONE) => g + h,
            (true, weight) => g + weight.of(h),
        };
        Costs { g, h, f }
    }
}
