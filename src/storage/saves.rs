//! Games in progress.
//!
//! A save replaces only an earlier state of itself: an entry whose actions are the first of its
//! own. A second try, or a second window that goes another way, therefore gets its own entry.

use super::notices::Notice;
use super::order::{EntryId, SAVE_PREFIX, SUFFIX};
use super::visit::{Document, Found, Visit};
use crate::launch::Launch;
use crate::replay::{self, Outcome, Replay, ReplayFile};
use crate::rules::Game;
use crate::seal::{MAX_BYTES, SealError};
use crate::thumbnail::Thumbnail;

impl Document for Replay {
    const NOUN: &'static str = "saved game";

    fn decode(text: &str) -> Result<Self, SealError> {
        Self::decode(text)
    }
}

impl Document for ReplayFile {
    const NOUN: &'static str = Replay::NOUN;

    fn decode(text: &str) -> Result<Self, SealError> {
        Self::decode(text)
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
    pub fn of(replay: &Replay, game: &Game) -> Self {
        Self {
            replay: replay.clone(),
            outcome: Outcome::of(game),
            thumbnail: Some(Thumbnail::of_level(game.level())),
            name: None,
        }
    }

    /// Reads a save or a replay.
    pub fn decode(text: &str) -> Result<Self, SealError> {
        let file = ReplayFile::decode(text)?;
        Ok(Self {
            replay: Replay::decode(text)?,
            outcome: file.outcome,
            thumbnail: file.thumbnail,
            name: file.name,
        })
    }

    /// Its file, unless that could not be read back.
    pub fn to_file(&self) -> Result<ReplayFile, Notice> {
        match self.replay.is_too_long() {
            true => Err(Notice::TooLong),
            false => Ok(self.replay.to_file(self.outcome)),
        }
    }
}

pub(super) fn text_of(file: &ReplayFile) -> Result<String, Notice> {
    Some(file.encode())
        .filter(|text| text.len() <= MAX_BYTES)
        .ok_or(Notice::TooLong)
}

/// What the names of all tries at one game start with.
fn family_of(launch: &Launch) -> String {
    let checksum = crc32fast::hash(replay::identity(launch).as_bytes());
    format!("{SAVE_PREFIX}{checksum:08x}-")
}

/// Where release 1.0 kept this game.
fn released_name(launch: &Launch) -> String {
    let kind = match launch {
        Launch::Descent(seed) => format!("descent-{}", seed.derive(seed)),
        Launch::Endless(seed) => format!("endless-{}", seed.derive(seed)),
        Launch::Opened { .. } => "opened".into(),
        Launch::Daily(_) => "daily".into(),
        _ => "maze".into(),
    };
    format!("{SAVE_PREFIX}{kind}{SUFFIX}")
}

type Try = (EntryId, Found<ReplayFile>);

impl Visit<'_> {
    /// Every saved try at this game.
    pub(super) fn tries(&self, launch: &Launch) -> Result<Vec<Try>, Notice> {
        let (family, released) = (family_of(launch), released_name(launch));
        let (game, mut tries) = (replay::identity(launch), Vec::new());
        for id in self.entries()? {
            if id.0.starts_with(&family) || id.0 == released {
                let found = self.find_usable::<ReplayFile>(&id.0)?;
                tries.extend(
                    found
                        .filter(|found| found.document.game == game)
                        .map(|found| (id, found)),
                );
            }
        }
        Ok(tries)
    }

    /// Returns the entry that was written. There is none if another holds all this and more.
    pub(super) fn save(&self, snapshot: &Snapshot) -> Result<Option<EntryId>, Notice> {
        let (launch, file) = (snapshot.replay.launch(), snapshot.to_file()?);
        let mut tries = self.tries(launch)?;
        let is_behind = tries.iter().any(|(_, old)| old.document.continues(&file));
        tries.retain(|(_, old)| file.continues(&old.document));
        let (id, old) = match tries
            .into_iter()
            .max_by_key(|(_, old)| old.document.actions.len())
        {
            Some((id, old)) => (id, Some(old)),
            None if is_behind => return Ok(None),
            None => (self.free_name(&family_of(launch))?, None),
        };
        self.write_save(&id, old, snapshot, file)?;
        self.put_first(&id)?;
        Ok(Some(id))
    }

    /// Brings a save's clock up to date. An idle window must not undo a deletion, so it makes none.
    pub(super) fn save_clock(&self, snapshot: &Snapshot) -> Result<(), Notice> {
        let file = snapshot.to_file()?;
        let mut tries = self.tries(snapshot.replay.launch())?.into_iter();
        match tries.find(|(_, old)| old.document.actions == file.actions) {
            Some((id, old)) => self.write_save(&id, Some(old), snapshot, file),
            None => Ok(()),
        }
    }

    /// Removes the saves that led up to `replay`, which has ended.
    pub(super) fn discard(&self, replay: &Replay) -> Result<(), Notice> {
        let mut tries = self.tries(replay.launch())?;
        tries.retain(|(_, old)| replay.actions_text().starts_with(&old.document.actions));
        tries.iter().try_for_each(|(id, _)| self.remove(&id.0))
    }

    fn write_save(
        &self,
        id: &EntryId,
        old: Option<Found<ReplayFile>>,
        snapshot: &Snapshot,
        mut file: ReplayFile,
    ) -> Result<(), Notice> {
        (file.name, file.thumbnail) = (snapshot.name.clone(), snapshot.thumbnail.clone());
        if let Some(Found { document: old, .. }) = &old {
            file.name = old.name.clone().or(file.name);
            file.millis = file.millis.max(old.millis);
        }
        self.replace(&id.0, old.as_ref(), &text_of(&file)?)
    }

    fn free_name(&self, family: &str) -> Result<EntryId, Notice> {
        let taken = self.entries()?;
        let mut names = (1..).map(|number| EntryId(format!("{family}{number}{SUFFIX}")));
        Ok(names
            .find(|id| !taken.contains(id))
            .expect("a store holds only so many entries"))
    }
}
