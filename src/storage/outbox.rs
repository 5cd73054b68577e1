//! Holds each [`Change`] until the store has taken it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Store;
use super::change::Change;
use super::notices::{Notice, Notices};
use super::order::EntryId;
use super::scratch::Scratch;
use super::visit::{Visit, hold};

pub(super) struct Outbox {
    pub store: Box<dyn Store>,
    /// Not yet tried. These are apart from `failed`, so that posting never waits for a disk.
    posted: Mutex<Vec<Change>>,
    /// Its lock also gives one thread at a time the store.
    failed: Mutex<Vec<Change>>,
    has_failed: AtomicBool,
    pub notices: Mutex<Notices>,
    /// The save or drawing that was opened or written last.
    pub bookmark: Mutex<Option<EntryId>>,
}

fn enqueue(queue: &mut Vec<Change>, change: Change) {
    queue.retain(|earlier| !change.replaces(earlier));
    queue.push(change);
}

impl Outbox {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            posted: Mutex::default(),
            failed: Mutex::default(),
            has_failed: AtomicBool::new(false),
            notices: Mutex::default(),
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
            self.visit(|_, _| ());
        }
    }

    /// Looks at the store as it will be once it has taken everything.
    pub fn read<T>(&self, look: impl FnOnce(&Visit) -> T) -> T {
        self.visit(|visit, failed| {
            if failed.is_empty() {
                return look(visit);
            }
            let scratch = Scratch::over(&*self.store);
            let visit = Visit::new(&scratch, &self.notices);
            failed.iter().for_each(|change| _ = change.apply(&visit));
            look(&visit)
        })
    }

    /// Removes an entry, and whatever was waiting to be written to it.
    pub fn remove(&self, id: &EntryId) {
        self.visit(|visit, failed| {
            let scratch = Scratch::over(&*self.store);
            let rehearsal = Visit::new(&scratch, &self.notices);
            failed.retain(|change| change.apply(&rehearsal) != Ok(Some(id.clone())));
            visit.report(visit.remove(&id.0));
        });
        self.flush();
    }

    /// Writes what it can, and then gives `task` sole use of the store, and what is left over.
    pub fn visit<T>(&self, task: impl FnOnce(&Visit, &mut Vec<Change>) -> T) -> T {
        let mut failed = hold(&self.failed);
        let _other_windows = self.store.lock();
        let visit = Visit::new(&*self.store, &self.notices);
        self.write_out(&visit, &mut failed);
        task(&visit, &mut failed)
    }

    fn write_out(&self, visit: &Visit, failed: &mut Vec<Change>) {
        let mut due = std::mem::take(failed);
        hold(&self.posted)
            .drain(..)
            .for_each(|change| enqueue(&mut due, change));
        for change in due {
            if failed.iter().any(|earlier| change.waits_for(earlier)) {
                failed.push(change);
                continue;
            }
            match change.apply(visit) {
                Ok(Some(id)) => *hold(&self.bookmark) = Some(id),
                Ok(None) => {}
                Err(problem) => {
                    visit.raise(problem);
                    failed.extend(problem.may_pass().then_some(change));
                }
            }
        }
        if self.has_failed.swap(!failed.is_empty(), Relaxed) && failed.is_empty() {
            visit.raise(Notice::Recovered);
        }
    }
}
