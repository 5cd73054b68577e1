//! The names of saved games and drawings, and which were worked on last.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::access::{Access, Single};
use super::problems::Problem;
use crate::session::envelope::Envelope;

pub(super) const SAVE_PREFIX: &str = "save-";
pub(super) const DRAWING_PREFIX: &str = "drawing-";
pub(super) const SUFFIX: &str = ".clew";

/// The name in the store of one saved game or one drawing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntryId(pub(super) String);

impl EntryId {
    /// The entry of this name, unless it is neither a save's nor a drawing's.
    pub fn new(name: &str) -> Option<Self> {
        let has_prefix = name.starts_with(SAVE_PREFIX) || name.starts_with(DRAWING_PREFIX);
        (has_prefix && name.ends_with(SUFFIX)).then(|| Self(name.into()))
    }

    pub(super) fn is_drawing(&self) -> bool {
        self.0.starts_with(DRAWING_PREFIX)
    }
}

impl fmt::Display for EntryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// From the one worked on last. It only sorts them, so losing it loses no game.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Order(Vec<EntryId>);

impl Single for Order {
    const ENVELOPE: Envelope = Envelope {
        kind: "order",
        version: 1,
    };
}

impl Access<'_> {
    /// Every save and drawing, in no order.
    pub(super) fn entries(&self) -> Result<Vec<EntryId>, Problem> {
        let names = self.store.list()?;
        Ok(names.iter().filter_map(|name| EntryId::new(name)).collect())
    }

    pub(super) fn entries_latest_first(&self) -> Vec<EntryId> {
        let mut entries = self.report(self.entries()).unwrap_or_default();
        let Order(order) = self.single();
        let rank = |id: &EntryId| order.iter().position(|listed| listed == id);
        entries.sort_by_cached_key(|id| (rank(id).unwrap_or(usize::MAX), id.clone()));
        entries
    }

    pub(super) fn put_first(&self, id: &EntryId) -> Result<(), Problem> {
        if self.single::<Order>().0.first() == Some(id) {
            return Ok(());
        }
        let entries = self.entries()?;
        self.update(|Order(order)| {
            order.retain(|other| other != id && entries.contains(other));
            order.insert(0, id.clone());
        })
    }
}
