//! Files for the player to keep.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Intent, Jobs, Notice, Progress};
use crate::msg;
use crate::text::Message;

/// The name and content of each file of one download.
pub type Files = Vec<(String, Vec<u8>)>;

/// Hands the player some files.
#[derive(Event, Clone)]
pub struct Deliver {
    /// What their names should start with.
    pub stem: String,
    /// Makes them, for the stem that turns out to be free, or says why it cannot.
    pub files: Arc<dyn Fn(&str, &Progress) -> Result<Files, Message> + Send + Sync>,
    /// About how many bytes or tiles that takes.
    pub bulk: usize,
    /// What follows once the player has them.
    pub then: Option<Intent>,
}

impl Deliver {
    /// One file that has been made already.
    pub fn file(stem: String, extension: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        Self {
            stem,
            files: Arc::new(move |stem, _| {
                Ok(vec![(format!("{stem}.{extension}"), bytes.clone())])
            }),
            bulk: 0,
            then: None,
        }
    }

    /// One of Clew's own files.
    pub fn clew_file(stem: String, text: String) -> Self {
        Self::file(stem, "clew", text)
    }

    /// Makes the files as a job. `hand_over` gives them to the machine, and says how that went.
    pub(crate) fn start(
        self,
        world: &mut World,
        stem: String,
        hand_over: impl FnOnce(Files) -> Result<Message, Message> + Send + 'static,
    ) {
        Jobs::start(world, msg!("job-saving"), self.bulk, move |progress| {
            let files = (self.files)(&stem, progress);
            let outcome = (!progress.is_cancelled()).then(|| files.and_then(hand_over));
            // Files that were handed over are told of, though Cancel came just after.
            Box::new(move |world, _| {
                if let (Some(Ok(_)), Some(then)) = (&outcome, self.then) {
                    then.apply(world);
                }
                if let Some(Ok(words) | Err(words)) = outcome {
                    world.trigger(Notice(words));
                }
            })
        });
    }
}
