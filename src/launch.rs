//! Where the game starts.

use crate::generate::MapOptions;

/// What the window opens on, as a command line or a link asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Launch {
    /// The title screen.
    Title,
    /// Maze mode, on this map.
    Maze(MapOptions),
}
