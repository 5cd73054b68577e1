//! The files under `assets/`, compiled into the binary so that it runs from any folder.

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;

macro_rules! asset {
    ($name:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $name))
    };
}

pub(crate) use asset;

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
