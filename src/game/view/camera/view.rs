//! What the camera sees, in the map's own terms.
//!
//! A *point* is a position in tiles, whole at a tile's centre, with `y` growing downward. A
//! *pixel* is a physical pixel from the window's top left.

use bevy::prelude::*;

use super::patch::Patch;
use crate::game::view::depth::{Depth, TILE};
use crate::game::view::layout::Layout;
use crate::map::Size;

/// The most tile entities worth spawning when zoomed out beyond the art's own size.
const MOST_DISTANT_TILES: i32 = 24_000;
/// How far the ground's tiles go on beyond the map. After that its flat colour is enough.
const SURROUND: i32 = 16;
/// The most texels across the window's shorter side in a picture of the map.
const PICTURE_TEXELS: f32 = 400.0;

/// How the map is drawn at this zoom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// With tile entities.
    Tiles,
    /// As one downsampled picture.
    Picture,
}

/// The part of the map that is on screen.
#[derive(Resource)]
pub struct View {
    /// The point in the middle of the window.
    pub centre: Vec2,
    /// Pixels a tile.
    pub tile_px: f32,
    /// The window's size in pixels.
    pub window: Vec2,
    /// How the map is drawn.
    pub detail: Detail,
    /// A region round the view that changes rarely, for whatever is costly to redraw.
    pub patch: Patch,
    /// Whether the camera is framing the whole map, rather than following the hero.
    pub shows_whole_map: bool,
    /// The pixels in one pixel of the interface, which sets the smallest size of a marker.
    pub ui_px: f32,
    map: IRect,
}

impl Default for View {
    fn default() -> Self {
        Self {
            centre: Vec2::ZERO,
            tile_px: TILE,
            window: Vec2::ONE,
            detail: Detail::Tiles,
            patch: Patch::over(IRect::default(), 1),
            shows_whole_map: true,
            ui_px: 1.0,
            map: IRect::default(),
        }
    }
}

impl View {
    /// Moves the view, which is on its way to `target_px`.
    pub(super) fn look(
        &mut self,
        centre: Vec2,
        tile_px: f32,
        target_px: f32,
        map: Size,
        layout: &Layout,
    ) {
        (self.centre, self.tile_px) = (centre, tile_px);
        (self.window, self.ui_px) = (layout.window, layout.scale);
        self.map = Patch::bounds(map);

        // Judged by the further end of a zoom, so that passing through spawns nothing.
        let furthest = tile_px.min(target_px);
        let span = (self.window / furthest)
            .as_ivec2()
            .min(self.map.inflate(SURROUND).size());
        let is_affordable = furthest >= TILE / 2.0 && span.element_product() <= MOST_DISTANT_TILES;
        self.detail = if furthest >= TILE || is_affordable {
            Detail::Tiles
        } else {
            Detail::Picture
        };

        let stride = (self.window.min_element() / PICTURE_TEXELS / tile_px).ceil() as u32;
        let seen = self.tiles().intersect(self.map);
        let stride = stride.next_power_of_two() as i32;
        let wanted = Patch::over(
            seen.inflate(seen.size().min_element() / 4 + 4)
                .intersect(self.map),
            stride,
        );
        if !self.patch.can_stand_for(&wanted, seen) {
            self.patch = wanted;
        }
    }

    /// The tiles on screen, both corners included.
    pub fn tiles(&self) -> IRect {
        let [min, max] = [Vec2::ZERO, self.window].map(|pixel| self.point_at(pixel).round());
        IRect::from_corners(min.as_ivec2(), max.as_ivec2()).intersect(self.map.inflate(SURROUND))
    }

    /// The point under a pixel.
    pub fn point_at(&self, pixel: Vec2) -> Vec2 {
        (self.corner() + pixel) / self.tile_px
    }

    /// The pixel over a point.
    pub fn pixel_of(&self, point: Vec2) -> Vec2 {
        point * self.tile_px - self.corner()
    }

    /// Places a sprite on whole pixels, and enlarges it from afar so that it can still be found.
    pub fn marker(&self, point: Vec2, depth: Depth) -> Transform {
        let smallest = TILE * (self.ui_px / 2.0).ceil();
        let scale = (smallest / self.tile_px).max(1.0);
        let snapped = (point * self.tile_px).round() / self.tile_px;
        depth.at(snapped).with_scale(Vec3::new(scale, scale, 1.0))
    }

    /// Whole, so that tile edges fall between pixels: no seams, and no shimmer when scrolling.
    fn corner(&self) -> Vec2 {
        (self.centre * self.tile_px - self.window / 2.0).round()
    }
}
