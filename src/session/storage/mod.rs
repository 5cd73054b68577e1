//! What lasts between runs of Clew: saves, drawings, records, replays and settings.
//!
//! A [`SaveStore`] keeps them in any [`Store`]. A store that fails loses nothing: the player is told,
//! play goes on, and what could not be written is tried again.

mod access;
mod backup;
mod change;
mod drawings;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod helped;
mod listing;
mod memory;
mod order;
mod outbox;
mod problems;
mod records;
mod replay_list;
mod save_store;
mod saves;
mod scratch;
mod settings;
mod store;

pub use backup::is_backup;
pub use drawings::DrawingSession;
#[cfg(not(target_arch = "wasm32"))]
pub use files::FileStore;
pub use helped::Aid;
pub use listing::{Listing, Work};
pub use memory::MemoryStore;
pub use order::EntryId;
pub use records::Records;
pub use replay_list::ReplayEntry;
pub use save_store::{Recorded, Reopened, SaveStore};
pub use settings::{Settings, UiScale};
pub use store::{Lock, Store};
