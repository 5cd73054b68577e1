//! Replays: how a game began and what the player did. A save is the replay of an unfinished game.
//!
//! ```
//! use clew::{map::Direction, modes, rules::Action, session::link};
//! use clew::session::replay::{Playback, Replay};
//!
//! let mut replay = Replay::new(link::read(modes::ALL, "algorithm=division&seed=3")?.unwrap());
//! let (mut game, step) = (replay.new_game(), Action::Step(Direction::East));
//! game.apply(step, &mut Vec::new());
//! replay.push(step, 1500);
//!
//! let resumed = Replay::decode(modes::ALL, &replay.encode(game.outcome()))?;
//! assert_eq!(Playback::play(&resumed)?.turns(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod file;
mod moves;
mod playback;
mod record;
mod summary;

pub(crate) use file::{ReplayFile, identity};
pub use playback::Playback;
pub use record::{Replay, ReplayError};
pub use summary::Summary;
