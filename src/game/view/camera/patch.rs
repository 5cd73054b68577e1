//! A rectangle of the map laid out as a texture, at one texel for each square of tiles.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::game::view::depth::{Depth, TILE};
use crate::map::{Pos, Size};

/// Says which tiles each texel of a picture stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    origin: IVec2,
    /// Tiles along each side of a texel.
    pub stride: i32,
    /// The picture's width and height.
    pub texels: IVec2,
}

impl Patch {
    /// The patch that holds `tiles`, both corners included.
    pub fn over(tiles: IRect, stride: i32) -> Self {
        // Aligned, so that a texel covers the same tiles wherever the camera is.
        let [first, last] =
            [tiles.min, tiles.max].map(|tile| tile.div_euclid(IVec2::splat(stride)));
        Self {
            origin: first * stride,
            stride,
            texels: last - first + 1,
        }
    }

    /// All the tiles of a map, both corners included.
    pub fn bounds(map: Size) -> IRect {
        IRect::new(0, 0, map.width as i32 - 1, map.height as i32 - 1)
    }

    /// The tiles covered, both corners included.
    pub fn tiles(&self) -> IRect {
        IRect::from_corners(self.origin, self.origin + self.texels * self.stride - 1)
    }

    /// Whether this still covers what is `seen`, at no great cost beyond the `ideal` patch.
    pub(super) fn can_stand_for(&self, ideal: &Self, seen: IRect) -> bool {
        self.stride == ideal.stride
            && self.tiles().union(seen) == self.tiles()
            && self.texels.element_product() <= 4 * ideal.texels.element_product()
    }

    /// The first tile of each texel, row by row.
    pub fn samples(self) -> impl Iterator<Item = Pos> {
        let corner = Pos::new(self.origin.x, self.origin.y);
        (0..self.texels.y).flat_map(move |y| {
            (0..self.texels.x).map(move |x| corner.offset(x * self.stride, y * self.stride))
        })
    }

    /// The tiles that stand for the texel at `corner`. One tile of a maze's lattice is always wall
    /// or always floor, so a texel that covers several takes a square of four.
    pub fn probes(self, corner: Pos) -> impl Iterator<Item = Pos> {
        let count = if self.stride == 1 { 1 } else { 4 };
        (0..count).map(move |i| corner.offset(i % 2, i / 2))
    }

    /// The index of the texel that covers `pos`.
    pub fn texel_of(&self, pos: Pos) -> Option<usize> {
        let tile = IVec2::new(pos.x, pos.y);
        self.tiles().contains(tile).then(|| {
            let texel = (tile - self.origin) / self.stride;
            (texel.y * self.texels.x + texel.x) as usize
        })
    }

    /// Where `point` lies across the patch, from 0 to 1.
    pub fn share_of(&self, point: Vec2) -> Vec2 {
        (point + 0.5 - self.origin.as_vec2()) / (self.texels * self.stride).as_vec2()
    }

    /// Stretches a unit square over the patch.
    pub fn transform(&self, depth: Depth) -> Transform {
        let size = (self.texels * self.stride).as_vec2();
        depth
            .at(self.tiles().as_rect().center())
            .with_scale((size * TILE).extend(1.0))
    }

    /// A texture of `texels`, in the order of [`Self::samples`].
    pub fn image(&self, texels: Vec<[u8; 4]>, format: TextureFormat) -> Image {
        let UVec2 {
            x: width,
            y: height,
        } = self.texels.as_uvec2();
        let size = Extent3d {
            width,
            height,
            depth_or_array_layers: 1,
        };
        let usage = RenderAssetUsages::default();
        Image::new(
            size,
            TextureDimension::D2,
            texels.into_flattened(),
            format,
            usage,
        )
    }
}
