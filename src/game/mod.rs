//! The Bevy game: the only code that knows about the engine.
//!
//! Each folder uses only those above it, and data flows one way each frame, in the order of
//! [`FrameSet`](base::FrameSet).

pub mod base;

mod input;
mod view;

mod auto_path;
mod generation;
mod player;
mod tilemap;

mod modes;
mod platform;
mod shell;

mod app;

pub use self::app::{GamePlugin, app, run};
pub use self::auto_path::AutoPathPlugin;
pub use self::generation::GenerationPlugin;
pub use self::platform::PlatformPlugin;
pub use self::player::PlayerMovementPlugin;
pub use self::tilemap::TilemapSpawnPlugin;

/// What tests and benchmarks look at to see what a player would.
pub mod probe {
    pub use super::auto_path::animation::SearchAnimation;
    pub use super::auto_path::key_order::KeyNumber;
    pub use super::auto_path::line::ThreadLine;
    pub use super::auto_path::search_overlay::SearchOverlay;
    pub use super::auto_path::thread::ThreadState;
    pub use super::modes::probe::*;
    pub use super::player::autopilot::Autopilot;
    pub use super::player::ghost::Ghost;
    pub use super::player::hero::Hero;
    pub use super::shell::saved_games::SavedGames;
    pub use super::view::camera::view::{Detail, View};
    pub use super::view::draw::board::Board;
    pub use super::view::draw::cells::chunks::CellChunk;
    pub use super::view::layout::{Layout, MapArea};
    pub use super::view::point::{point_of, spot};
    pub use super::view::ui::menu::scroll::Scroller;
    pub use super::view::ui::pinned::Pinned;
    pub use super::view::ui::pointing::Target;
}
