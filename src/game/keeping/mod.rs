//! What outlasts the window: autosaves, records and settings, kept in the [`Library`].

mod autosave;
mod backup;
mod catalogue;
mod preferences;

use std::sync::Arc;
use std::thread::JoinHandle;

use bevy::prelude::*;

pub use self::autosave::Verdict;
pub use self::backup::BackupReceived;
pub use self::catalogue::Catalogue;
pub use self::preferences::{Motion, Preferences};
use super::ui::Notice;
use super::{FrameSet, platform};
use crate::storage::Library;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        autosave::plugin,
        backup::plugin,
        catalogue::plugin,
        preferences::plugin,
    ))
    .add_systems(Update, pass_on_notices.in_set(FrameSet::Draw));
}

/// The library, and the one write to it that may be under way.
#[derive(Resource)]
pub struct Keeper {
    library: Arc<Library>,
    writing: Option<JoinHandle<()>>,
}

impl Keeper {
    pub(super) fn new(library: Arc<Library>) -> Self {
        Self {
            library,
            writing: None,
        }
    }

    /// The library.
    pub fn library(&self) -> &Arc<Library> {
        &self.library
    }

    /// Writes without holding up the frame, since a disk takes milliseconds to confirm. Returns
    /// false if the last write is still going.
    fn flush_in_background(&mut self) -> bool {
        let is_free = self.writing.as_ref().is_none_or(JoinHandle::is_finished);
        if is_free {
            let library = self.library.clone();
            self.writing = platform::in_background(move || library.flush());
        }
        is_free
    }
}

/// Cmd+Q and the end of a desktop session drop the world without running another frame.
impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some(writing) = self.writing.take() {
            // A panic there has been reported already.
            let _ = writing.join();
        }
        self.library.flush();
    }
}

fn pass_on_notices(mut commands: Commands, keeper: Res<Keeper>) {
    let notices = keeper.library.take_notices().join(" ");
    if !notices.is_empty() {
        info!("storage notice: {notices}");
        commands.trigger(Notice::new(notices));
    }
}
