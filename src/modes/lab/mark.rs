//! The working state that is drawn over a tile, and what it is called.

use super::View;
use crate::generate::Algorithm;
use crate::map::{Direction, Pos};
use crate::search::Strategy;

/// What an algorithm is doing with a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The tile that this step is about.
    Current,
    /// A fork that a depth-first walk will come back to.
    Stack,
    /// A place that the map may grow from next.
    Frontier,
    /// Part of the chamber that was just split.
    Chamber,
    /// Part of a connected set. Its number is for choosing a colour; neighbours' numbers may be close.
    Set(u32),
    /// Part of a walk, which left it this way.
    Walk(Direction),
    /// Part of a room or corridor that was tried and built.
    Tried,
    /// Part of a room or corridor that was tried and did not fit.
    Refused,
    /// Reached but not expanded, with the way to its parent unless it is the start.
    Open(Option<Heading>),
    /// Expanded, with the way to its parent unless it is the start.
    Closed(Option<Heading>),
    /// The same, by the half of a search that spreads from the goal.
    ClosedFromGoal(Option<Heading>),
    /// Looked at by a jump, and passed over.
    Scanned,
    /// A dead end that has been filled in.
    Filled,
    /// On the way that Trémaux's walker has come.
    MarkedOnce,
    /// Walked into and out of again.
    MarkedTwice,
    /// As near the goal as can be reached, where there is no route.
    Nearest,
    /// Its distance from the start, where 255 is that of the furthest tile.
    Heat(u8),
}

/// One of the eight ways that an arrow points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// Along a row or a column.
    Straight(Direction),
    /// Halfway from this direction to the next one clockwise.
    Diagonal(Direction),
}

impl Heading {
    /// The nearest to the line from one tile to another.
    pub fn between(from: Pos, to: Pos) -> Self {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        // Twelve fifths is about the slope halfway between a diagonal and a column.
        if 12 * dx.abs().min(dy.abs()) < 5 * dx.abs().max(dy.abs()) {
            return Self::Straight(from.direction_toward(to));
        }
        Self::Diagonal(match (dx > 0, dy > 0) {
            (true, false) => Direction::North,
            (true, true) => Direction::East,
            (false, true) => Direction::South,
            (false, false) => Direction::West,
        })
    }
}

const CURRENT: (Mark, &str) = (Mark::Current, "current");

/// The marks that a search leaves, named as in [`legend`].
pub(super) fn search_legend(strategy: Strategy) -> &'static [(Mark, &'static str)] {
    const BACK: Option<Heading> = Some(Heading::Straight(Direction::West));
    const OPEN: (Mark, &str) = (Mark::Open(BACK), "open");
    const CLOSED: (Mark, &str) = (Mark::Closed(BACK), "closed");
    const ONCE: (Mark, &str) = (Mark::MarkedOnce, "once");
    const ONWARD: Option<Heading> = Some(Heading::Straight(Direction::East));
    match strategy {
        Strategy::Bidirectional => &[OPEN, CLOSED, (Mark::ClosedFromGoal(ONWARD), "from-goal")],
        Strategy::JumpPoint => &[OPEN, CLOSED, (Mark::Scanned, "scanned")],
        Strategy::Wall => &[(Mark::Walk(Direction::East), "walked")],
        Strategy::Tremaux => &[ONCE, (Mark::MarkedTwice, "twice")],
        Strategy::Fill => &[(Mark::Filled, "filled"), ONCE],
        _ => &[OPEN, CLOSED],
    }
}

/// An example of each mark that a view can show of its own, with the end of its message `lab-mark-NAME`.
pub(super) fn legend(view: View, algorithm: Algorithm) -> &'static [(Mark, &'static str)] {
    match view {
        View::Search => &[CURRENT],
        View::Edit => &[],
        View::Heat => &[(Mark::Heat(0), "near"), (Mark::Heat(u8::MAX), "far")],
        View::Carve => match algorithm {
            Algorithm::Backtracker | Algorithm::Tunneler => &[CURRENT, (Mark::Stack, "stack")],
            Algorithm::Prim => &[CURRENT, (Mark::Frontier, "frontier")],
            Algorithm::Division => &[(Mark::Current, "gap"), (Mark::Chamber, "chamber")],
            Algorithm::Kruskal | Algorithm::Eller => &[CURRENT, (Mark::Set(0), "set")],
            Algorithm::Wilson => &[CURRENT, (Mark::Walk(Direction::East), "random-walk")],
            Algorithm::Dungeon => &[
                CURRENT,
                (Mark::Frontier, "doorway"),
                (Mark::Tried, "fits"),
                (Mark::Refused, "refused"),
            ],
        },
    }
}
