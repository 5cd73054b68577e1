//! Tiles, and the grid of them.

use super::{Directions, Layer, Pos};

/// What stands on one square of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Tile {
    /// Solid ground that nobody has dug, and everything outside the map.
    #[default]
    Earth,
    /// A wall.
    Wall,
    /// The floor of a room.
    Floor,
    /// A dungeon corridor or a maze passage.
    Corridor,
    /// A doorway. It costs no extra step.
    Door,
    /// Where the player starts.
    Entrance,
    /// Where the level ends.
    Exit,
}

impl Tile {
    /// Every tile. `tile as usize` indexes it.
    pub const ALL: [Self; 7] = [
        Self::Earth,
        Self::Wall,
        Self::Floor,
        Self::Corridor,
        Self::Door,
        Self::Entrance,
        Self::Exit,
    ];

    /// Whether the player can stand here.
    #[inline]
    pub const fn is_walkable(self) -> bool {
        !matches!(self, Self::Earth | Self::Wall)
    }
}

/// The tiles of a map, one byte each. Everything outside it is [`Tile::Earth`].
pub type Grid = Layer<Tile>;

impl Grid {
    /// The directions in which one can walk from `pos`, which must be on the map.
    #[inline]
    pub fn ways_from(&self, pos: Pos) -> Directions {
        self.neighbours(self.slot(pos), Tile::is_walkable)
    }

    /// Whether `pos` can be walked on and has just one way out.
    #[inline]
    pub fn is_dead_end(&self, pos: Pos) -> bool {
        self.get(pos).is_walkable() && self.ways_from(pos).len() == 1
    }
}
