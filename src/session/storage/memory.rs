//! A store that lasts only as long as the process, for tests.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    sync::{Arc, Mutex},
};

use super::{Store, access::hold};

/// Entries in memory. Clones share them, as two windows share a folder.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    entries: BTreeMap<String, String>,
    capacity: Option<usize>,
}

impl MemoryStore {
    /// Refuses writes that would take it over this many bytes. `None` lifts the limit.
    pub fn set_capacity(&self, bytes: Option<usize>) {
        hold(&self.0).capacity = bytes;
    }
}

impl Store for MemoryStore {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(hold(&self.0).entries.get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let Contents { entries, capacity } = &mut *hold(&self.0);
        let others = entries.iter().filter(|(other, _)| *other != name);
        let used: usize = others.map(|(_, text)| text.len()).sum();
        if capacity.is_some_and(|capacity| used + text.len() > capacity) {
            return Err(ErrorKind::StorageFull.into());
        }
        entries.insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        hold(&self.0).entries.remove(name);
        Ok(())
    }

    fn list(&self) -> io::Result<Vec<String>> {
        Ok(hold(&self.0).entries.keys().cloned().collect())
    }
}
