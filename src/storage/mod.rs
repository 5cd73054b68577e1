//! What lasts between visits: saves, records, replays and settings.
//!
//! A [`Library`] keeps them in any [`Store`]. None of its methods fails: a problem becomes a
//! sentence for the player, and play goes on.

#[cfg(not(target_arch = "wasm32"))]
mod files;
mod library;
mod memory;
mod notices;
mod records;
mod results;
mod saves;
mod settings;
mod shelf;
mod store;
mod visit;

#[cfg(not(target_arch = "wasm32"))]
pub use files::FileStore;
pub use library::{Library, Recorded};
pub use memory::MemoryStore;
pub use records::{Beaten, Records};
pub use results::{Bests, Board, JourneyResult, LevelResult, RunResult};
pub use settings::{Settings, UiScale};
pub use shelf::ReplayEntry;
pub use store::{Lock, Store};
