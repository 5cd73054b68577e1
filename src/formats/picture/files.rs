//! Telling a picture's file by its header, and getting at its pixels.

use std::io::Cursor;

#[cfg(not(target_arch = "wasm32"))]
use super::codecs;
use super::source::Source;
use crate::formats::OpenError;
use crate::map::{MAX_SIDE, Size};
use crate::msg;

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Stricter than a decoder's own guess, since a typed maze may begin with `BM` or `P1`.
pub fn recognises(bytes: &[u8]) -> bool {
    match bytes {
        [0xff, 0xd8, 0xff, ..] | [b'B', b'M', _, _, _, _, 0, 0, ..] => true,
        [b'P', b'1'..=b'6', after, ..] => after.is_ascii_whitespace(),
        _ if bytes.starts_with(b"RIFF") => bytes.get(8..12) == Some(b"WEBP"),
        _ => bytes.starts_with(PNG_SIGNATURE) || bytes.starts_with(b"GIF8"),
    }
}

/// Refuses a header that states a side past the limit.
pub fn check_start(bytes: &[u8]) -> Result<(), OpenError> {
    if bytes.starts_with(PNG_SIGNATURE) {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        let (width, height) = decoder.read_header_info()?.size();
        return check_size(Size::new(width, height));
    }
    // Other headers may end past the start of the file.
    #[cfg(not(target_arch = "wasm32"))]
    return codecs::size(bytes).map_or(Ok(()), check_size);
    #[cfg(target_arch = "wasm32")]
    Ok(())
}

pub(super) fn check_size(size: Size) -> Result<(), OpenError> {
    if size.width.max(size.height) > MAX_SIDE {
        return Err(OpenError::PictureTooLarge(size));
    }
    Ok(())
}

/// Gives `read` the pixels of a file that has passed [`check_start`].
pub(super) fn with_source<T>(
    bytes: &[u8],
    read: impl FnOnce(Source) -> Result<T, OpenError>,
) -> Result<T, OpenError> {
    if bytes.starts_with(PNG_SIGNATURE) {
        return read(Source::Png(bytes));
    }
    let (size, samples) = decode_other(bytes)?;
    with_samples(size, &samples, read)
}

/// The same for pixels of four bytes each.
pub(super) fn with_rgba<T>(
    size: Size,
    rgba: &[u8],
    read: impl FnOnce(Source) -> Result<T, OpenError>,
) -> Result<T, OpenError> {
    check_size(size)?;
    if rgba.len() != 4 * size.area() {
        return Err(OpenError::Damaged(msg!("file-picture-length", size)));
    }
    with_samples(size, rgba, read)
}

fn with_samples<T>(
    size: Size,
    samples: &[u8],
    read: impl FnOnce(Source) -> Result<T, OpenError>,
) -> Result<T, OpenError> {
    if size.area() == 0 {
        return Err(OpenError::Empty);
    }
    read(Source::Samples(size, samples))
}

#[cfg(not(target_arch = "wasm32"))]
fn decode_other(bytes: &[u8]) -> Result<(Size, Vec<u8>), OpenError> {
    check_size(codecs::size(bytes)?)?;
    codecs::decode(bytes)
}

#[cfg(target_arch = "wasm32")]
fn decode_other(_: &[u8]) -> Result<(Size, Vec<u8>), OpenError> {
    Err(OpenError::Unsupported(crate::msg!("file-kind-picture")))
}
