//! Puzzles: the campaign, generated levels and players' own. [`crate::puzzle`] has their rules.

mod brush;
mod editor;
mod game;
mod making;
mod mode;
mod plan;
mod progress;
mod telling;
mod wanted;

pub use brush::Brush;
pub use editor::{Editor, SIDES, Verdict};
pub use game::{HINT, PuzzleEvent, PuzzleGame, REDO, RESTART, Stakes, UNDO, action_of};
pub use making::Making;
pub use mode::{Puzzles, moves_and_par};
pub use plan::{OWN_SCENERY, floor_plan, scenery_of};
pub use progress::{Best, Bests, Progress};
pub use telling::told_of_move;
pub use wanted::Wanted;
