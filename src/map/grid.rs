//! Tiles, and the grid of them.

use strum::VariantArray;

use super::{Direction, Directions, Key, Keys, Layer, Pos};

/// What stands on one square of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray)]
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
    /// Where key A lies.
    KeyA,
    /// Where key B lies.
    KeyB,
    /// Where key C lies.
    KeyC,
    /// A doorway that needs key A.
    LockA,
    /// A doorway that needs key B.
    LockB,
    /// A doorway that needs key C.
    LockC,
    /// Terrain that costs 2 to enter.
    Cost2,
    /// Terrain that costs 3 to enter.
    Cost3,
    /// Terrain that costs 4 to enter.
    Cost4,
    /// Terrain that costs 5 to enter.
    Cost5,
    /// Terrain that costs 6 to enter.
    Cost6,
    /// Terrain that costs 7 to enter.
    Cost7,
    /// Terrain that costs 8 to enter.
    Cost8,
    /// Terrain that costs 9 to enter.
    Cost9,
}

impl Tile {
    /// Every tile. `tile as usize` indexes it.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The most that a tile can cost to enter.
    pub const MAX_COST: u32 = 9;

    /// Open ground that costs this much to enter: a corridor for 1, and terrain up to [`Self::MAX_COST`].
    pub const fn with_cost(cost: u32) -> Option<Self> {
        match cost {
            1 => Some(Self::Corridor),
            2..=Self::MAX_COST => Some(Self::ALL[Self::Cost2 as usize + cost as usize - 2]),
            _ => None,
        }
    }

    /// What a step onto this tile costs. It is 1 for everything but terrain.
    #[inline]
    pub const fn cost(self) -> u32 {
        // Terrain comes last and in order, so this needs no branch or table.
        (self as u8).saturating_sub(Self::Cost2 as u8 - 1) as u32 + 1
    }

    /// Whether this is ground that costs more than 1 to enter.
    #[inline]
    pub const fn is_terrain(self) -> bool {
        self as u8 >= Self::Cost2 as u8
    }

    /// Whether this is floor, corridor or terrain: open ground with nothing on it.
    #[inline]
    pub const fn is_ground(self) -> bool {
        matches!(self, Self::Floor | Self::Corridor) | self.is_terrain()
    }

    /// Whether the player can stand here, given the key if it is a lock.
    #[inline]
    pub const fn is_walkable(self) -> bool {
        !matches!(self, Self::Earth | Self::Wall)
    }

    /// Whether someone who holds `keys` can step here.
    #[inline]
    pub const fn admits(self, keys: Keys) -> bool {
        // Comparisons with no early exit, so that a loop over tiles is vectorised.
        let is_locked = matches!(self, Self::LockA) & !keys.contains(Key::A)
            | matches!(self, Self::LockB) & !keys.contains(Key::B)
            | matches!(self, Self::LockC) & !keys.contains(Key::C);
        self.is_walkable() & !is_locked
    }

    /// The key that lies here.
    #[inline]
    pub const fn key(self) -> Option<Key> {
        match self {
            Self::KeyA => Some(Key::A),
            Self::KeyB => Some(Key::B),
            Self::KeyC => Some(Key::C),
            _ => None,
        }
    }

    /// The key that this tile needs, if it is a lock.
    #[inline]
    pub const fn lock(self) -> Option<Key> {
        match self {
            Self::LockA => Some(Key::A),
            Self::LockB => Some(Key::B),
            Self::LockC => Some(Key::C),
            _ => None,
        }
    }

    /// Whether this is a door or a lock.
    #[inline]
    pub const fn is_doorway(self) -> bool {
        matches!(self, Self::Door) || self.lock().is_some()
    }
}

impl Key {
    /// The tile where this key lies.
    pub const fn tile(self) -> Tile {
        [Tile::KeyA, Tile::KeyB, Tile::KeyC][self as usize]
    }

    /// The tile that this key opens.
    pub const fn lock(self) -> Tile {
        [Tile::LockA, Tile::LockB, Tile::LockC][self as usize]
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

    /// Whether `pos` is a corner of four walkable tiles that reach `way` and clockwise from it.
    #[inline]
    pub(crate) fn has_square(&self, pos: Pos, way: Direction) -> bool {
        let (ahead, side) = (pos.step(way), way.clockwise());
        [ahead, pos.step(side), ahead.step(side)]
            .into_iter()
            .all(|pos| self.get(pos).is_walkable())
    }

    /// Makes a passage of `at`, and walls any earth that this lays bare.
    pub(crate) fn dig(&mut self, at: Pos) {
        for pos in at.around() {
            if self.get(pos) == Tile::Earth {
                self.set(pos, Tile::Wall);
            }
        }
        self.set(at, Tile::Corridor);
    }

    /// Every key on the map, and where it lies.
    pub fn keys(&self) -> impl Iterator<Item = (Pos, Key)> {
        // Nearly every row has none, and a test with no early exit is vectorised.
        let has_key = |&y: &u32| {
            self.row(y)
                .iter()
                .fold(false, |any, tile| any | tile.key().is_some())
        };
        (0..self.size().height).filter(has_key).flat_map(move |y| {
            let tiles = (0..).zip(self.row(y));
            tiles.filter_map(move |(x, tile)| Some((Pos::new(x, y as i32), tile.key()?)))
        })
    }

    /// Whether any tile costs more than 1 to enter. It reads the whole grid, so ask once.
    pub fn has_terrain(&self) -> bool {
        // A test with no early exit is vectorised.
        let has_any = |tiles: &[Tile]| {
            tiles
                .iter()
                .fold(false, |any, tile| any | tile.is_terrain())
        };
        self.as_slice().chunks(4096).any(has_any)
    }

    /// What it costs to step on each of `tiles` in turn. Leave out the one that a walk starts on.
    pub fn cost_of_entering(&self, tiles: impl IntoIterator<Item = Pos>) -> u32 {
        let costs = tiles.into_iter().map(|pos| self.get(pos).cost());
        costs.fold(0, u32::saturating_add)
    }

    /// Whether `pos` can be walked on and has just one way out.
    #[inline]
    pub fn is_dead_end(&self, pos: Pos) -> bool {
        self.get(pos).is_walkable() && self.ways_from(pos).len() == 1
    }
}
