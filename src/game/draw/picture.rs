//! The map in flat colours, for the minimap and for the view from far away.

use bevy::prelude::*;

use crate::game::art::Setting;
use crate::game::camera::Patch;
use crate::map::{Pos, Tile};
use crate::rules::Level;

pub type Texel = [u8; 4];

const WALKED: Srgba = Srgba::rgb(0.97, 0.42, 0.36);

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
    inks: Inks,
}

struct Inks {
    earth: Texel,
    wall: Texel,
    floor: Texel,
    walked: Texel,
}

impl Picture {
    pub fn paint(patch: Patch, level: &Level, setting: &Setting) -> Self {
        let inks = Inks {
            earth: setting.earth.to_u8_array(),
            wall: setting.wall.to_u8_array(),
            floor: setting.floor.to_u8_array(),
            walked: setting.floor.mix(&WALKED, 0.6).to_u8_array(),
        };
        let texels = patch
            .samples()
            .map(|pos| inks.of_block(level, pos, patch.stride))
            .collect();
        Self {
            patch,
            texels,
            inks,
        }
    }

    /// Brings the texel over `pos` up to date.
    pub fn touch_up(&mut self, level: &Level, pos: Pos) {
        if let Some(texel) = self.patch.texel_of(pos) {
            self.texels[texel] = self.inks.of_tile(level, pos);
        }
    }
}

impl Inks {
    /// One tile of a maze's lattice is always wall or always floor, so a block takes four.
    fn of_block(&self, level: &Level, corner: Pos, stride: i32) -> Texel {
        if stride == 1 {
            return self.of_tile(level, corner);
        }
        let inks = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(dx, dy)| self.of_tile(level, corner.offset(dx, dy)));
        if inks.contains(&self.walked) {
            return self.walked;
        }
        std::array::from_fn(|i| (inks.iter().map(|ink| u16::from(ink[i])).sum::<u16>() / 4) as u8)
    }

    fn of_tile(&self, level: &Level, pos: Pos) -> Texel {
        match level.grid().get(pos) {
            Tile::Earth => self.earth,
            Tile::Wall => self.wall,
            _ if level.trail().has_visited(pos) => self.walked,
            tile if let Some(key) = tile.key().or(tile.lock()) => KEYS[key as usize],
            _ => self.floor,
        }
    }
}
