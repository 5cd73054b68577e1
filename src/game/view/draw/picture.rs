//! The map in flat colours, for the minimap and for the view from far away.

use bevy::prelude::*;

use crate::game::base::Ground;
use crate::game::view::art::Art;
use crate::game::view::camera::patch::Patch;
use crate::generate::Algorithm;
use crate::map::{Pos, Tile};

pub type Texel = [u8; 4];

const WALKED: Srgba = Srgba::rgb(0.97, 0.42, 0.36);

/// Those of grass, mud and water.
const TERRAIN: [Texel; 3] = [
    [0x32, 0x72, 0x38, 0xff],
    [0x35, 0x23, 0x1f, 0xff],
    [0x3a, 0x69, 0xa8, 0xff],
];
/// The colours of the three keys and their locks.
const KEYS: [Texel; 3] = [
    [0xcf, 0x33, 0x39, 0xff],
    [0x7c, 0xbf, 0x4e, 0xff],
    [0x64, 0x9f, 0xd2, 0xff],
];

/// A patch of a level as texels. Painting it costs the same however many tiles it covers.
pub struct Picture {
    pub patch: Patch,
    pub texels: Vec<Texel>,
    palette: Palette,
}

/// The colours of each generator's scenery.
struct Palette([Inks; Algorithm::ALL.len()]);

struct Inks {
    earth: Texel,
    wall: Texel,
    floor: Texel,
    walked: Texel,
}

impl Picture {
    pub fn paint(patch: Patch, ground: Ground, art: &Art) -> Self {
        let palette = Palette::of(art);
        let texels = patch
            .samples()
            .map(|pos| palette.at(ground, pos).of_block(ground, patch.probes(pos)))
            .collect();
        Self {
            patch,
            texels,
            palette,
        }
    }

    /// Brings the texel over `pos` up to date.
    pub fn touch_up(&mut self, ground: Ground, pos: Pos) {
        if let Some(texel) = self.patch.texel_of(pos) {
            self.texels[texel] = self.palette.at(ground, pos).of_tile(ground, pos);
        }
    }
}

impl Palette {
    fn of(art: &Art) -> Self {
        Self(Algorithm::ALL.map(|algorithm| {
            let setting = art.setting(algorithm);
            Inks {
                earth: setting.earth.to_u8_array(),
                wall: setting.wall.to_u8_array(),
                floor: setting.floor.to_u8_array(),
                walked: setting.floor.mix(&WALKED, 0.6).to_u8_array(),
            }
        }))
    }

    fn at(&self, ground: Ground, pos: Pos) -> &Inks {
        &self.0[ground.algorithm_at(pos) as usize]
    }
}

impl Inks {
    /// The average of some tiles, unless the player has walked on one.
    fn of_block(&self, ground: Ground, tiles: impl Iterator<Item = Pos>) -> Texel {
        let (mut sum, mut count) = (UVec4::ZERO, 0);
        for ink in tiles.map(|pos| self.of_tile(ground, pos)) {
            if ink == self.walked {
                return ink;
            }
            (sum, count) = (sum + UVec4::from(ink.map(u32::from)), count + 1);
        }
        (sum / count).to_array().map(|channel| channel as u8)
    }

    fn of_tile(&self, ground: Ground, pos: Pos) -> Texel {
        let (_, pos) = ground.panes.split(pos);
        match ground.grid.get(pos) {
            Tile::Earth => self.earth,
            Tile::Wall => self.wall,
            _ if ground
                .level
                .is_some_and(|level| level.trail().has_visited(pos)) =>
            {
                self.walked
            }
            tile if let Some(key) = tile.key().or(tile.lock()) => KEYS[key as usize],
            tile if tile.is_terrain() => TERRAIN[(tile.cost() as usize - 1) / 3],
            _ => self.floor,
        }
    }
}
