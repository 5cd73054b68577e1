//! Everything in the store as one file, to keep safe or to carry to another device.

use std::collections::BTreeMap;

use super::access::{Access, Document, Single};
use super::change::Change;
use super::drawings::{Content, Drawing, DrawingFile, DrawingSession};
use super::helped::Helped;
use super::order::EntryId;
use super::records::Records;
use super::replay_list::{Arrival, ReplayList};
use super::saves::Snapshot;
use super::settings::Settings;
use crate::session::envelope::{Envelope, EnvelopeError, MAX_BYTES};
use crate::text::Message;
use crate::{formats, msg};

const ENVELOPE: Envelope = Envelope {
    kind: "backup",
    version: 1,
};

/// Whether a file that starts with these bytes claims to be a backup.
pub fn is_backup(start: &[u8]) -> bool {
    start.starts_with(format!("clew {} ", ENVELOPE.kind).as_bytes())
}

/// Each entry's name and text, the oldest work first.
type Entries = Vec<(String, String)>;

fn single<T: Single>(entries: &BTreeMap<&str, &str>) -> Result<T, EnvelopeError> {
    entries
        .get(&*T::name())
        .map_or(Ok(T::default()), |text| T::ENVELOPE.open(text))
}

impl Access<'_> {
    pub(super) fn back_up(&self) -> Result<String, Message> {
        let ReplayList(replays) = self.single();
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
        let text = ENVELOPE.close(&names.filter_map(with_text).collect::<Entries>());
        (text.len() <= MAX_BYTES)
            .then_some(text)
            .ok_or_else(|| msg!("backup-it-would-be", megabytes = MAX_BYTES >> 20))
    }

    /// The changes that add what `backup` has to what is here. None of them takes anything away.
    pub(super) fn plan_restore(&self, backup: &str) -> Result<Vec<Change>, EnvelopeError> {
        let entries: Entries = ENVELOPE.open(backup)?;
        let by_name = entries
            .iter()
            .map(|(name, text)| (&**name, &**text))
            .collect();
        let ReplayList(replay_list) = self.single();
        let listed: Vec<_> = replay_list
            .iter()
            .filter_map(|entry| self.replay(entry))
            .collect();

        let mut changes = Vec::new();
        for (name, text) in &entries {
            match EntryId::new(name) {
                Some(id) if id.is_drawing() => {
                    let file = DrawingFile::decode(self.modes, text)?;
                    if !matches!(self.find_drawing(&file.name, &file.content), Ok(Some(_))) {
                        let session = DrawingSession::new(&file.name, None);
                        let drawing = match &file.content {
                            Content::Packed(packed) => Drawing::Map(
                                formats::unpack(packed)
                                    .map_err(|error| EnvelopeError::Garbled(error.message()))?,
                            ),
                            Content::Link(_) => Drawing::Draft(file),
                        };
                        changes.push(Change::Draw(session, drawing));
                    }
                }
                Some(_) => changes.push(Change::Save(Snapshot::decode(self.modes, text)?)),
                None if name.starts_with(super::replay_list::PREFIX) => {
                    let snapshot = Snapshot::decode(self.modes, text)?;
                    if !listed.contains(&snapshot.replay) {
                        changes.push(Change::ListReplay(snapshot, Arrival::FromBackup));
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
        let records: Records = single(&by_name)?;
        for mut table in self.modes.iter().flat_map(|mode| mode.empty_tables()) {
            for assisted in [false, true] {
                let Some(rows) = records.rows(table.name, assisted) else {
                    continue;
                };
                table.rows = rows.clone();
                // Some of its results may have been counted here already.
                changes.push(Change::Enter(table.clone(), assisted, u32::max));
            }
        }
        changes.extend([
            Change::Help(single::<Helped>(&by_name)?.0),
            Change::Settings { before, after },
        ]);
        Ok(changes)
    }

    fn sound<T: Single>(&self) -> Option<String> {
        self.load::<T>(&T::name()).map(|_| T::name())
    }
}
