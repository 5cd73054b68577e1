//! Sole use of the store for one operation, with the care that every entry gets: a backup, repair,
//! and no overwriting of what a newer Clew wrote.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Serialize, de::DeserializeOwned};

use super::Store;
use super::problems::{Problem, Problems};
use crate::rules::Modes;
use crate::session::envelope::{Envelope, EnvelopeError};

/// Something that is kept as an entry.
pub(super) trait Document: Sized {
    /// The message `entry-KIND` is what the player calls it.
    const KIND: &'static str;

    fn decode(modes: Modes, text: &str) -> Result<Self, EnvelopeError>;
}

/// A document of which there is one, named after the kind of its envelope.
pub(super) trait Single: Default + Clone + Serialize + DeserializeOwned {
    const ENVELOPE: Envelope;

    fn name() -> String {
        format!("{}.clew", Self::ENVELOPE.kind)
    }
}

impl<T: Single> Document for T {
    const KIND: &'static str = T::ENVELOPE.kind;

    fn decode(_: Modes, text: &str) -> Result<Self, EnvelopeError> {
        T::ENVELOPE.open(text)
    }
}

/// A good entry.
pub(super) struct Found<T> {
    pub document: T,
    text: String,
}

pub(super) struct Access<'a> {
    pub store: &'a dyn Store,
    pub modes: Modes,
    problems: &'a Mutex<Problems>,
}

/// A panic elsewhere is no reason to stop saving.
pub(super) fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn backup_of(name: &str) -> String {
    format!("{name}.backup")
}

impl<'a> Access<'a> {
    pub fn new(store: &'a dyn Store, modes: Modes, problems: &'a Mutex<Problems>) -> Self {
        Self {
            store,
            modes,
            problems,
        }
    }

    pub fn raise(&self, problem: Problem) {
        hold(self.problems).raise(problem);
    }

    /// Turns a failure into a notice.
    pub fn report<T>(&self, result: Result<T, impl Into<Problem>>) -> Option<T> {
        result.map_err(|cause| self.raise(cause.into())).ok()
    }

    /// Reads an entry, and repairs it if it is damaged. After an error it must not be replaced.
    pub fn find<T: Document>(&self, name: &str) -> Result<Option<Found<T>>, Problem> {
        let Some(text) = self.store.read(name)? else {
            return Ok(None);
        };
        match T::decode(self.modes, &text) {
            Ok(document) => Ok(Some(Found { document, text })),
            Err(error) if error.is_newer() => Err(Problem::Newer(T::KIND)),
            Err(_) => self.repair(name, &text),
        }
    }

    /// Like [`Self::find`], but passes over what a newer Clew wrote.
    pub fn find_usable<T: Document>(&self, name: &str) -> Result<Option<Found<T>>, Problem> {
        match self.find(name) {
            Err(newer @ Problem::Newer(_)) => {
                self.raise(newer);
                Ok(None)
            }
            found => found,
        }
    }

    fn repair<T: Document>(&self, name: &str, damaged: &str) -> Result<Option<Found<T>>, Problem> {
        let backup = match self.store.read(&backup_of(name))? {
            Some(text) => match T::decode(self.modes, &text) {
                Err(error) if error.is_newer() => return Err(Problem::Newer(T::KIND)),
                decoded => decoded.ok().map(|document| Found { document, text }),
            },
            None => None,
        };
        // A store that takes no writes can still be read from its backup.
        self.report(self.keep_aside(name, damaged).and_then(|()| match &backup {
            Some(backup) => Ok(self.store.write(name, &backup.text)?),
            None => self.remove(name),
        }));
        self.raise(match backup {
            Some(_) => Problem::Restored(T::KIND),
            None => Problem::Lost(T::KIND),
        });
        Ok(backup)
    }

    fn keep_aside(&self, name: &str, text: &str) -> Result<(), Problem> {
        Ok(self.store.write(&format!("{name}.damaged"), text)?)
    }

    /// Takes an entry out of use without losing it.
    pub fn set_aside<T>(&self, name: &str, found: &Found<T>) -> Result<(), Problem> {
        self.keep_aside(name, &found.text)?;
        self.remove(name)
    }

    /// The document, if there is one that can be used.
    pub fn load<T: Document>(&self, name: &str) -> Option<T> {
        Some(self.report(self.find(name))??.document)
    }

    /// Writes `text` over what [`Self::find`] gave, which becomes the backup.
    pub fn replace<T>(
        &self,
        name: &str,
        old: Option<&Found<T>>,
        text: &str,
    ) -> Result<(), Problem> {
        let backup = backup_of(name);
        if old.is_some_and(|old| old.text == text) {
            return Ok(());
        }
        // With room for only one copy, the new one matters more.
        let _ = self.store.write(&backup, old.map_or(text, |old| &old.text));
        match self.store.write(name, text).map_err(Problem::from) {
            Err(Problem::Full) => {
                self.store.remove(&backup)?;
                Ok(self.store.write(name, text)?)
            }
            written => written,
        }
    }

    pub fn remove(&self, name: &str) -> Result<(), Problem> {
        self.store.remove(&backup_of(name))?;
        Ok(self.store.remove(name)?)
    }

    pub fn single<T: Single>(&self) -> T {
        self.load(&T::name()).unwrap_or_default()
    }

    /// Changes the document as it is in the store now, so that another window's changes are kept.
    pub fn update<T: Single, R>(&self, change: impl FnOnce(&mut T) -> R) -> Result<R, Problem> {
        let old = self.find::<T>(&T::name())?;
        let mut document = old
            .as_ref()
            .map_or_else(T::default, |old| old.document.clone());
        let result = change(&mut document);
        self.replace(&T::name(), old.as_ref(), &T::ENVELOPE.close(&document))?;
        Ok(result)
    }
}
