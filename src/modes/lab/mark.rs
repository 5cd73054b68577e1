//! The working state that is drawn over a tile, and what it is called.

use super::View;
use crate::{generate::Algorithm, map::Direction};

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
    /// Part of the random walk, which left it this way.
    Walk(Direction),
    /// Part of a room or corridor that was tried and built.
    Tried,
    /// Part of a room or corridor that was tried and did not fit.
    Refused,
    /// Reached but not expanded, with the way to its parent unless it is the start.
    Open(Option<Direction>),
    /// Expanded, with the way to its parent unless it is the start.
    Closed(Option<Direction>),
    /// Its distance from the start, where 255 is that of the furthest tile.
    Heat(u8),
}

/// An example of each mark that a view can show, with the end of its message `lab-mark-NAME`.
pub(super) fn legend(view: View, algorithm: Algorithm) -> &'static [(Mark, &'static str)] {
    const CURRENT: (Mark, &str) = (Mark::Current, "current");
    const OPEN: (Mark, &str) = (Mark::Open(Some(Direction::West)), "open");
    const CLOSED: (Mark, &str) = (Mark::Closed(Some(Direction::West)), "closed");
    match view {
        View::Search => &[CURRENT, OPEN, CLOSED],
        View::Edit => &[OPEN, CLOSED],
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
