//! The store, when it is next written, and the settings that come from it.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use bevy::prelude::*;

use super::IS_DESKTOP;
use crate::session::storage::{SaveStore, Settings};

/// The store, and the one write to it that may be under way.
#[derive(Resource)]
pub struct Saves {
    store: Arc<SaveStore>,
    writing: Option<JoinHandle<()>>,
    due: Option<Duration>,
    last_write: Duration,
}

impl Saves {
    pub(crate) fn new(store: Arc<SaveStore>) -> Self {
        Self {
            store,
            writing: None,
            due: None,
            last_write: Duration::ZERO,
        }
    }

    /// The store.
    pub fn store(&self) -> &Arc<SaveStore> {
        &self.store
    }

    /// Asks for what has been posted to be written, no later than `wait` after the last write.
    pub fn write_within(&mut self, wait: Duration) {
        let wanted = self.last_write + wait;
        self.due = Some(self.due.map_or(wanted, |due| due.min(wanted)));
    }

    /// A disk takes milliseconds to confirm, so a desktop writes in the background. A page has one thread.
    pub(crate) fn write_if_due(&mut self, now: Duration) {
        if self.due.is_some_and(|due| due <= now)
            && self.writing.as_ref().is_none_or(JoinHandle::is_finished)
        {
            (self.due, self.last_write) = (None, now);
            let store = self.store.clone();
            match IS_DESKTOP {
                true => self.writing = Some(std::thread::spawn(move || store.flush())),
                false => store.flush(),
            }
        }
    }
}

/// Cmd+Q and the end of a desktop session drop the world without running another frame.
impl Drop for Saves {
    fn drop(&mut self) {
        if let Some(writing) = self.writing.take() {
            // A panic there has been reported already.
            let _ = writing.join();
        }
        self.store.flush();
    }
}

/// The settings in force.
#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

/// The clock for movement that is only decoration. It stands still under reduced motion.
#[derive(Resource, Default)]
pub struct Motion {
    /// Seconds, wrapping before they lose precision.
    pub secs: f32,
    /// Whether the player has asked for less of it.
    pub is_reduced: bool,
}
