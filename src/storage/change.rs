//! Every write to the store, as data, so that one which fails can be made later.

use super::drawings::DrawingSession;
use super::helped::{Helped, MapKey};
use super::notices::Notice;
use super::order::EntryId;
use super::records::Records;
use super::saves::Snapshot;
use super::settings::Settings;
use super::shelf::Arrival;
use super::visit::Visit;
use crate::map::Map;
use crate::replay::Replay;

/// Each says what to change and not what to write, so it keeps what other windows did meanwhile.
pub(super) enum Change {
    Save(Snapshot),
    /// Only the time has moved on.
    Clock(Snapshot),
    Draw(DrawingSession, Map),
    Rename(EntryId, String),
    /// New results.
    Enter(Records),
    /// Results from a backup, some of which may be here already.
    Restore(Records),
    /// This game has ended.
    Discard(Replay),
    Shelve(Snapshot, Arrival),
    Help(Vec<MapKey>),
    Settings {
        before: Settings,
        after: Settings,
    },
}

impl Change {
    /// Returns the save or drawing that it wrote.
    pub fn apply(&self, visit: &Visit) -> Result<Option<EntryId>, Notice> {
        match self {
            Self::Save(snapshot) => return visit.save(snapshot),
            Self::Draw(session, map) => {
                return visit
                    .save_drawing(session, map)
                    .map(|()| Some(session.id.clone()));
            }
            Self::Clock(snapshot) => visit.save_clock(snapshot),
            Self::Rename(id, name) => visit.rename(id, name),
            Self::Enter(new) => visit.update(|kept: &mut Records| _ = kept.enter(new)),
            Self::Restore(old) => visit.update(|kept: &mut Records| kept.restore(old)),
            Self::Discard(replay) => visit.discard(replay),
            Self::Shelve(snapshot, arrival) => visit.shelve(snapshot, *arrival),
            Self::Help(maps) => visit.update(|helped: &mut Helped| helped.add(maps)),
            Self::Settings { before, after } => {
                visit.update(|kept: &mut Settings| kept.follow(before, after))
            }
        }
        .map(|()| None)
    }

    /// Whether this makes `earlier` needless.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Save(Snapshot { replay, .. }) | Self::Discard(replay), Self::Save(old))
            | (
                Self::Save(Snapshot { replay, .. })
                | Self::Clock(Snapshot { replay, .. })
                | Self::Discard(replay),
                Self::Clock(old),
            ) => replay.continues(&old.replay),
            (Self::Draw(session, _), Self::Draw(old, _)) => session.id == old.id,
            _ => false,
        }
    }

    /// Whether this must wait for `earlier`, which has failed. The rest go ahead, or one drawing
    /// that will never fit would hold everything up.
    pub fn waits_for(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Clock(new), Self::Save(old)) => new.replay.continues(&old.replay),
            (Self::Rename(..), Self::Save(_) | Self::Draw(..) | Self::Rename(..))
            | (Self::Discard(_), Self::Enter(_))
            | (Self::Settings { .. }, Self::Settings { .. }) => true,
            _ => false,
        }
    }
}
