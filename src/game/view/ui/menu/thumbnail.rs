//! A thumbnail as a picture in a menu.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use crate::game::view::camera::patch::Patch;
use crate::game::view::theme::{CORAL, CREAM, GOLD, INK, LILAC, row};
use crate::map::Tile;
use crate::session::thumbnail::Thumbnail;

/// Floor in a thumbnail, which must differ from the dark of what is unknown.
const UNWALKED: Color = Color::srgb_u8(0x2b, 0x23, 0x4d);

/// One texel a tile, with `unknown` for what is not known.
pub fn image_of(
    thumbnail: &Thumbnail,
    unknown: Color,
    images: &mut Assets<Image>,
) -> Handle<Image> {
    let grid = thumbnail.grid();
    let patch = Patch::over(Patch::bounds(grid.size()), 1);
    let ink = |pos| match grid.get(pos) {
        Tile::Earth => unknown,
        Tile::Wall => LILAC,
        Tile::Floor => CORAL,
        Tile::Entrance => CREAM,
        Tile::Exit => GOLD,
        _ => UNWALKED,
    };
    let texels = patch
        .samples()
        .map(|pos| ink(pos).to_srgba().to_u8_array())
        .collect();
    images.add(patch.image(texels, TextureFormat::Rgba8UnormSrgb))
}

/// A thumbnail in a box of one size, at `zoom` or more units a tile. One too fine for that has
/// two tiles to the unit.
pub fn picture(
    thumbnail: &Thumbnail,
    zoom: u32,
    images: &mut Assets<Image>,
) -> impl Bundle + use<> {
    let image = image_of(thumbnail, INK, images);
    let [room, tiles] =
        [Thumbnail::SIZE, thumbnail.grid().size()].map(|size| UVec2::new(size.width, size.height));
    let (room, size) = match (room * zoom / tiles).min_element() {
        0 => (tiles / 2, tiles / 2),
        times => (room * zoom, tiles * times),
    };
    let sized = |size: UVec2| Node {
        width: px(size.x),
        height: px(size.y),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..row(0)
    };
    (
        sized(room),
        BackgroundColor(INK),
        children![(
            sized(size),
            ImageNode::new(image).with_mode(NodeImageMode::Stretch)
        )],
    )
}
