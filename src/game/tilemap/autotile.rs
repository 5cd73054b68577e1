//! Chooses each tile's picture from its neighbours. `docs/art.md` has the sheet layouts.

use std::sync::LazyLock;

use bevy_ecs_tilemap::tiles::TileTextureIndex;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::game::base::{Ground, ShownMap};
use crate::game::view::art::setting::FIRST_GROUND;
use crate::generate::Seed;
use crate::map::{Pos, Tile};
use crate::rules::{Level, Rules, Sight};

const WALL_SHAPES: u32 = 47;

const SHADES: u32 = 5;
const GROUND_VARIANTS: u32 = 7;
const PLAIN_GROUNDS: u32 = 4;
/// One tile in this many is decorated.
const DECORATION_RARITY: u32 = 11;

const DOOR_ACROSS: u32 = 0;
const DOOR_ALONG: u32 = 2;
const ENTRANCE: u32 = 4;
const SPENT_BEACON: u32 = 5;
const FOOTPRINTS: u32 = 8;
const LOCKS: u32 = 12;
const OPEN_LOCK: u32 = 15;
const RUBBLE: u32 = 17;
/// The cell of terrain that costs 2. Dearer ground follows.
const FIRST_TERRAIN: u32 = 24;

/// The prop that shows `tile`, if it is terrain.
pub fn terrain_prop(tile: Tile) -> Option<u32> {
    tile.is_terrain().then(|| FIRST_TERRAIN + tile.cost() - 2)
}

/// Neighbours in mask-bit order: four sides clockwise from north, then the corner after each.
const AROUND: [(i32, i32); 8] = [
    (0, -1),
    (1, 0),
    (0, 1),
    (-1, 0),
    (1, -1),
    (1, 1),
    (-1, 1),
    (-1, -1),
];

/// The sheet's wall shape for each mask of neighbouring walls.
static WALL_SHAPE: LazyLock<[u8; 256]> = LazyLock::new(|| {
    // A corner only shows when the walls on both sides of it are there.
    let visible = |mask: u8| {
        let sides = mask & 0b1111;
        sides | mask & (sides & (sides >> 1 | sides << 3)) << 4
    };
    let rank = |shape: u8| (0..shape).filter(|&mask| visible(mask) == mask).count() as u8;
    std::array::from_fn(|mask| rank(visible(mask as u8)))
});

/// Everything that decides how the map's tiles look.
pub struct Scenery<'a> {
    pub ground: Ground<'a>,
    pub fog: Option<&'a Sight>,
    rubble: &'a [Pos],
    /// The prop for an entrance.
    entrance: u32,
    cosmetics: u64,
    /// What to add to a position so that it names the same tile through any window on the world.
    origin: Pos,
}

impl<'a> Scenery<'a> {
    pub fn of(map: &'a ShownMap, has_beacons: bool) -> Option<Self> {
        let seed = map.options().map(|options| options.seed().clone());
        let seed = seed.or_else(|| map.spec()?.setup().seed());
        Some(Self {
            ground: map.ground().filter(|ground| ground.shape.is_none())?,
            fog: map.fog(),
            rubble: map.game().map_or(&[], Rules::rubble),
            entrance: if has_beacons { SPENT_BEACON } else { ENTRANCE },
            cosmetics: seed.as_ref().map_or(0, Seed::cosmetics),
            origin: map.game().map_or(Pos::default(), Rules::origin),
        })
    }

    /// Fog would black out an unseen tile. Not drawing it at all pays for drawing the fog.
    pub fn shows(&self, pos: Pos) -> bool {
        self.fog.is_none_or(|sight| sight.is_seen(pos))
    }

    /// The terrain's cell and the prop's, for a tile that is shown.
    pub fn cells(&self, pos: Pos) -> [Option<TileTextureIndex>; 2] {
        if self.shows(pos) {
            [Some(self.terrain(pos)), self.prop(pos)]
        } else {
            [None; 2]
        }
    }

    fn terrain(&self, pos: Pos) -> TileTextureIndex {
        let (_, pos) = self.ground.panes.split(pos);
        let dice = self.dice(pos);
        let (decorated, pick) = (dice.is_multiple_of(DECORATION_RARITY), dice >> 16);
        let kind = match self.ground.grid.get(pos) {
            Tile::Wall => {
                let variant = if decorated { 2 } else { pick % 2 };
                return TileTextureIndex(variant * WALL_SHAPES + self.wall_shape(pos));
            }
            Tile::Earth => 2,
            _ => u32::from(self.is_in_room(pos)),
        };
        let variant = match decorated {
            true => PLAIN_GROUNDS + pick % (GROUND_VARIANTS - PLAIN_GROUNDS),
            false => pick % PLAIN_GROUNDS,
        };
        let ground = kind * SHADES + self.shade(pos);
        TileTextureIndex(FIRST_GROUND + ground * GROUND_VARIANTS + variant)
    }

    fn prop(&self, pos: Pos) -> Option<TileTextureIndex> {
        let (_, pos) = self.ground.panes.split(pos);
        let trail = self.ground.level.map(Level::trail);
        let is_open = self.ground.level.is_some_and(|level| !level.is_closed(pos));
        let cell = match self.ground.grid.get(pos) {
            tile if let Some(key) = tile.lock() => {
                if is_open {
                    OPEN_LOCK
                } else {
                    LOCKS + key as u32
                }
            }
            _ if self.rubble.contains(&pos) => RUBBLE,
            tile if let Some(cell) = terrain_prop(tile) => cell,
            Tile::Entrance => self.entrance,
            Tile::Door => {
                let shut = if self.is_wall(pos, -1, 0) {
                    DOOR_ACROSS
                } else {
                    DOOR_ALONG
                };
                shut + u32::from(is_open)
            }
            _ => FOOTPRINTS + trail?.footprint(pos)? as u32,
        };
        Some(TileTextureIndex(cell))
    }

    fn wall_shape(&self, pos: Pos) -> u32 {
        let walls = AROUND
            .iter()
            .enumerate()
            .filter(|&(_, &(dx, dy))| self.is_wall(pos, dx, dy));
        WALL_SHAPE[walls.map(|(bit, _)| 1 << bit).sum::<usize>()].into()
    }

    /// Light comes from the upper left.
    fn shade(&self, pos: Pos) -> u32 {
        match (self.is_wall(pos, 0, -1), self.is_wall(pos, -1, 0)) {
            (false, false) if self.is_wall(pos, -1, -1) => 4,
            (north, west) => u32::from(north) + 2 * u32::from(west),
        }
    }

    /// Stairs and doors take the ground of the room that they are in or beside.
    fn is_in_room(&self, pos: Pos) -> bool {
        let is_floor =
            |&(dx, dy): &(i32, i32)| self.ground.grid.get(pos.offset(dx, dy)) == Tile::Floor;
        match self.ground.grid.get(pos) {
            Tile::Floor => true,
            Tile::Corridor => false,
            _ => AROUND[..4].iter().any(is_floor),
        }
    }

    fn is_wall(&self, pos: Pos, dx: i32, dy: i32) -> bool {
        self.ground.grid.get(pos.offset(dx, dy)) == Tile::Wall
    }

    /// A function of position, so that a chunk looks the same each time it is streamed in.
    fn dice(&self, pos: Pos) -> u32 {
        let pos = pos.offset(self.origin.x, self.origin.y);
        let place = u64::from(pos.x as u32) << 32 | u64::from(pos.y as u32);
        SplitMix64::seed_from_u64(self.cosmetics ^ place).next_u32()
    }
}
