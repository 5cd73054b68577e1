//! What each mode adds to the screen: a plugin, which fills in `base` and draws what is its own.

pub mod daily;
pub mod descent;
pub mod endless;
pub mod lab;
pub mod maze;
pub mod puzzle;

use bevy::prelude::*;

pub mod probe {
    pub use super::descent::monsters::MonsterSprite;
    pub use super::endless::compass::Compass;
    pub use super::puzzle::advice::Advice as PuzzleAdvice;

    pub use super::puzzle::editor::Bench;
    pub use super::puzzle::overworld::Overworld;
}

pub fn plugin(app: &mut App) {
    app.add_plugins((
        maze::plugin,
        puzzle::plugin,
        daily::plugin,
        descent::plugin,
        endless::plugin,
        lab::plugin,
    ));
}
