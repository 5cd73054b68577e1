//! What sets one search with a frontier apart from another: how it ranks a tile, and when it changes a parent.

use super::open_set::Rank;
use crate::search::{
    Cost, Features, Heuristic, SearchOptions, Strategy, Ties, Weight, visits::Standing,
};

/// Which offers a state that is already open takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Retake {
    Never,
    IfCheaper,
    /// Also one that is as cheap and would be expanded next. That is what [`TwoStacks`](crate::search::TwoStacks) does.
    IfCheaperOrNext,
    Always,
}

/// What decides a state's turn before its age does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    Nothing,
    F,
    FThenH,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Ranking {
    pub heuristic: Heuristic,
    weight: Weight,
    counts_g: bool,
    order: Order,
    /// Whether the rank is just `g + h`.
    is_by_sum: bool,
    pub is_newest_first: bool,
    pub retake: Retake,
}

impl Ranking {
    pub fn new(options: &SearchOptions, map: Features) -> Self {
        let (weight, is_toward_goal) = (options.weight_in_use(), options.ties == Ties::TowardGoal);
        // While `f` stays the same each step lowers `h`, so on tiles the newest is already toward the goal.
        let needs_h = is_toward_goal && (weight != Weight::ONE || map.has_cells);
        let (order, is_newest_first, retake) = match options.strategy {
            Strategy::BreadthFirst => (Order::Nothing, false, Retake::Never),
            Strategy::DepthFirst => (Order::Nothing, true, Retake::Always),
            Strategy::Greedy => (Order::F, is_toward_goal, Retake::Never),
            _ if needs_h => (Order::FThenH, true, Retake::IfCheaper),
            // With the order of the game's own A*, the Lab shows just what that does.
            _ if options.is_unit_a_star(map) => (Order::F, true, Retake::IfCheaperOrNext),
            _ => (Order::F, is_toward_goal, Retake::IfCheaper),
        };
        let counts_g = options.strategy != Strategy::Greedy;
        Self {
            is_by_sum: order == Order::F && counts_g && weight == Weight::ONE,
            heuristic: options.heuristic_on(map),
            weight,
            counts_g,
            order,
            is_newest_first,
            retake,
        }
    }

    pub fn f(&self, g: Cost, h: Cost) -> Cost {
        if self.counts_g {
            g + self.weight.of(h)
        } else {
            h
        }
    }

    #[inline(always)]
    pub fn rank(&self, g: Cost, h: Cost) -> Rank {
        // This is the usual case, and all of the inner loop that is worth copying into each search.
        if self.is_by_sum {
            Rank::new(g + h, 0)
        } else {
            self.any_rank(g, h)
        }
    }

    fn any_rank(&self, g: Cost, h: Cost) -> Rank {
        match self.order {
            Order::Nothing => Rank::new(Cost::ZERO, 0),
            Order::F => Rank::new(self.f(g, h), 0),
            // In 256ths of a step, any estimate fits.
            Order::FThenH => Rank::new(self.f(g, h), h.times(256).floor() as u32),
        }
    }

    /// A way that costs `g` is of use only to a state whose standing is below this.
    #[inline(always)]
    pub fn bar(&self, g: Cost) -> Standing {
        match self.retake {
            Retake::Never => Standing::DEAREST,
            Retake::IfCheaper => Standing::open(g),
            Retake::IfCheaperOrNext => Standing::open(g).just_above(),
            Retake::Always => Standing::open(Cost::ZERO).just_above(),
        }
    }
}
