//! What the player is told when storage goes wrong.

use std::io::{self, ErrorKind};

use crate::text::Message;

/// A problem. The text in one is the kind of entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Problem {
    Full,
    Blocked,
    Broken,
    Recovered,
    TooLarge,
    TooLong,
    Newer(&'static str),
    Restored(&'static str),
    Lost(&'static str),
    Inconsistent,
}

impl Problem {
    fn message(self) -> Message {
        let message = Message::of("storage", self);
        match self {
            Self::Newer(kind) | Self::Restored(kind) | Self::Lost(kind) => {
                message.with("entry", Message::of("entry", kind))
            }
            _ => message,
        }
    }

    /// Whether the same write may succeed later.
    pub fn may_pass(self) -> bool {
        matches!(self, Self::Full | Self::Blocked | Self::Broken)
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Blocked,
            _ => Self::Broken,
        }
    }
}

/// Gives each problem once while it holds, though autosave meets its cause every second.
#[derive(Default)]
pub(super) struct Problems {
    holding: Vec<Problem>,
    untold: Vec<Problem>,
}

impl Problems {
    pub fn raise(&mut self, problem: Problem) {
        let is_outdated = |old: &Problem| match problem {
            Problem::Recovered => old.may_pass(),
            _ => problem.may_pass() && *old == Problem::Recovered,
        };
        self.holding.retain(|old| !is_outdated(old));
        self.untold.retain(|old| !is_outdated(old));
        if !self.holding.contains(&problem) {
            self.holding.push(problem);
            self.untold.push(problem);
        }
    }

    pub fn take(&mut self) -> Vec<Message> {
        self.untold.drain(..).map(Problem::message).collect()
    }
}
