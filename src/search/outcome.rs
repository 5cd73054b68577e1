//! How a search ended.

use super::{Cost, Route};
use crate::map::Pos;

/// How a search between two tiles or cells ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<P = Pos> {
    /// It found a route.
    Found(Solution<P>),
    /// There is no route.
    NoRoute {
        /// Of all that can be reached, what is nearest the goal in a straight line. There is none if the start is solid.
        nearest: Option<P>,
    },
    /// There is a route, but one who follows the wall goes round for ever and does not find it. Any walker may end so
    /// who starts on a lock without its key, and is shut out on the wrong side.
    GoesRound,
}

/// A route, and what is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<P = Pos> {
    /// Every tile or cell of it; for Theta*, only the ends of its straight lines. A walker's has its wrong turns left out.
    pub route: Route<P>,
    /// What it costs.
    pub cost: Cost,
    /// Whether it is sure that no route with the same moves is cheaper.
    pub is_cheapest: bool,
}

impl<P> Outcome<P> {
    /// What was found, if anything.
    pub fn solution(&self) -> Option<&Solution<P>> {
        match self {
            Self::Found(solution) => Some(solution),
            Self::NoRoute { .. } | Self::GoesRound => None,
        }
    }

    /// The same, without copying it.
    pub fn into_solution(self) -> Option<Solution<P>> {
        match self {
            Self::Found(solution) => Some(solution),
            Self::NoRoute { .. } | Self::GoesRound => None,
        }
    }
}
