//! What a player may do and what comes of it. Deterministic, and with no engine in it.

mod action;
mod construction;
pub mod descent;
pub mod endless;
mod explorer;
mod game;
mod level;
mod navigation;
mod score;
mod shadows;
mod sight;
mod thread;
mod trail;
mod travel;

pub use action::{Action, Event};
pub use construction::Construction;
pub use explorer::{Exploration, Explorer};
pub use game::Game;
pub use level::Level;
pub use navigation::{run_onward, travel_gives_the_way_away};
pub use score::{Basis, Rating, next_size};
pub use sight::{FULL_RADIUS, Sight};
pub use thread::Thread;
pub use trail::Trail;
pub use travel::Travel;
