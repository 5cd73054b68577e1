//! Decoding a picture, straight into one byte a pixel.

use std::io::Cursor;

use png::{Decoder, InterlaceInfo, Transformations};

use super::{shade::Shade, write::Notes};
use crate::{formats::OpenError, map::Size};
use crate::{msg, text::Message};

/// Deflate cannot make more than this many bytes from one.
const MAX_INFLATION: usize = 1032;

/// Where pixels come from.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    /// A file, which is decoded a row at a time.
    Png(&'a [u8]),
    /// Rows of 8-bit grey or RGB, with or without alpha. There is at least one pixel.
    Samples(Size, &'a [u8]),
}

/// The [`Shade`] of every pixel, row by row.
pub(super) struct Shaded {
    pub size: Size,
    pub notes: Notes,
    pub shades: Vec<u8>,
    pub has_alpha: bool,
}

impl Source<'_> {
    pub fn shade(self, shade_of: fn(&[u8]) -> Shade) -> Result<Shaded, OpenError> {
        match self {
            Self::Png(bytes) => shade_png(bytes, shade_of),
            Self::Samples(size, samples) => {
                let channels = samples.len() / size.area();
                Ok(Shaded {
                    size,
                    notes: Notes::default(),
                    shades: shades(samples, channels, shade_of),
                    has_alpha: matches!(channels, 2 | 4),
                })
            }
        }
    }
}

fn shades(samples: &[u8], channels: usize, shade_of: fn(&[u8]) -> Shade) -> Vec<u8> {
    let pixels = samples.chunks_exact(channels);
    pixels.map(|pixel| shade_of(pixel).0).collect()
}

fn shade_png(bytes: &[u8], shade_of: fn(&[u8]) -> Shade) -> Result<Shaded, OpenError> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info()?;
    let info = reader.info();
    let (size, width) = (Size::new(info.width, info.height), info.width as usize);
    if info.raw_bytes() / MAX_INFLATION > bytes.len() {
        return Err(OpenError::Damaged(msg!("file-picture-short", size)));
    }
    let notes = Notes::of(info);

    let channels = reader.output_color_type().0.samples();
    let mut all = vec![0; size.area()];
    let mut y = 0;
    while let Some(row) = reader.next_interlaced_row()? {
        let line = shades(row.data(), channels, shade_of);
        match row.interlace() {
            InterlaceInfo::Adam7(pass) => {
                png::expand_interlaced_row(&mut all, width, &line, pass, 8)
            }
            InterlaceInfo::Null(_) => all[y * width..][..line.len()].copy_from_slice(&line),
        }
        y += 1;
    }
    Ok(Shaded {
        size,
        notes,
        shades: all,
        has_alpha: matches!(channels, 2 | 4),
    })
}

impl From<png::DecodingError> for OpenError {
    fn from(error: png::DecodingError) -> Self {
        damaged(&error)
    }
}

pub(super) fn damaged(error: &dyn std::error::Error) -> OpenError {
    let message = error.to_string().replace(char::is_control, " ");
    OpenError::Damaged(Message::verbatim(message.trim_end_matches(['.', ' '])))
}
