//! A small picture of a maze's plan, redrawn with its true walls.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use crate::game::view::art::setting::Setting;
use crate::game::view::camera::patch::Patch;
use crate::game::view::draw::picture::Texel;
use crate::map::{Pos, Size, Tile};
use crate::shape::Maze;

/// With fewer pixels than this to a tile, walls cannot be told apart.
const LEAST_SCALE: i32 = 2;

/// For each pixel, the tile of the plan that it goes by, and its own colour if it is not floor.
pub struct Miniature {
    patch: Patch,
    pixels: Vec<(Pos, Option<Texel>)>,
}

impl Miniature {
    /// At `scale` pixels to a tile, if that is enough.
    pub fn of(maze: &Maze, scale: i32, setting: &Setting) -> Option<Self> {
        if scale < LEAST_SCALE {
            return None;
        }
        let (layout, plan) = (maze.layout(), maze.layout().plan_size());
        let size = Size::new(plan.width * scale as u32, plan.height * scale as u32);
        let stencil = maze.stencil([-0.5; 2], scale as f32, size);
        let pixel = |pos: Pos| {
            let point = (IVec2::new(pos.x, pos.y).as_vec2() + 0.5) / scale as f32 - 0.5;
            let cell = layout.cell_at(layout.point_at(point.into()));
            let tile = cell.map_or(Pos::new(pos.x / scale, pos.y / scale), |cell| {
                layout.pos(cell)
            });
            let colour = match stencil.get(pos) {
                Tile::Earth => Some(setting.earth),
                Tile::Wall => Some(setting.wall),
                _ => None,
            };
            (tile, colour.map(Srgba::to_u8_array))
        };
        Some(Self {
            patch: Patch::over(Patch::bounds(size), 1),
            pixels: size.positions().map(pixel).collect(),
        })
    }

    /// Each cell's floor has the colour that `plan` gives its tile. So has all that is not known.
    pub fn image(&self, plan: impl Fn(Pos) -> Texel, is_known: impl Fn(Pos) -> bool) -> Image {
        let colour = |&(tile, own): &(Pos, Option<Texel>)| {
            own.filter(|_| is_known(tile)).unwrap_or_else(|| plan(tile))
        };
        self.patch.image(
            self.pixels.iter().map(colour).collect(),
            TextureFormat::Rgba8UnormSrgb,
        )
    }
}
