//! What a player may do and what comes of it. Deterministic, and with no engine in it.

mod action;
mod construction;
mod level;
mod navigation;
mod score;
mod thread;
mod trail;

pub use action::{Action, Event};
pub use construction::Construction;
pub use level::Level;
pub use navigation::{run_onward, travel_gives_the_way_away};
pub use score::{Basis, Rating, next_size};
pub use thread::Thread;
pub use trail::Trail;
