//! The replays of finished games: the latest few, and the best of each maze for its ghost.

use serde::{Deserialize, Serialize};

use super::access::{Access, Document, Single};
use super::order::SUFFIX;
use super::problems::Problem;
use super::saves::{Snapshot, text_of};
use crate::rules::{Millis, Modes};
use crate::session::GameSpec;
use crate::session::envelope::{Envelope, EnvelopeError};
use crate::session::replay::{Replay, ReplayFile, Summary, identity};

pub(super) const PREFIX: &str = "replay-";
const MOST_RECENT: usize = 20;
/// Ghosts fill the places beyond the recent ones.
const MOST_KEPT: usize = 60;
/// For all but the latest. A browser gives a site about five million characters.
const MOST_BYTES: usize = 2_000_000;

/// A replay that is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayEntry {
    /// Its name in the store, which also suits a download.
    pub name: String,
    game: String,
    /// Set only on the fastest unassisted run of a maze.
    ghost_time: Option<Millis>,
    bytes: usize,
}

/// Newest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct ReplayList(pub Vec<ReplayEntry>);

impl Single for ReplayList {
    const ENVELOPE: Envelope = Envelope {
        kind: "replays",
        version: 2,
    };
}

/// A finished game, which notices call a replay and not a saved game.
struct Kept(Replay);

impl Document for Kept {
    const KIND: &'static str = "finished";

    fn decode(modes: Modes, text: &str) -> Result<Self, EnvelopeError> {
        Replay::decode(modes, text).map(Self)
    }
}

/// Where a replay has come from.
#[derive(Clone, Copy)]
pub(super) enum Arrival {
    JustPlayed,
    /// It goes behind those that are here, so that it pushes none of them out.
    FromBackup,
}

impl ReplayList {
    fn ghost(&mut self, game: &str) -> Option<&mut ReplayEntry> {
        let mut entries = self.0.iter_mut();
        entries.find(|entry| entry.game == game && entry.ghost_time.is_some())
    }

    /// Adds `entry`, as its maze's ghost only if it is faster than the one there is.
    fn add(&mut self, mut entry: ReplayEntry, arrival: Arrival) {
        if let Some(ghost) = self.ghost(&entry.game) {
            let is_faster = entry.ghost_time.is_some() && entry.ghost_time < ghost.ghost_time;
            let slower = if is_faster { ghost } else { &mut entry };
            slower.ghost_time = None;
        }
        match arrival {
            Arrival::JustPlayed => self.0.insert(0, entry),
            Arrival::FromBackup => self.0.push(entry),
        }
    }

    /// Takes off the entries that there is no longer room for.
    fn trim(&mut self) -> Vec<ReplayEntry> {
        let (mut kept, mut bytes) = (1, 0);
        let has_no_room = |entry: &mut ReplayEntry| {
            let places = entry.ghost_time.map_or(MOST_RECENT, |_| MOST_KEPT);
            let fits = kept < places && entry.bytes <= MOST_BYTES - bytes;
            if fits {
                kept += 1;
                bytes += entry.bytes;
            }
            !fits
        };
        self.0.extract_if(1.., has_no_room).collect()
    }
}

fn number_of(name: &str) -> Option<u32> {
    let digits = name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?;
    digits.parse().ok()
}

impl Access<'_> {
    pub(super) fn list_replay(&self, snapshot: &Snapshot, arrival: Arrival) -> Result<(), Problem> {
        let replay = &snapshot.replay;
        let text = text_of(&snapshot.to_file()?)?;
        let names = self.store.list()?;
        let latest = names.iter().filter_map(|name| number_of(name)).max();
        let name = format!(
            "{PREFIX}{:04}{SUFFIX}",
            latest.map_or(1, |n| u64::from(n) + 1)
        );
        let can_be_raced = replay.spec().is_one_level() && !replay.is_assisted();
        let entry = ReplayEntry {
            name: name.clone(),
            game: identity(replay.spec()),
            ghost_time: can_be_raced.then(|| replay.elapsed()),
            bytes: text.len(),
        };
        self.store.write(&name, &text)?;
        let listed = self.update(|replay_list: &mut ReplayList| {
            // The player may have moved files away.
            replay_list.0.retain(|entry| names.contains(&entry.name));
            replay_list.add(entry, arrival);
            replay_list.trim()
        });
        // A file that is not on the list would never be cleared away.
        let dropped = listed.inspect_err(|_| drop(self.store.remove(&name)))?;
        for entry in dropped.iter().filter(|old| number_of(&old.name).is_some()) {
            self.report(self.store.remove(&entry.name));
        }
        Ok(())
    }

    pub(super) fn recent_replays(&self) -> Vec<(ReplayEntry, Summary)> {
        let ReplayList(entries) = self.single();
        let described = |entry: ReplayEntry| {
            let summary = Summary::of_file(self.modes, &self.load::<ReplayFile>(&entry.name)?)?;
            Some((entry, summary))
        };
        entries
            .into_iter()
            .take(MOST_RECENT)
            .filter_map(described)
            .collect()
    }

    pub(super) fn replay(&self, entry: &ReplayEntry) -> Option<Replay> {
        self.load(&entry.name).map(|Kept(replay)| replay)
    }

    pub(super) fn ghost(&self, spec: &GameSpec) -> Option<Replay> {
        let mut replay_list: ReplayList = self.single();
        self.replay(replay_list.ghost(&identity(spec))?)
    }
}
