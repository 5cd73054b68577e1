//! Replays: how a game began and what the player did. A save is the replay of an unfinished game.
//!
//! ```
//! use clew::{launch::Launch, replay::{Outcome, Replay}, rules::Action};
//!
//! let mut replay = Replay::new(Launch::Descent(7.into())).unwrap();
//! let mut game = replay.new_game();
//! game.apply(Action::Wait, &mut Vec::new());
//! replay.push(Action::Wait, 1500);
//!
//! let resumed = Replay::decode(&replay.encode(Outcome::of(&game)))?.play()?;
//! assert_eq!(resumed.run().unwrap().turns(), 1);
//! # Ok::<(), clew::replay::ReplayError>(())
//! ```

mod file;
mod moves;
mod outcome;
mod playback;
mod wording;

pub(crate) use file::{ReplayFile, identity};
pub use outcome::{Ending, JourneyOutcome, Outcome, RunOutcome};
pub use playback::Playback;
pub use wording::{clock, counted, summary, title};

use crate::launch::Launch;
use crate::rules::{Action, Construction, Game};
use crate::seal::SealError;
use moves::Moves;

/// Milliseconds of play since the game began, pauses left out.
pub type Millis = u64;

/// Why a text is no replay of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// It cannot be read.
    #[error(transparent)]
    Unreadable(#[from] SealError),
    /// It was edited, or recorded under other rules.
    #[error("the replay is inconsistent: its actions do not lead to the result that it records")]
    Inconsistent,
}

/// A game of Maze, Daily, Descent or Endless, from its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    launch: Launch,
    moves: Moves,
    elapsed: Millis,
    helped_before_restart: bool,
    /// Where its file says that the actions lead, until more are added.
    claim: Option<Outcome>,
}

impl Replay {
    /// An empty replay, or `None` if `launch` is not a game that can be kept.
    pub fn new(launch: Launch) -> Option<Self> {
        let can_be_made_again = match &launch {
            Launch::Maze { .. } | Launch::Daily(_) | Launch::Descent(_) | Launch::Endless(_) => {
                true
            }
            Launch::Opened { map, .. } => map.packed().is_some() && map.par().is_some(),
            Launch::Title | Launch::Lab(_) => false,
        };
        can_be_made_again.then(|| Self {
            launch,
            moves: Moves::default(),
            elapsed: 0,
            helped_before_restart: false,
            claim: None,
        })
    }

    /// Adds an action that was applied to the game at `time`. Time never runs backward.
    pub fn push(&mut self, action: Action, time: Millis) {
        self.moves.push(action, time);
        self.set_elapsed(time);
        self.claim = None;
    }

    /// Moves the clock on, for time spent thinking since the last action.
    pub fn set_elapsed(&mut self, time: Millis) {
        self.elapsed = self.elapsed.max(time);
    }

    /// Starts over, to match [`Level::restart`](crate::rules::Level::restart).
    pub fn restart(&mut self) {
        self.helped_before_restart = self.is_assisted();
        self.moves = Moves::default();
        self.elapsed = 0;
        self.claim = None;
    }

    /// Notes that the way through this maze was shown in some other try.
    pub fn mark_helped(&mut self) {
        self.helped_before_restart = true;
    }

    /// Whether this is the same game as `earlier`, and has taken all of its actions.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.launch == earlier.launch && self.moves.text().starts_with(earlier.moves.text())
    }

    pub(crate) fn actions_text(&self) -> &str {
        self.moves.text()
    }

    /// The game that was played.
    pub fn launch(&self) -> &Launch {
        &self.launch
    }

    /// The time played.
    pub fn elapsed(&self) -> Millis {
        self.elapsed
    }

    /// How many actions it holds.
    pub fn action_count(&self) -> usize {
        self.moves.end().count
    }

    /// Whether the thread was called: on any floor, or before a restart.
    pub fn is_assisted(&self) -> bool {
        self.helped_before_restart || self.moves.has_called_thread()
    }

    /// How the game stood when it was written down, if this was decoded and has not changed since.
    pub fn recorded_outcome(&self) -> Option<&Outcome> {
        self.claim.as_ref()
    }

    /// The game before its first action, made in one go however large it is.
    pub fn new_game(&self) -> Game {
        if let Some(game) = self.launch.run_from_seed() {
            return game;
        }
        let mut construction = self
            .launch
            .construction()
            .expect("`new` admits only runs and levels");
        loop {
            construction = match construction {
                Construction::Ready(level) => return self.launch.maze_on(level),
                unfinished => unfinished.advance(usize::MAX, &mut ()),
            };
        }
    }

    /// The game after its last action, played in one go. [`Playback`] does it in slices.
    pub fn play(&self) -> Result<Game, ReplayError> {
        let (mut game, mut playback) = (self.new_game(), Playback::new(self.clone()));
        loop {
            if let std::task::Poll::Ready(verdict) = playback.advance(&mut game, usize::MAX) {
                return verdict.map(|()| game);
            }
        }
    }
}
