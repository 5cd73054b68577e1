//! The scenery that each generator's maps are set in.

use bevy::prelude::*;

use super::files::{asset, decode};
use crate::game::view::depth::TILE;
use crate::generate::Algorithm;

const SHEETS: [&[u8]; 5] = [
    asset!("tiles/hedge.png"),
    asset!("tiles/ice.png"),
    asset!("tiles/sandstone.png"),
    asset!("tiles/cave.png"),
    asset!("tiles/crypt.png"),
];

const COLUMNS: u32 = 16;
/// The cells before this are walls.
pub const FIRST_GROUND: u32 = 141;
const WALL_SWATCH: u32 = 246;

/// A setting's tiles, and the flat colours that stand for them from afar.
pub struct Setting {
    pub tiles: Handle<Image>,
    pub wall: Srgba,
    pub floor: Srgba,
    pub earth: Srgba,
}

pub fn index_for(algorithm: Algorithm) -> usize {
    match algorithm {
        Algorithm::Backtracker | Algorithm::Wilson => 0,
        Algorithm::Prim | Algorithm::Kruskal => 1,
        Algorithm::Division | Algorithm::Eller => 2,
        Algorithm::Tunneler => 3,
        Algorithm::Dungeon => 4,
    }
}

impl Setting {
    pub(super) fn load_all(
        high_contrast: bool,
        images: &mut Assets<Image>,
    ) -> [Self; SHEETS.len()] {
        SHEETS.map(|png| {
            let mut image = decode(png);
            if high_contrast {
                raise_contrast(&mut image);
            }
            let [wall, floor, earth] = [0, 1, 2].map(|nth| {
                let cell = WALL_SWATCH + nth;
                let UVec2 { x, y } = UVec2::new(cell % COLUMNS, cell / COLUMNS) * TILE as u32;
                image
                    .get_color_at(x, y)
                    .expect("a tile sheet has swatches")
                    .to_srgba()
            });
            Self {
                tiles: images.add(image),
                wall,
                floor,
                earth,
            }
        })
    }
}

/// Lightens what is already light in a wall, and darkens all ground.
fn raise_contrast(sheet: &mut Image) {
    let (width, side) = (sheet.width(), TILE as u32);
    let pixels = sheet
        .data
        .iter_mut()
        .flat_map(|data| data.chunks_exact_mut(4));
    for (index, pixel) in (0..).zip(pixels) {
        let cell = index / width / side * COLUMNS + index % width / side;
        let is_wall = cell < FIRST_GROUND || cell == WALL_SWATCH;
        let is_light = pixel[..3].iter().any(|&channel| channel > 100);
        for channel in &mut pixel[..3] {
            *channel = if is_wall && is_light {
                165 + *channel / 3
            } else {
                *channel / 2
            };
        }
    }
}
