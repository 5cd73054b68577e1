//! What lasts between visits: saves, drawings, records, replays and settings.
//!
//! A [`Library`] keeps them in any [`Store`]. A store that fails loses nothing: the player is told,
//! play goes on, and what could not be written is tried again.

mod backup;
mod change;
mod drawings;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod helped;
mod library;
mod listing;
mod memory;
mod notices;
mod order;
mod outbox;
mod records;
mod results;
mod saves;
mod scratch;
mod settings;
mod shelf;
mod store;
mod visit;

pub use backup::{BackupError, is_backup};
pub use drawings::DrawingSession;
#[cfg(not(target_arch = "wasm32"))]
pub use files::FileStore;
pub use library::{Library, Recorded, Reopened};
pub use listing::{Listing, Work};
pub use memory::MemoryStore;
pub use order::EntryId;
pub use records::{Beaten, Records};
pub use results::{Bests, Board, JourneyResult, LevelResult, RunResult};
pub use settings::{Settings, UiScale};
pub use shelf::ReplayEntry;
pub use store::{Lock, Store};
