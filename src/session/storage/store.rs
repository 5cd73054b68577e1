//! The one door to wherever a platform keeps things.

use std::{any::Any, io};

/// Keeps other windows out of a store until it is dropped.
pub type Lock = Box<dyn Any>;

/// Named texts that outlast the process. A name is made of `a-z`, digits, `-` and `.`.
///
/// A full store fails with [`io::ErrorKind::StorageFull`] or [`io::ErrorKind::QuotaExceeded`], and
/// a forbidden one with [`io::ErrorKind::PermissionDenied`].
pub trait Store: Send + Sync {
    /// The entry's text, or `None` if there is no such entry.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Replaces the entry whole, or else leaves it as it was. The caller holds the lock.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Removes the entry. That there was none is no error.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// The names of all entries, in any order.
    fn list(&self) -> io::Result<Vec<String>>;

    /// Waits until no other window is using the store, where the platform can tell.
    fn lock(&self) -> Option<Lock> {
        None
    }
}
