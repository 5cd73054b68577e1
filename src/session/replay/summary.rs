//! A game in a few words, for lists and the command line.

use super::{Replay, ReplayFile};
use crate::msg;
use crate::rules::{Millis, Mode, Modes, Outcome, RulesVersion, clock};
use crate::session::GameSpec;
use crate::text::Message;

/// What can be told of a game without making its map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    mode: &'static dyn Mode,
    rules: RulesVersion,
    /// Which game, unless its map has no seed.
    pub spec: Option<GameSpec>,
    /// How it stands.
    pub outcome: Outcome,
    /// The time played.
    pub time: Millis,
    /// Whether the thread was called.
    pub is_assisted: bool,
}

impl Summary {
    /// Of a `replay` whose actions led to `outcome`.
    pub fn of(replay: &Replay, outcome: Outcome) -> Self {
        let (spec, time, is_assisted) = (replay.spec(), replay.elapsed(), replay.is_assisted());
        Self {
            mode: spec.mode(),
            rules: spec.setup().rules,
            spec: Some(spec.clone()),
            outcome,
            time,
            is_assisted,
        }
    }

    pub(crate) fn of_file(modes: Modes, file: &ReplayFile) -> Option<Self> {
        Some(Self {
            mode: file.mode(modes).ok()?,
            rules: file.rules,
            spec: file
                .opened
                .is_none()
                .then(|| file.spec(modes).ok())
                .flatten(),
            outcome: file.outcome.clone(),
            time: file.millis,
            is_assisted: file.is_assisted(),
        })
    }

    /// Such as `Maze 41x29 prim`.
    pub fn title(&self) -> Message {
        self.spec
            .as_ref()
            .map_or_else(|| msg!("summary-opened-map"), GameSpec::title)
    }

    /// Such as `212 steps, par 198, 1:32`.
    pub fn progress(&self) -> Message {
        let parts = [
            self.mode.progress(self.rules, &self.outcome),
            Message::verbatim(clock(self.time)),
        ];
        Message::joined(
            &msg!("list"),
            parts
                .into_iter()
                .chain(self.is_assisted.then(|| msg!("assisted"))),
        )
    }
}
