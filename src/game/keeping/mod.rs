//! What outlasts the window: autosaves, records and settings, kept in the [`Library`].

mod autosave;
mod catalogue;
mod preferences;

use std::sync::Arc;
use std::thread::JoinHandle;

use bevy::prelude::*;

pub use self::autosave::Verdict;
pub use self::catalogue::Catalogue;
pub use self::preferences::{Motion, Preferences};
use super::ui::Notice;
use super::{FrameSet, platform};
use crate::storage::Library;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, catalogue::plugin, preferences::plugin))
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

    /// The library, once earlier writes have landed, so that none can undo what is done next.
    pub fn library(&mut self) -> &Library {
        if let Some(writing) = self.writing.take() {
            writing
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        &self.library
    }

    /// Writes without holding up the frame, since a disk takes milliseconds to confirm.
    fn write(&mut self, job: impl FnOnce(&Library) + Send + 'static) {
        self.library();
        let library = self.library.clone();
        self.writing = platform::in_background(move || job(&library));
    }

    fn is_busy(&self) -> bool {
        self.writing
            .as_ref()
            .is_some_and(|writing| !writing.is_finished())
    }
}

fn pass_on_notices(mut commands: Commands, keeper: Res<Keeper>) {
    let notices = keeper.library.take_notices().join(" ");
    if !notices.is_empty() {
        info!("storage notice: {notices}");
        commands.trigger(Notice::new(notices));
    }
}
