//! How a game began and what the player did.

use super::moves::Moves;
use crate::rules::{Action, Millis, Outcome, Rules};
use crate::session::GameSpec;
use crate::session::envelope::EnvelopeError;
use crate::{msg, text::Message};

/// Why a text is no replay of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ReplayError {
    /// It cannot be read.
    Unreadable(#[from] EnvelopeError),
    /// It was edited, or recorded under other rules.
    Inconsistent,
}

impl ReplayError {
    /// The cause, for a player.
    pub fn message(&self) -> Message {
        match self {
            Self::Unreadable(error) => error.message(),
            Self::Inconsistent => msg!("replay-inconsistent"),
        }
    }
}

/// A game, from its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(super) spec: GameSpec,
    pub(super) moves: Moves,
    pub(super) elapsed: Millis,
    pub(super) helped_before_restart: bool,
    /// Where its file says that the actions lead, until more are added.
    pub(super) claim: Option<Outcome>,
}

impl Replay {
    /// An empty replay of a game.
    pub fn new(spec: GameSpec) -> Self {
        Self {
            spec,
            moves: Moves::default(),
            elapsed: 0,
            helped_before_restart: false,
            claim: None,
        }
    }

    /// Whether it can be saved, as a game on an opened map of great size cannot.
    pub fn can_be_kept(&self) -> bool {
        self.spec
            .setup()
            .map
            .as_ref()
            .is_none_or(|map| map.packed().is_some())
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

    /// Notes that the way through this maze was shown in some other try.
    pub fn mark_helped(&mut self) {
        self.helped_before_restart = true;
    }

    /// Whether it was.
    pub fn was_helped_before(&self) -> bool {
        self.helped_before_restart
    }

    /// Whether this is the same game as `earlier`, and has taken all of its actions.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.spec == earlier.spec && self.moves.text().starts_with(earlier.moves.text())
    }

    pub(crate) fn actions_text(&self) -> &str {
        self.moves.text()
    }

    /// The game that was played.
    pub fn spec(&self) -> &GameSpec {
        &self.spec
    }

    /// The time played.
    pub fn elapsed(&self) -> Millis {
        self.elapsed
    }

    /// How many actions it holds.
    pub fn action_count(&self) -> usize {
        self.moves.end().count
    }

    /// Whether the thread was called: on any level, or in another try.
    pub fn is_assisted(&self) -> bool {
        self.helped_before_restart || self.moves.has_called_thread()
    }

    /// How the game stood when it was written down, if this was decoded and has not changed since.
    pub fn recorded_outcome(&self) -> Option<&Outcome> {
        self.claim.as_ref()
    }

    /// The game before its first action, made in one go however large it is.
    pub fn new_game(&self) -> Box<dyn Rules> {
        self.spec.begin().expect("only a game is recorded").finish()
    }
}
