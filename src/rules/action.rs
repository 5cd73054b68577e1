//! The vocabulary between players and the rules.

use crate::map::{Direction, Pos};

/// Something a player does. Keys, touch, auto-walk and tests all come down to these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Walk one tile.
    Step(Direction),
    /// Let A* show the way, which marks the level as assisted.
    CallThread,
}

/// Something that an [`Action`] caused, for the screen to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player walked one tile.
    Moved {
        /// The tile left.
        from: Pos,
        /// The tile entered.
        to: Pos,
    },
    /// The player walked into something solid, which costs no step.
    Bumped(Direction),
    /// The player reached the exit.
    Finished,
}
