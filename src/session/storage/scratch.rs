//! A store that takes any write, and passes none on.

use std::{collections::BTreeMap, io, sync::Mutex};

use super::{Store, access::hold};

/// Shows another store as it would be if it were working.
pub(super) struct Scratch<'a> {
    under: &'a dyn Store,
    /// `None` is an entry that has been removed.
    changed: Mutex<BTreeMap<String, Option<String>>>,
}

impl<'a> Scratch<'a> {
    pub fn over(under: &'a dyn Store) -> Self {
        Self {
            under,
            changed: Mutex::default(),
        }
    }
}

impl Store for Scratch<'_> {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let changed = hold(&self.changed).get(name).cloned();
        Ok(changed.unwrap_or_else(|| self.under.read(name).unwrap_or_default()))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        hold(&self.changed).insert(name.into(), Some(text.into()));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        hold(&self.changed).insert(name.into(), None);
        Ok(())
    }

    fn list(&self) -> io::Result<Vec<String>> {
        let (changed, mut names) = (hold(&self.changed), self.under.list().unwrap_or_default());
        names.retain(|name| !changed.contains_key(name));
        let written = changed.iter().filter(|(_, text)| text.is_some());
        names.extend(written.map(|(name, _)| name.clone()));
        Ok(names)
    }
}
