//! Choosing a search, and what each choice can serve and promise.

use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

use super::{Features, Heuristic, Strategy, Weight};
use crate::{msg, text::Message};

/// Which of several tiles with the same `f` is expanded first. It is written as in flags and links.
///
/// With a weight, or on cells, the newest need not be nearer, so the default goes by the lowest `h` first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    VariantArray,
    IntoStaticStr,
    EnumString,
    EnumMessage,
)]
#[strum(ascii_case_insensitive)]
pub enum Ties {
    /// The newest, which carries on toward the goal
    #[default]
    #[strum(serialize = "goal")]
    TowardGoal,
    /// The one that has waited longest
    #[strum(serialize = "oldest")]
    OldestFirst,
}

/// A search and its settings. The default is A* in four directions.
///
/// A strategy ignores the settings that it has no use for, so that two can be raced with the same ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SearchOptions {
    /// The algorithm.
    pub strategy: Strategy,
    /// Whether there are eight directions. A diagonal step costs √2 times as much, and never cuts a corner.
    /// Theta* moves at any angle either way.
    pub diagonal: bool,
    /// The estimate, or `None` for the highest that is never too high.
    pub heuristic: Option<Heuristic>,
    /// How much the estimate counts, or `None` for 1, or 2 in [`Strategy::Weighted`].
    pub weight: Option<Weight>,
    /// How ties in `f` are broken.
    pub ties: Ties,
}

impl From<Strategy> for SearchOptions {
    fn from(strategy: Strategy) -> Self {
        Self {
            strategy,
            ..Self::default()
        }
    }
}

impl SearchOptions {
    /// The same in eight directions.
    #[must_use]
    pub const fn with_diagonals(mut self) -> Self {
        self.diagonal = true;
        self
    }

    /// Whether a route may go other than along rows and columns.
    pub fn has_diagonals(&self) -> bool {
        self.diagonal || self.strategy == Strategy::Theta
    }

    /// The heuristic that is used on a map with these features.
    pub fn heuristic_on(&self, map: Features) -> Heuristic {
        match self.heuristic {
            _ if !self.strategy.uses_heuristic() => Heuristic::Zero,
            Some(chosen) => chosen,
            None if map.has_cells || self.strategy == Strategy::Theta => Heuristic::Euclidean,
            None if self.diagonal => Heuristic::Octile,
            None => Heuristic::Manhattan,
        }
    }

    /// The weight that is used.
    pub fn weight_in_use(&self) -> Weight {
        match self.weight {
            Some(chosen) if self.strategy.uses_weight() => chosen,
            None if self.strategy == Strategy::Weighted => Weight::TWO,
            _ => Weight::ONE,
        }
    }

    /// Whether the weighted estimate can be more than the cost that is left.
    pub fn overestimates(&self, map: Features) -> bool {
        let is_too_high = match self.heuristic_on(map) {
            Heuristic::Zero => return false,
            Heuristic::Manhattan => self.has_diagonals(),
            Heuristic::Octile => self.strategy == Strategy::Theta,
            Heuristic::Euclidean | Heuristic::Chebyshev => false,
        };
        is_too_high || self.weight_in_use() > Weight::ONE
    }

    /// Whether a route that this finds is sure to be a cheapest one, for the moves that it may make.
    pub fn finds_cheapest(&self, map: Features) -> bool {
        use Strategy::*;
        match self.strategy {
            AStar | Weighted | Dijkstra | Bidirectional | JumpPoint => !self.overestimates(map),
            BreadthFirst => !self.diagonal && !map.has_terrain,
            Greedy | DepthFirst | Theta | Wall | Tremaux | Fill => false,
        }
    }

    /// Whether this is A* as it comes, where every step costs 1. [`Search`](super::Search) is made for that case.
    pub(super) fn is_unit_a_star(&self, map: Features) -> bool {
        let settled = |it: &Self| (it.heuristic_on(map), it.weight_in_use(), it.ties);
        let is_a_star = self.strategy == Strategy::AStar && !self.diagonal;
        is_a_star && !map.has_terrain && settled(self) == settled(&Self::default())
    }

    /// Says why this search cannot serve a map with these features, if it cannot.
    pub fn check(&self, map: Features) -> Result<(), Message> {
        let search = Message::of("search", self.strategy);
        // These two pass over tiles without looking at more than whether they are open.
        let skips_tiles = matches!(self.strategy, Strategy::JumpPoint | Strategy::Theta);
        let heuristic = self.heuristic_on(map);
        let needs_rows = !matches!(heuristic, Heuristic::Euclidean | Heuristic::Zero);
        Err(if skips_tiles && map.has_cells {
            msg!("refused-search-on-cells", search)
        } else if skips_tiles && map.has_terrain {
            msg!("refused-search-on-terrain", search)
        } else if skips_tiles && map.has_locks {
            msg!("refused-search-with-locks", search)
        } else if self.diagonal && map.has_cells {
            msg!("refused-diagonals-on-cells")
        } else if self.diagonal && self.strategy.frontier().is_none() {
            msg!("refused-diagonals-on-foot", search)
        } else if needs_rows && map.has_cells {
            let heuristic = Message::of("heuristic", heuristic);
            msg!("refused-heuristic-on-cells", heuristic)
        } else if self.strategy == Strategy::JumpPoint && self.overestimates(map) {
            // Its pruning is sound only if each tile is expanded by a cheapest way to it.
            msg!("refused-overestimate", search)
        } else {
            return Ok(());
        })
    }
}
