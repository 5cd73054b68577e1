//! Games in progress.
//!
//! A save replaces only an earlier state of itself: an entry whose actions are the first of its
//! own. A second try, or a second window that goes another way, therefore gets its own entry.

use super::access::{Access, Document, Found};
use super::order::{EntryId, SAVE_PREFIX, SUFFIX};
use super::problems::Problem;
use crate::rules::{Modes, Outcome, Rules};
use crate::session::GameSpec;
use crate::session::envelope::{EnvelopeError, MAX_BYTES};
use crate::session::replay::{Replay, ReplayFile, identity};
use crate::session::thumbnail::Thumbnail;

impl Document for Replay {
    const KIND: &'static str = "replay";

    fn decode(modes: Modes, text: &str) -> Result<Self, EnvelopeError> {
        Self::decode(modes, text)
    }
}

impl Document for ReplayFile {
    const KIND: &'static str = Replay::KIND;

    fn decode(modes: Modes, text: &str) -> Result<Self, EnvelopeError> {
        let file = Self::decode(text)?;
        file.mode(modes).map(|_| file)
    }
}

/// A game as it stood at one moment.
#[derive(Clone)]
pub(super) struct Snapshot {
    pub replay: Replay,
    pub outcome: Outcome,
    pub thumbnail: Option<Thumbnail>,
    pub name: Option<String>,
}

impl Snapshot {
    pub fn of(replay: &Replay, game: &dyn Rules) -> Self {
        Self {
            replay: replay.clone(),
            outcome: game.outcome(),
            thumbnail: Some(Thumbnail::of_level(game.level())),
            name: None,
        }
    }

    /// Reads a save or a replay.
    pub fn decode(modes: Modes, text: &str) -> Result<Self, EnvelopeError> {
        let file = ReplayFile::decode(text)?;
        Ok(Self {
            replay: Replay::decode(modes, text)?,
            outcome: file.outcome,
            thumbnail: file.thumbnail,
            name: file.name,
        })
    }

    /// Its file, unless that could not be read back.
    pub fn to_file(&self) -> Result<ReplayFile, Problem> {
        match self.replay.is_too_long() {
            true => Err(Problem::TooLong),
            false => Ok(self.replay.to_file(self.outcome.clone())),
        }
    }
}

pub(super) fn text_of(file: &ReplayFile) -> Result<String, Problem> {
    Some(file.encode())
        .filter(|text| text.len() <= MAX_BYTES)
        .ok_or(Problem::TooLong)
}

/// What the names of all tries at one game start with.
fn family_of(spec: &GameSpec) -> String {
    let checksum = crc32fast::hash(identity(spec).as_bytes());
    format!("{SAVE_PREFIX}{checksum:08x}-")
}

/// Where release 1.0 kept this game.
fn released_name(spec: &GameSpec) -> String {
    let (mode, setup) = (spec.mode().name(), spec.setup());
    let kind = match setup.seed().filter(|_| !spec.is_one_level()) {
        _ if setup.map.is_some() => "opened".into(),
        Some(seed) => format!("{mode}-{}", seed.derive(&seed)),
        None => mode.into(),
    };
    format!("{SAVE_PREFIX}{kind}{SUFFIX}")
}

type Try = (EntryId, Found<ReplayFile>);

impl Access<'_> {
    /// Every saved try at this game.
    pub(super) fn tries(&self, spec: &GameSpec) -> Result<Vec<Try>, Problem> {
        let (family, released) = (family_of(spec), released_name(spec));
        let (game, mut tries) = (identity(spec), Vec::new());
        for id in self.entries()? {
            if id.0.starts_with(&family) || id.0 == released {
                let found = self.find_usable::<ReplayFile>(&id.0)?;
                if let Some(found) = found.filter(|found| found.document.game == game) {
                    tries.push((id, found));
                }
            }
        }
        Ok(tries)
    }

    /// Returns the entry that was written. There is none if another holds all this and more.
    pub(super) fn save(&self, snapshot: &Snapshot) -> Result<Option<EntryId>, Problem> {
        let (spec, file) = (snapshot.replay.spec(), snapshot.to_file()?);
        let mut tries = self.tries(spec)?;
        let is_behind = tries.iter().any(|(_, old)| old.document.continues(&file));
        tries.retain(|(_, old)| file.continues(&old.document));
        let (id, old) = match tries
            .into_iter()
            .max_by_key(|(_, old)| old.document.actions.len())
        {
            Some((id, old)) => (id, Some(old)),
            None if is_behind => return Ok(None),
            None => (self.free_name(&family_of(spec))?, None),
        };
        self.write_save(&id, old, snapshot, file)?;
        self.put_first(&id)?;
        Ok(Some(id))
    }

    /// Brings a save's clock up to date. An idle window must not undo a deletion, so it makes none.
    pub(super) fn save_clock(&self, snapshot: &Snapshot) -> Result<(), Problem> {
        let file = snapshot.to_file()?;
        let mut tries = self.tries(snapshot.replay.spec())?.into_iter();
        match tries.find(|(_, old)| old.document.actions == file.actions) {
            Some((id, old)) => self.write_save(&id, Some(old), snapshot, file),
            None => Ok(()),
        }
    }

    /// Removes the saves that led up to `replay`, which has ended.
    pub(super) fn discard(&self, replay: &Replay) -> Result<(), Problem> {
        let mut tries = self.tries(replay.spec())?;
        tries.retain(|(_, old)| replay.actions_text().starts_with(&old.document.actions));
        tries.iter().try_for_each(|(id, _)| self.remove(&id.0))
    }

    fn write_save(
        &self,
        id: &EntryId,
        old: Option<Found<ReplayFile>>,
        snapshot: &Snapshot,
        mut file: ReplayFile,
    ) -> Result<(), Problem> {
        (file.name, file.thumbnail) = (snapshot.name.clone(), snapshot.thumbnail.clone());
        if let Some(Found { document: old, .. }) = &old {
            file.name = old.name.clone().or(file.name);
            file.millis = file.millis.max(old.millis);
        }
        self.replace(&id.0, old.as_ref(), &text_of(&file)?)
    }

    fn free_name(&self, family: &str) -> Result<EntryId, Problem> {
        let taken = self.entries()?;
        let mut names = (1..).map(|number| EntryId(format!("{family}{number}{SUFFIX}")));
        Ok(names
            .find(|id| !taken.contains(id))
            .expect("a store holds only so many entries"))
    }
}
