//! What Descent adds to the screen. Its movement, tiles, fog and thread are Maze mode's.

mod caption;
mod marks;
mod monsters;

use bevy::prelude::*;

pub use self::caption::Inspect;
pub use self::monsters::MonsterSprite;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((caption::plugin, marks::plugin, monsters::plugin));
}
