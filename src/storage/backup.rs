//! Everything in the store as one file, to keep safe or to carry to another device.

use std::collections::BTreeMap;

use super::change::Change;
use super::drawings::{DrawingFile, DrawingSession};
use super::helped::Helped;
use super::order::EntryId;
use super::records::Records;
use super::saves::Snapshot;
use super::settings::Settings;
use super::shelf::{Arrival, Shelf};
use super::visit::{Document, Single, Visit};
use crate::formats;
use crate::seal::{MAX_BYTES, Seal, SealError};

const SEAL: Seal = Seal {
    kind: "backup",
    version: 1,
};

/// Why a backup cannot be made or restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    /// The file, or an entry in it, cannot be read. Nothing has been changed.
    #[error(transparent)]
    Unreadable(#[from] SealError),
    /// It could not be read back.
    #[error("it would be over {} MB; delete the largest maps first", MAX_BYTES >> 20)]
    TooLarge,
}

/// Whether a file that starts with these bytes claims to be a backup.
pub fn is_backup(start: &[u8]) -> bool {
    start.starts_with(format!("clew {} ", SEAL.kind).as_bytes())
}

/// Each entry's name and text, the oldest work first.
type Entries = Vec<(String, String)>;

fn single<T: Single>(entries: &BTreeMap<&str, &str>) -> Result<T, SealError> {
    entries
        .get(&*T::name())
        .map_or(Ok(T::default()), |text| T::decode(text))
}

impl Visit<'_> {
    pub(super) fn back_up(&self) -> Result<String, BackupError> {
        let Shelf(replays) = self.single();
        // Reading an entry repairs it, or shows that this Clew could not restore it.
        let work = self.entries_latest_first().into_iter().rev();
        let names = work.filter_map(|id| Some(self.listing(id)?.id.0));
        let replays = replays
            .into_iter()
            .filter(|entry| self.replay(entry).is_some());
        let singles = [
            self.sound::<Records>(),
            self.sound::<Settings>(),
            self.sound::<Helped>(),
        ];
        let names = names
            .chain(replays.map(|entry| entry.name))
            .chain(singles.into_iter().flatten());
        let with_text = |name: String| Some((name.clone(), self.report(self.store.read(&name))??));
        let text = SEAL.close(&names.filter_map(with_text).collect::<Entries>());
        (text.len() <= MAX_BYTES)
            .then_some(text)
            .ok_or(BackupError::TooLarge)
    }

    /// The changes that add what `backup` has to what is here. None of them takes anything away.
    pub(super) fn plan_restore(&self, backup: &str) -> Result<Vec<Change>, BackupError> {
        let entries: Entries = SEAL.open(backup)?;
        let by_name = entries
            .iter()
            .map(|(name, text)| (&**name, &**text))
            .collect();
        let Shelf(shelf) = self.single();
        let shelved: Vec<_> = shelf
            .iter()
            .filter_map(|entry| self.replay(entry))
            .collect();

        let mut changes = Vec::new();
        for (name, text) in &entries {
            match EntryId::new(name) {
                Some(id) if id.is_drawing() => {
                    let DrawingFile { name, packed, .. } = DrawingFile::decode(text)?;
                    let map = formats::unpack(&packed).map_err(SealError::garbled)?;
                    if !matches!(self.find_drawing(&name, Some(&packed)), Ok(Some(_))) {
                        changes.push(Change::Draw(DrawingSession::new(&name, None), map));
                    }
                }
                Some(_) => changes.push(Change::Save(Snapshot::decode(text)?)),
                None if name.starts_with(super::shelf::PREFIX) => {
                    let snapshot = Snapshot::decode(text)?;
                    if !shelved.contains(&snapshot.replay) {
                        changes.push(Change::Shelve(snapshot, Arrival::FromBackup));
                    }
                }
                None => {}
            }
        }

        // What was chosen on this device wins, and full screen is this device's own affair.
        let before: Settings = self.single();
        let mut after = Settings {
            full_screen: false,
            ..single(&by_name)?
        };
        after.follow(&Settings::default(), &before);
        changes.extend([
            Change::Restore(single(&by_name)?),
            Change::Help(single::<Helped>(&by_name)?.0),
            Change::Settings { before, after },
        ]);
        Ok(changes)
    }

    fn sound<T: Single>(&self) -> Option<String> {
        self.load::<T>(&T::name()).map(|_| T::name())
    }
}
