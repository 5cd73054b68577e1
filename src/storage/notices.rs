//! What the player is told when storage goes wrong.

use std::{
    io::{self, ErrorKind},
    mem,
};

/// A problem. The text in one is what the player calls the entry, such as "saved game".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Notice {
    #[error("Storage is full, so progress is not being saved.")]
    Full,
    #[error("Storage is blocked, so progress is not being saved.")]
    Blocked,
    #[error("Storage is not working, so progress is not being saved.")]
    Broken,
    #[error("This game is too long to save any more of it.")]
    TooLong,
    #[error("A newer Clew wrote your {0}, which this one will neither use nor replace.")]
    Newer(&'static str),
    #[error(
        "Your {0} had been damaged, so the last good copy is in use. The damaged one is kept aside."
    )]
    Restored(&'static str),
    #[error("Your {0} had been damaged and could not be restored. The damaged copy is kept aside.")]
    Lost(&'static str),
    #[error("Your saved game does not replay in this version of Clew. It is kept aside.")]
    Inconsistent,
}

impl From<io::Error> for Notice {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Blocked,
            _ => Self::Broken,
        }
    }
}

/// Gives each notice once, though autosave meets its cause every second.
#[derive(Default)]
pub(super) struct Notices {
    raised: Vec<Notice>,
    taken: usize,
}

impl Notices {
    pub fn raise(&mut self, notice: Notice) {
        if !self.raised.contains(&notice) {
            self.raised.push(notice);
        }
    }

    pub fn take(&mut self) -> Vec<String> {
        let first = mem::replace(&mut self.taken, self.raised.len());
        self.raised[first..].iter().map(Notice::to_string).collect()
    }
}
