//! A picture as a mask.

use super::{
    files::{check_start, recognises, with_rgba, with_source},
    scan::Scan,
    shade::Shade,
};
use crate::formats::OpenError;
use crate::map::{Layer, Size};
use crate::shape::Mask;
use crate::{msg, text::Message};

/// The dark part of a picture. On a transparent ground, a white figure counts as dark.
pub fn open_mask(bytes: &[u8]) -> Result<Mask, Message> {
    if !recognises(bytes) {
        return Err(msg!("mask-no-picture"));
    }
    mask_of(check_start(bytes).and_then(|()| with_source(bytes, Scan::of)))
}

/// The same for a picture that is already decoded: four bytes a pixel, row by row.
pub fn open_mask_pixels(size: Size, rgba: &[u8]) -> Result<Mask, Message> {
    mask_of(with_rgba(size, rgba, Scan::of))
}

fn mask_of(scan: Result<Scan, OpenError>) -> Result<Mask, Message> {
    let scan = scan.map_err(|error| error.cause())?;
    let [dark, light] = scan
        .dark_and_light()
        .unwrap_or([Shade::BLACK, Shade::WHITE]);
    let lightest = dark.lightness().midpoint(light.lightness());
    let mut pixels = Layer::new(scan.size);
    for (y, shades) in (0..).zip(scan.shades.chunks_exact(scan.size.width as usize)) {
        for (pixel, &shade) in pixels.row_mut(y).iter_mut().zip(shades) {
            *pixel = Shade(shade).lightness() <= lightest;
        }
    }
    Mask::new(&pixels)
}
