//! Going through a replay: as fast as a budget allows to resume it, or by the clock to watch it.

use std::task::Poll;

use super::{Replay, ReplayError, moves::Cursor};
use crate::rules::{Action, Event, Millis, Rules};

/// A replay, and a place in it.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    cursor: Cursor,
}

impl Playback {
    /// Starts before the first action.
    pub fn new(replay: Replay) -> Self {
        Self {
            replay,
            cursor: Cursor::default(),
        }
    }

    /// The game after its last action, made and played in one go.
    pub fn play(replay: &Replay) -> Result<Box<dyn Rules>, ReplayError> {
        let (mut game, mut playback) = (replay.new_game(), Self::new(replay.clone()));
        loop {
            if let Poll::Ready(verdict) = playback.advance(&mut *game, usize::MAX) {
                return verdict.map(|()| game);
            }
        }
    }

    /// Takes the next action, if it had happened by `time`.
    pub fn next_due(&mut self, time: Millis) -> Option<Action> {
        let next = self.replay.moves.read(self.cursor);
        let (action, after) = next.filter(|(_, after)| after.time <= time)?;
        self.cursor = after;
        Some(action)
    }

    /// When the next action happened.
    pub fn next_time(&self) -> Option<Millis> {
        Some(self.replay.moves.read(self.cursor)?.1.time)
    }

    /// Applies actions to `game` for about `budget` units of work, and always at least one. A unit
    /// is about what a generator's is. After the last, it checks the game against the file.
    ///
    /// `game` is a new game of the replay's spec that has had only the actions taken so far.
    pub fn advance(
        &mut self,
        game: &mut dyn Rules,
        budget: usize,
    ) -> Poll<Result<(), ReplayError>> {
        let mut events = Vec::new();
        if self.replay.helped_before_restart {
            game.apply(Action::CallThread, &mut events);
        }
        let mut left = budget;
        while let Some(action) = self.next_due(Millis::MAX) {
            game.apply(action, &mut events);
            left = left.saturating_sub(cost(&events, game));
            events.clear();
            if left == 0 {
                return Poll::Pending;
            }
        }
        Poll::Ready(match &self.replay.claim {
            Some(claim) if *claim != game.outcome() => Err(ReplayError::Inconsistent),
            _ => Ok(()),
        })
    }

    /// Whether every action has been taken.
    pub fn is_done(&self) -> bool {
        self.cursor == self.replay.moves.end()
    }

    /// The share of the actions that have been taken.
    pub fn percent_done(&self) -> usize {
        let percent =
            (self.cursor.count as u64 * 100).checked_div(self.replay.action_count() as u64);
        percent.map_or(100, |percent| percent as usize)
    }

    /// What is being played back.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }
}

/// A new or shifted level is a whole map, and under fog each step looks round.
fn cost(events: &[Event], game: &dyn Rules) -> usize {
    let makes_a_map = |event: &Event| matches!(event, Event::NewLevel(_) | Event::Shifted { .. });
    match game.level().sight() {
        Some(_) if events.iter().any(makes_a_map) => 10_000,
        Some(_) => 100,
        None => 2,
    }
}
