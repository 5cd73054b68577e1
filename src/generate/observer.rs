//! What can be seen of a generator at work.

use strum::IntoStaticStr;

use crate::map::{Direction, Pos, Tile};

/// Watches a map being made, whose places are tiles or cells. `()` watches nothing and costs nothing.
pub trait Observer<P = Pos> {
    /// `pos` now holds `tile`. Replaying these over the starting grid gives the final one.
    fn tile_changed(&mut self, _pos: P, _tile: Tile) {}

    /// A passage now joins two cells, until they hold wall again. Tiles have no passages.
    fn joined(&mut self, _from: P, _to: P) {}

    /// `pos` joined the list of places to come back to: a stack, a frontier or the doorways.
    fn listed(&mut self, _pos: P) {}

    /// `pos` was taken from that list.
    fn unlisted(&mut self, _pos: P) {}

    /// The next operation is about the rectangle from `top_left` to `bottom_right`, both included.
    fn outlined(&mut self, _top_left: P, _bottom_right: P) {}

    /// `operation` is complete, and ended on the tile `at`. A unit of work completes at most one.
    fn did(&mut self, _operation: Operation, _at: P) {}
}

impl<P> Observer<P> for () {}

/// One thing that a generator does, of the size that a teacher would name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Operation {
    /// The first cell, tile or room was opened.
    Began,
    /// The backtracker moved to an unvisited cell.
    Advanced,
    /// A depth-first walk went back to the fork on top of its stack.
    Backtracked,
    /// A frontier cell was joined to Prim's tree.
    Attached,
    /// A chamber was split by a wall with a gap.
    Divided,
    /// The tunneler dug one tile.
    Dug,
    /// The tunneler dug through to an exit that it had shut off.
    BrokeThrough,
    /// A wall between two sets was opened.
    Merged,
    /// A wall was kept because both its sides are in one set.
    AvoidedLoop,
    /// Eller's algorithm came to a new row.
    BeganRow,
    /// Chance kept a wall between two sets.
    KeptApart,
    /// Chance opened a cell to the row below.
    Dropped,
    /// The last cell of a set was opened to the row below, since no other had been.
    HadToDrop,
    /// Chance kept the wall below a cell.
    KeptFloor,
    /// A random walk started outside the tree.
    BeganWalk,
    /// The walk took a step.
    Walked,
    /// The walk met itself and forgot the loop.
    ErasedLoop,
    /// The walk met the tree.
    MetTree,
    /// One cell of the finished walk was carved.
    CarvedWalk,
    /// A room was tried, and built if it fits.
    TriedRoom {
        /// Whether its ground was unused.
        fits: bool,
    },
    /// A corridor was tried, and built if it fits.
    TriedCorridor {
        /// Whether its ground was unused, with space for a room at its end.
        fits: bool,
    },
    /// One tile of a corridor that leads nowhere was filled in.
    Trimmed,
    /// A dead end was opened.
    Looped,
    /// A door was dug between rooms that were far apart on foot.
    AddedShortcut,
    /// The entrance and the exit were placed.
    PlacedEnds,
    /// A lock and its key were placed.
    Locked,
    /// A layout with no place for its keys was wiped.
    Cleared,
}

/// What a generator's own memory says about a tile or a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Working<Way = Direction> {
    /// It is connected to the other tiles with this number.
    Set(u32),
    /// The random walk left it in this direction, or for this cell.
    Walk(Way),
}

impl<Way> Working<Way> {
    /// The same, with its walk's way put otherwise.
    pub fn map<Other>(self, change: impl FnOnce(Way) -> Other) -> Working<Other> {
        match self {
            Self::Set(number) => Working::Set(number),
            Self::Walk(way) => Working::Walk(change(way)),
        }
    }
}
