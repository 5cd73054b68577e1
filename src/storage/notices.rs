//! What the player is told when storage goes wrong.

use std::io::{self, ErrorKind};

/// A problem. The text in one is what the player calls the entry, such as "saved game".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Notice {
    #[error("Storage is full, so progress is not being saved. Delete something in My mazes.")]
    Full,
    #[error("Storage is blocked, so progress is not being saved.")]
    Blocked,
    #[error("Storage is not working, so progress is not being saved.")]
    Broken,
    #[error("Storage is working again, and everything is saved.")]
    Recovered,
    #[error("This map is too large to be saved. Export it to keep it.")]
    TooLarge,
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

impl Notice {
    /// Whether the same write may succeed later.
    pub fn may_pass(self) -> bool {
        matches!(self, Self::Full | Self::Blocked | Self::Broken)
    }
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

/// Gives each notice once while it holds, though autosave meets its cause every second.
#[derive(Default)]
pub(super) struct Notices {
    holding: Vec<Notice>,
    untold: Vec<Notice>,
}

impl Notices {
    pub fn raise(&mut self, notice: Notice) {
        let is_outdated = |old: &Notice| match notice {
            Notice::Recovered => old.may_pass(),
            _ => notice.may_pass() && *old == Notice::Recovered,
        };
        self.holding.retain(|old| !is_outdated(old));
        self.untold.retain(|old| !is_outdated(old));
        if !self.holding.contains(&notice) {
            self.holding.push(notice);
            self.untold.push(notice);
        }
    }

    pub fn take(&mut self) -> Vec<String> {
        self.untold
            .drain(..)
            .map(|notice| notice.to_string())
            .collect()
    }
}
