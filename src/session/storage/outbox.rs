//! Holds each [`Change`] until the store has taken it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Store;
use super::access::{Access, hold};
use super::change::Change;
use super::order::EntryId;
use super::problems::{Problem, Problems};
use super::scratch::Scratch;
use crate::rules::Modes;

pub(super) struct Outbox {
    pub store: Box<dyn Store>,
    pub modes: Modes,
    /// Not yet tried. These are apart from `failed`, so that posting never waits for a disk.
    posted: Mutex<Vec<Change>>,
    /// Its lock also gives one thread at a time the store.
    failed: Mutex<Vec<Change>>,
    has_failed: AtomicBool,
    pub problems: Mutex<Problems>,
    /// The save or drawing that was opened or written last.
    pub bookmark: Mutex<Option<EntryId>>,
}

fn enqueue(queue: &mut Vec<Change>, change: Change) {
    queue.retain(|earlier| !change.replaces(earlier));
    queue.push(change);
}

impl Outbox {
    pub fn new(store: Box<dyn Store>, modes: Modes) -> Self {
        Self {
            store,
            modes,
            posted: Mutex::default(),
            failed: Mutex::default(),
            has_failed: AtomicBool::new(false),
            problems: Mutex::default(),
            bookmark: Mutex::default(),
        }
    }

    pub fn post(&self, change: Change) {
        enqueue(&mut hold(&self.posted), change);
    }

    /// Whether the store has refused something that it has still not taken.
    pub fn is_behind(&self) -> bool {
        self.has_failed.load(Relaxed)
    }

    pub fn flush(&self) {
        if self.is_behind() || !hold(&self.posted).is_empty() {
            self.access(|_, _| ());
        }
    }

    /// Looks at the store as it will be once it has taken everything.
    pub fn read<T>(&self, look: impl FnOnce(&Access) -> T) -> T {
        self.access(|access, failed| {
            if failed.is_empty() {
                return look(access);
            }
            let scratch = Scratch::over(&*self.store);
            let access = Access::new(&scratch, self.modes, &self.problems);
            failed.iter().for_each(|change| _ = change.apply(&access));
            look(&access)
        })
    }

    /// Removes an entry, and whatever was waiting to be written to it.
    pub fn remove(&self, id: &EntryId) {
        self.access(|access, failed| {
            let scratch = Scratch::over(&*self.store);
            let rehearsal = Access::new(&scratch, self.modes, &self.problems);
            failed.retain(|change| change.apply(&rehearsal) != Ok(Some(id.clone())));
            access.report(access.remove(&id.0));
        });
        self.flush();
    }

    /// Writes what it can, and then gives `task` sole use of the store, and what is left over.
    pub fn access<T>(&self, task: impl FnOnce(&Access, &mut Vec<Change>) -> T) -> T {
        let mut failed = hold(&self.failed);
        let _other_windows = self.store.lock();
        let access = Access::new(&*self.store, self.modes, &self.problems);
        self.write_out(&access, &mut failed);
        task(&access, &mut failed)
    }

    fn write_out(&self, access: &Access, failed: &mut Vec<Change>) {
        let mut due = std::mem::take(failed);
        hold(&self.posted)
            .drain(..)
            .for_each(|change| enqueue(&mut due, change));
        for change in due {
            if failed.iter().any(|earlier| change.waits_for(earlier)) {
                failed.push(change);
                continue;
            }
            match change.apply(access) {
                Ok(Some(id)) => *hold(&self.bookmark) = Some(id),
                Ok(None) => {}
                Err(problem) => {
                    access.raise(problem);
                    failed.extend(problem.may_pass().then_some(change));
                }
            }
        }
        if self.has_failed.swap(!failed.is_empty(), Relaxed) && failed.is_empty() {
            access.raise(Problem::Recovered);
        }
    }
}
