//! The pictures and font, compiled into the binary so that it runs from any folder.
//!
//! `docs/art.md` describes each sheet's layout.

mod setting;

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;

pub use self::setting::{FIRST_GROUND, Setting};

use super::keeping::Motion;
use crate::generate::Algorithm;

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>();
}

/// The side of a tile in art pixels, which are also world units.
pub const TILE: f32 = 16.0;

macro_rules! asset {
    ($name:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $name))
    };
}

pub(super) use asset;

#[derive(Resource)]
pub struct Art {
    settings: [Setting; 5],
    has_high_contrast: bool,
    pub props: Sheet,
    pub monsters: Sheet,
    pub items: Sheet,
    pub marks: Sheet,
    pub hero: Sheet,
    pub exit: Sheet,
    pub beacon: Sheet,
    pub glow: Handle<Image>,
    pub arrow: Handle<Image>,
    pub logo: Handle<Image>,
    pub panel: Handle<Image>,
    pub button: Handle<Image>,
    pub button_focus: Handle<Image>,
    pub keycap: Handle<Image>,
    pub stars: Sheet,
    pub icons: Sheet,
    pub font: Handle<Font>,
}

/// An image cut into square cells, numbered row by row.
pub struct Sheet {
    pub image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
}

impl Art {
    pub fn setting(&self, algorithm: Algorithm) -> &Setting {
        &self.settings[setting::index_for(algorithm)]
    }

    pub fn has_high_contrast(&self) -> bool {
        self.has_high_contrast
    }

    pub fn set_high_contrast(&mut self, is_high: bool, images: &mut Assets<Image>) {
        (self.settings, self.has_high_contrast) = (Setting::load_all(is_high, images), is_high);
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let tile = TILE as u32;
        Self {
            settings: Setting::load_all(false, &mut world.resource_mut()),
            has_high_contrast: false,
            props: Sheet::new(world, asset!("props.png"), tile),
            monsters: Sheet::new(world, asset!("monsters.png"), tile),
            items: Sheet::new(world, asset!("items.png"), tile),
            marks: Sheet::new(world, asset!("marks.png"), tile),
            hero: Sheet::new(world, asset!("hero.png"), tile),
            exit: Sheet::new(world, asset!("exit.png"), tile),
            beacon: Sheet::new(world, asset!("beacon.png"), tile),
            glow: world.add_asset(decode(asset!("glow.png"))),
            arrow: world.add_asset(decode(asset!("arrow.png"))),
            logo: world.add_asset(decode(asset!("ui/logo.png"))),
            panel: world.add_asset(decode(asset!("ui/panel.png"))),
            button: world.add_asset(decode(asset!("ui/button.png"))),
            button_focus: world.add_asset(decode(asset!("ui/button_focus.png"))),
            keycap: world.add_asset(decode(asset!("ui/key.png"))),
            stars: Sheet::new(world, asset!("ui/stars.png"), 24),
            icons: Sheet::new(world, asset!("ui/icons.png"), tile),
            font: world.add_asset(Font::from_bytes(asset!("font.ttf").to_vec())),
        }
    }
}

impl Sheet {
    fn new(world: &mut World, png: &[u8], cell: u32) -> Self {
        let image = decode(png);
        let cells = image.size() / cell;
        let layout =
            TextureAtlasLayout::from_grid(UVec2::splat(cell), cells.x, cells.y, None, None);
        Self {
            image: world.add_asset(image),
            layout: world.add_asset(layout),
        }
    }

    pub fn sprite(&self, index: usize) -> Sprite {
        Sprite::from_atlas_image(self.image.clone(), self.cell(index))
    }

    pub fn node(&self, index: usize) -> ImageNode {
        ImageNode::from_atlas_image(self.image.clone(), self.cell(index))
    }

    fn cell(&self, index: usize) -> TextureAtlas {
        TextureAtlas {
            layout: self.layout.clone(),
            index,
        }
    }
}

/// The frames in a looping animation: one row of its sheet.
pub const LOOP_FRAMES: usize = 4;

/// The frame to show now. Things with different `phase`s do not move in step.
pub fn loop_frame(motion: &Motion, phase: usize) -> usize {
    const FPS: f32 = 5.0;
    ((motion.secs * FPS) as usize + phase) % LOOP_FRAMES
}

/// Shows another cell of the [`Sheet`] that `sprite` came from.
pub fn set_frame(sprite: &mut Sprite, index: usize) {
    if let Some(atlas) = &mut sprite.texture_atlas {
        atlas.index = index;
    }
}

/// Decoding on the spot takes a few milliseconds, and spares every system a loading state.
pub fn decode(png: &[u8]) -> Image {
    let mut image = Image::from_buffer(
        png,
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::Default,
        RenderAssetUsages::default(),
    )
    .expect("the embedded art is valid PNG");
    // bevy_ecs_tilemap copies a sheet into a texture array, and would set this a frame late.
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    image
}
