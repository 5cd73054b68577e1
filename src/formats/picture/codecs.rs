//! JPEG, GIF, BMP, WebP and PGM. A browser has its own decoders, so these stay out of its download.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use super::source::damaged;
use crate::{formats::OpenError, map::Size};

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, ImageError> {
    let reader = ImageReader::new(Cursor::new(bytes));
    reader.with_guessed_format()?.into_decoder()
}

/// The size that the header states.
pub(super) fn size(bytes: &[u8]) -> Result<Size, OpenError> {
    let (width, height) = decoder(bytes)?.dimensions();
    Ok(Size::new(width, height))
}

/// The picture's size and its 8-bit samples, the way up that its camera was held.
pub(super) fn decode(bytes: &[u8]) -> Result<(Size, Vec<u8>), OpenError> {
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    let size = Size::new(image.width(), image.height());
    let colour = image.color();
    let samples = if colour.bytes_per_pixel() == colour.channel_count() {
        image.into_bytes()
    } else {
        image.into_rgb8().into_raw()
    };
    Ok((size, samples))
}

impl From<ImageError> for OpenError {
    fn from(error: ImageError) -> Self {
        damaged(&error)
    }
}
