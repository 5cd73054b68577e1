//! The best results of every mode, with assisted ones kept apart.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::access::Single;
use crate::rules::{Beaten, Results, Table, Tally};
use crate::session::envelope::Envelope;

/// Every best result. The tables of a mode that this Clew lacks stay as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    unassisted: BTreeMap<String, Value>,
    assisted: BTreeMap<String, Value>,
}

impl Single for Records {
    const ENVELOPE: Envelope = Envelope {
        kind: "records",
        version: 2,
    };
}

impl Records {
    /// One mode's results, with help or without.
    pub fn get<R: Results>(&self, assisted: bool) -> R {
        self.rows(R::NAME, assisted)
            .and_then(|rows| R::deserialize(rows).ok())
            .unwrap_or_default()
    }

    pub(super) fn rows(&self, name: &str, assisted: bool) -> Option<&Value> {
        match assisted {
            true => self.assisted.get(name),
            false => self.unassisted.get(name),
        }
    }

    /// Takes in the results of `table`, and says which bests they improved on.
    pub(super) fn enter(&mut self, table: &Table, assisted: bool, tally: Tally) -> Beaten {
        let tables = match assisted {
            true => &mut self.assisted,
            false => &mut self.unassisted,
        };
        let rows = tables.entry(table.name.into()).or_default();
        let mut beaten = Beaten::default();
        table.merge_into(rows, tally, &mut beaten);
        beaten
    }
}
