//! Every write to the store, as data, so that one which fails can be made later.

use super::access::Access;
use super::drawings::{Drawing, DrawingSession};
use super::helped::{Helped, MapKey};
use super::order::EntryId;
use super::problems::Problem;
use super::records::Records;
use super::replay_list::Arrival;
use super::saves::Snapshot;
use super::settings::Settings;

use crate::rules::{Table, Tally};
use crate::session::replay::Replay;

/// Each says what to change and not what to write, so it keeps what other windows did meanwhile.
pub(super) enum Change {
    Save(Snapshot),
    /// Only the time has moved on.
    Clock(Snapshot),
    Draw(DrawingSession, Drawing),
    Rename(EntryId, String),
    /// Results, whether they were assisted, and how to count them with those that are here.
    Enter(Table, bool, Tally),
    /// This game has ended.
    Discard(Replay),
    ListReplay(Snapshot, Arrival),
    Help(Vec<MapKey>),
    Settings {
        before: Settings,
        after: Settings,
    },
}

impl Change {
    /// Returns the save or drawing that it wrote.
    pub fn apply(&self, access: &Access) -> Result<Option<EntryId>, Problem> {
        match self {
            Self::Save(snapshot) => return access.save(snapshot),
            Self::Draw(session, drawing) => {
                return access
                    .save_drawing(session, drawing)
                    .map(|()| Some(session.id.clone()));
            }
            Self::Clock(snapshot) => access.save_clock(snapshot),
            Self::Rename(id, name) => access.rename(id, name),
            Self::Enter(table, assisted, tally) => {
                access.update(|kept: &mut Records| _ = kept.enter(table, *assisted, *tally))
            }
            Self::Discard(replay) => access.discard(replay),
            Self::ListReplay(snapshot, arrival) => access.list_replay(snapshot, *arrival),
            Self::Help(maps) => access.update(|helped: &mut Helped| helped.add(maps)),
            Self::Settings { before, after } => {
                access.update(|kept: &mut Settings| kept.follow(before, after))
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
            | (Self::Discard(_), Self::Enter(..))
            | (Self::Settings { .. }, Self::Settings { .. }) => true,
            _ => false,
        }
    }
}
