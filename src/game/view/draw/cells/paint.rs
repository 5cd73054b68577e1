//! Colours a stencil of walls with a setting's own textures: a lit top, a dark face, and a shadow.

use bevy::prelude::*;

use crate::game::view::art::setting::{FIRST_GROUND, Setting};
use crate::game::view::depth::TILE;
use crate::game::view::draw::picture::Texel;
use crate::map::{Grid, Pos, Size, Tile};
use crate::shape::Maze;

/// A picture's side, in its own pixels.
pub const SIDE: i32 = 256;
/// A wall is drawn this many art pixels up from its foot, and its face comes this many down.
const RISE: i32 = 2;
const DROP: i32 = 3;
const SHADOW: i32 = 3;
/// The stencil reaches far enough beyond the picture for those.
const MARGIN: i32 = 8;

/// Cells of a tile sheet: wall with wall all round it, and wall that runs east and west.
const TOP: u32 = 46;
const FACE: u32 = 10;
const WALL_SHAPES: u32 = 47;
const FACE_ROW: i32 = 11;

/// The picture at `index`, among those that have `scale` pixels to a tile.
pub fn paint(
    maze: &Maze,
    index: IVec2,
    scale: f32,
    setting: &Setting,
    sheet: &Image,
) -> Vec<Texel> {
    let (corner, size) = area(index, scale);
    let stencil = maze.stencil(corner, scale, size);
    let pixels = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| Pos::new(x + MARGIN, y + MARGIN)));
    if scale == TILE {
        let origin = index * SIDE - MARGIN;
        let brush = Brush {
            stencil,
            origin,
            sheet: sheet.data.as_deref().unwrap_or_default().as_chunks().0,
            width: sheet.width(),
        };
        return pixels.map(|pos| brush.colour(pos)).collect();
    }
    let [wall, floor, both] = [
        setting.wall,
        setting.floor,
        setting.wall.mix(&setting.floor, 0.5),
    ]
    .map(Srgba::to_u8_array);
    let flat = |pos| match stencil.get(pos) {
        Tile::Earth => [0; 4],
        Tile::Wall => wall,
        Tile::Floor => floor,
        _ => both,
    };
    pixels.map(flat).collect()
}

/// The corner, in tiles, and the size of the stencil for that picture.
pub fn area(index: IVec2, scale: f32) -> ([f32; 2], Size) {
    let side = (SIDE + 2 * MARGIN) as u32;
    (
        ((index * SIDE - MARGIN).as_vec2() / scale - 0.5).into(),
        Size::new(side, side),
    )
}

struct Brush<'a> {
    stencil: Grid,
    /// Where the stencil lies among the art's pixels.
    origin: IVec2,
    sheet: &'a [Texel],
    width: u32,
}

impl Brush<'_> {
    fn is_top(&self, pos: Pos) -> bool {
        self.stencil.get(pos.offset(0, RISE)) == Tile::Wall
    }

    /// How far below a wall's top `pos` is, if it is on its face.
    fn depth(&self, pos: Pos) -> Option<i32> {
        (0..RISE + DROP).find(|depth| self.is_top(pos.offset(0, -1 - depth)))
    }

    /// A pixel of `cell` in the sheet, which repeats over the map, unless its `row` is given.
    fn texture(&self, cell: impl Fn(u32) -> u32, pos: Pos, row: Option<i32>) -> Texel {
        let (pixel, side) = (
            self.origin + IVec2::new(pos.x, pos.y),
            IVec2::splat(TILE as i32),
        );
        let (tile, within) = (pixel.div_euclid(side), pixel.rem_euclid(side));
        let cell = cell(
            (tile.x as u32 ^ (tile.y as u32).wrapping_mul(0x85eb_ca6b)).wrapping_mul(0x9e37_79b9)
                >> 24,
        );
        let columns = self.width / TILE as u32;
        let at = UVec2::new(cell % columns, cell / columns) * TILE as u32
            + within.with_y(row.unwrap_or(within.y)).as_uvec2();
        self.sheet[(at.y * self.width + at.x) as usize]
    }

    fn colour(&self, pos: Pos) -> Texel {
        let shaded = |[red, green, blue, alpha]: Texel, percent: u16| {
            let [red, green, blue] = [red, green, blue]
                .map(|channel| (u16::from(channel) * percent / 100).min(255) as u8);
            [red, green, blue, alpha]
        };
        let has_top = |dx, dy| self.is_top(pos.offset(dx, dy));
        if has_top(0, 0) {
            let light = match () {
                () if !has_top(0, -1) || !has_top(-1, 0) => 122,
                () if !has_top(1, 0) => 74,
                () => 100,
            };
            return shaded(
                self.texture(|dice| TOP + dice % 2 * WALL_SHAPES, pos, None),
                light,
            );
        }
        if let Some(depth) = self.depth(pos) {
            return self.texture(
                |dice| FACE + dice % 2 * WALL_SHAPES,
                pos,
                Some(FACE_ROW + depth),
            );
        }
        let is_outline = has_top(1, 0) || has_top(-1, 0) || has_top(0, 1);
        if self.stencil.get(pos) == Tile::Earth && !is_outline {
            return [0; 4];
        }
        let is_shadow = has_top(-SHADOW, -DROP) || has_top(0, -RISE - DROP - SHADOW + 1);
        shaded(
            self.texture(|dice| FIRST_GROUND + dice % 4, pos, None),
            if is_outline {
                45
            } else if is_shadow {
                70
            } else {
                100
            },
        )
    }
}
