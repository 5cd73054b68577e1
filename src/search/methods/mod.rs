//! The algorithms, a file each. Each has a function that does one step of it.

pub mod both_ends;
pub mod fill;
pub mod jump;
pub mod nearest;
pub mod spread;
pub mod theta;
pub mod tremaux;
pub mod walker;
pub mod wall;

use super::visits::State;

/// What came of one unit of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Something to see: a tile expanded, walked to or filled.
    Stepped,
    /// Nothing to see.
    Busy,
    /// The same as `Stepped`, and the tile was the goal, in this state.
    ClosedGoal(State),
    /// The route is known. It leads to the first state, and on from the second if the search has a half from the goal.
    Found(State, Option<State>),
    /// There is nothing more to try.
    GaveUp,
}
