//! The library itself, and what happens when a game ends.

use std::sync::Mutex;

use super::notices::Notices;
use super::visit::{Visit, hold};
use super::{Beaten, Records, ReplayEntry, Store};
use crate::replay::{Ending, Outcome, Replay};
use crate::rules::Game;

/// Saves, records, replays and settings, in a store.
///
/// It holds no copy of them, so every call reads the store and sees what other windows wrote.
pub struct Library {
    store: Box<dyn Store>,
    turn: Mutex<()>,
    /// Apart from `turn`, so that asking for notices never waits for a disk.
    notices: Mutex<Notices>,
}

/// What came of recording a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recorded {
    /// The bests that it improved on.
    pub beaten: Beaten,
    /// Its replay, if that could be kept.
    pub replay: Option<ReplayEntry>,
}

impl Library {
    /// A library in `store`, which is not touched until something is asked for.
    pub fn new(store: impl Store + 'static) -> Self {
        Self {
            store: Box::new(store),
            turn: Mutex::default(),
            notices: Mutex::default(),
        }
    }

    /// Sentences for the player about what has gone wrong. Each is given only once.
    pub fn take_notices(&self) -> Vec<String> {
        hold(&self.notices).take()
    }

    /// The best results so far.
    pub fn records(&self) -> Records {
        self.visit().single()
    }

    /// Enters a game that has ended into the records, keeps its replay and drops its save.
    ///
    /// A Descent at its victory is entered and stays saved, since it may go on; record it again if
    /// the player dies further down. An unfinished game is left alone.
    pub fn record(&self, replay: &Replay, game: &Game) -> Recorded {
        let outcome = Outcome::of(game);
        if outcome.ending == Ending::Unfinished {
            return Recorded::default();
        }
        let visit = self.visit();
        let entered = visit.update(|records: &mut Records| records.enter(replay, game));
        let mut beaten = visit.report(entered).unwrap_or_default();
        // The save goes before the replay comes, to make room in a store that is nearly full.
        visit.report(if outcome.ending.is_final() {
            visit.discard(replay.launch())
        } else {
            visit.save(replay, outcome)
        });
        let shelved = visit.report(visit.shelve(replay, game));
        beaten.ghost = shelved.as_ref().is_some_and(|shelved| shelved.beat_ghost);
        Recorded {
            beaten,
            replay: shelved.map(|shelved| shelved.entry),
        }
    }

    /// Drops the save of a run that the player has ended early, and enters its score so far.
    pub fn give_up(&self, replay: &Replay, game: &Game) {
        let visit = self.visit();
        if game.maze().is_none() && game.turns() > 0 {
            visit.report(visit.update(|records: &mut Records| records.enter(replay, game)));
        }
        visit.report(visit.discard(replay.launch()));
    }

    pub(super) fn visit(&self) -> Visit<'_> {
        Visit::begin(&*self.store, &self.turn, &self.notices)
    }
}
