//! Which of the mode's screens is showing, and the way to another.

use crate::game::base::{Intent, Session};
use crate::game::shell::scenes::starting;
use crate::modes::puzzle::{PuzzleGame, Puzzles, Wanted};
use crate::session::GameSpec;
use crate::text::Message;

/// What is showing, if it is of this mode.
pub fn wanted(session: &Session) -> Option<Wanted> {
    let spec = session.spec().filter(|_| session.is_of(&Puzzles))?;
    Wanted::read(&spec.setup().options).ok()
}

/// Whether a puzzle is on screen, whichever mode it is of.
pub fn has_puzzle(session: &Session) -> bool {
    session.game_as::<PuzzleGame>().is_some()
}

pub fn spec_of(wanted: &Wanted) -> Result<GameSpec, Message> {
    GameSpec::new(&Puzzles, wanted.to_options(), None)
}

/// Leaves whatever is showing for `wanted`.
pub fn opening(wanted: Wanted) -> Intent {
    starting(move |_| spec_of(&wanted))
}
