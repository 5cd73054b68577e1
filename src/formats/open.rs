//! Reading any map, whose format is told from its content.

use std::borrow::Cow;

use super::{
    OpenError, OpenOptions, Opened, ends, matrix, moving_ai,
    page::{self, Page},
    picture, symbols, text, thin_wall,
};
use crate::map::{Grid, MAX_SIDE, Size};

/// The length of the largest map as a matrix, with some to spare. A caller can stop reading a byte
/// past this.
pub const MAX_FILE_BYTES: usize = 2 * (MAX_SIDE as usize + 2).pow(2);
/// How much of a file is enough for [`check_start`].
pub(super) const START_BYTES: usize = 4096;
/// Something near the start of each format that has no reader, and the format's name.
const WRITE_ONLY: [(&str, &str); 2] = [("<svg", "SVG"), ("\"infinite\":", "Tiled")];

/// Reads a map in any format, and chooses its start and goal.
pub fn open(bytes: &[u8], options: &OpenOptions) -> Result<Opened, OpenError> {
    check_start(bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(OpenError::TooLarge);
    }
    let sketch = if picture::recognises(bytes) {
        picture::read(bytes, options.invert)?
    } else {
        read_text(&decode(bytes), options.invert)?.into()
    };
    ends::choose(sketch, options)
}

/// Reads a picture that is already decoded, such as one from the clipboard: four bytes a pixel,
/// row by row.
pub fn open_pixels(
    width: u32,
    height: u32,
    rgba: &[u8],
    options: &OpenOptions,
) -> Result<Opened, OpenError> {
    let sketch = picture::read_rgba(Size::new(width, height), rgba, options.invert)?;
    ends::choose(sketch, options)
}

/// Refuses what the first bytes already show to be no map, so that the rest need not be read.
pub(super) fn check_start(bytes: &[u8]) -> Result<(), OpenError> {
    let start = &bytes[..bytes.len().min(START_BYTES)];
    if picture::recognises(start) {
        return picture::check_start(start);
    }
    let text = decode(start);
    let is_binary = |c: char| c.is_ascii_control() && !c.is_whitespace() && c != '\u{1a}';
    if text.contains(is_binary) {
        return Err(OpenError::Binary);
    }
    if let Some((_, name)) = WRITE_ONLY.iter().find(|(sign, _)| text.contains(sign)) {
        return Err(OpenError::WriteOnly(name));
    }
    let lines = page::lines(&text)?;
    moving_ai::find(&lines).map_or(Ok(()), moving_ai::check_size)
}

/// Bytes that do not decode become a character that is no tile, which gets a line and a column.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // `encoding_rs` would do this, but brings its legacy tables into the download.
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

fn read_text(text: &str, invert: bool) -> Result<Grid, OpenError> {
    let lines = page::lines(text)?;
    if let Some(lines) = moving_ai::find(&lines) {
        return moving_ai::read(lines)?.into_grid(invert);
    }
    let page = Page::new(&lines)?;
    let sketch = if thin_wall::recognises(&page) {
        thin_wall::read(&page)
    } else if matrix::recognises(&page) {
        matrix::read(&page)
    } else if text::recognises(&page)? {
        return text::read_page(&page, invert);
    } else {
        symbols::read(&page)
    };
    sketch?.into_grid(invert)
}
