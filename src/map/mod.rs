//! Positions, tiles and the grid that holds them.

mod direction;
mod floorplan;
mod grid;
mod key;
mod layer;
mod pos;
mod rooms;
mod serial;
mod size;
mod symbols;

pub use direction::{Direction, Directions};
pub use floorplan::{Door, Floorplan, Zone};
pub use grid::{Grid, Tile};
pub use key::{Key, Keys};
pub(crate) use layer::Offset;
pub use layer::{Layer, Slot};
pub(crate) use pos::corners;
pub use pos::{ParsePosError, Pos};
pub use rooms::Room;
pub(crate) use rooms::ground_under;
pub use size::{MAX_SIDE, ParseSizeError, Size};
pub use symbols::ParseGridError;

/// A grid with a place to start and a place to reach.
///
/// `entrance` and `exit` say where the ends are. Their tiles are usually [`Tile::Entrance`] and [`Tile::Exit`], but an
/// end on terrain, a key or a lock keeps that tile.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Map {
    /// The tiles.
    pub grid: Grid,
    /// Where the player starts.
    pub entrance: Pos,
    /// Where the level ends.
    pub exit: Pos,
}
