//! Pictures: dark walls on a light floor, at one pixel a tile or scaled up.

#[cfg(not(target_arch = "wasm32"))]
mod codecs;
mod measurements;
mod pixels;
mod ruling;
mod scan;
mod shade;
mod source;
mod write;

use std::io::Cursor;

use super::{
    OpenError,
    ends::{Sketch, tiles_of},
};
use crate::map::{Grid, Key, MAX_SIDE, Pos, Size, Tile};
use crate::msg;
use pixels::Pixels;
use ruling::Ruling;
use source::Source;
pub(super) use write::write;

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Stricter than a decoder's own guess, since a typed maze may begin with `BM` or `P1`.
pub(super) fn recognises(bytes: &[u8]) -> bool {
    match bytes {
        [0xff, 0xd8, 0xff, ..] | [b'B', b'M', _, _, _, _, 0, 0, ..] => true,
        [b'P', b'1'..=b'6', after, ..] => after.is_ascii_whitespace(),
        _ if bytes.starts_with(b"RIFF") => bytes.get(8..12) == Some(b"WEBP"),
        _ => bytes.starts_with(PNG_SIGNATURE) || bytes.starts_with(b"GIF8"),
    }
}

/// Refuses a header that states a side past the limit.
pub(super) fn check_start(bytes: &[u8]) -> Result<(), OpenError> {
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

fn check_size(size: Size) -> Result<(), OpenError> {
    if size.width.max(size.height) > MAX_SIDE {
        return Err(OpenError::PictureTooLarge(size));
    }
    Ok(())
}

/// Reads a file that has passed [`check_start`].
pub(super) fn read(bytes: &[u8], invert: bool) -> Result<Sketch, OpenError> {
    let pixels = if bytes.starts_with(PNG_SIGNATURE) {
        Pixels::decode(Source::Png(bytes), invert)
    } else {
        decode_other(bytes, invert)
    };
    sketch(pixels?)
}

pub(super) fn read_rgba(size: Size, rgba: &[u8], invert: bool) -> Result<Sketch, OpenError> {
    check_size(size)?;
    if rgba.len() != 4 * size.area() {
        return Err(OpenError::Damaged(msg!("file-picture-length", size)));
    }
    sketch(decode_samples(size, rgba, invert)?)
}

#[cfg(not(target_arch = "wasm32"))]
fn decode_other(bytes: &[u8], invert: bool) -> Result<Pixels, OpenError> {
    check_size(codecs::size(bytes)?)?;
    let (size, samples) = codecs::decode(bytes)?;
    decode_samples(size, &samples, invert)
}

#[cfg(target_arch = "wasm32")]
fn decode_other(_: &[u8], _: bool) -> Result<Pixels, OpenError> {
    Err(OpenError::Unsupported(msg!("file-kind-picture")))
}

fn decode_samples(size: Size, samples: &[u8], invert: bool) -> Result<Pixels, OpenError> {
    if size.area() == 0 {
        return Err(OpenError::Empty);
    }
    Pixels::decode(Source::Samples(size, samples), invert)
}

fn sketch(mut pixels: Pixels) -> Result<Sketch, OpenError> {
    let ruling = match pixels.notes.tiles {
        Some(tiles) => Ruling::even(pixels.size, tiles),
        None => Ruling::find(&pixels)?,
    };
    let mut grid = ruling.read(&pixels);
    if ruling.has_hairlines && !ruling.is_certain(&mut pixels, &grid) {
        return Err(OpenError::NoGrid);
    }
    let is_export = pixels.notes.tiles.is_some();
    // Much of one colour is a drawn route, not a marker.
    for marker in [Tile::Entrance, Tile::Exit] {
        if tiles_of(&grid, marker).nth(1).is_some() {
            clear(&mut grid, marker);
        }
    }
    // Another program may use a lock's colour by chance, but hardly its key's as well.
    for key in Key::ALL.into_iter().filter(|_| !is_export) {
        let pair = [key.tile(), key.lock()];
        if pair
            .iter()
            .any(|&tile| tiles_of(&grid, tile).next().is_none())
        {
            pair.into_iter().for_each(|tile| clear(&mut grid, tile));
        }
    }

    let size = grid.size();
    let remark = match ruling.has_thin_walls {
        true => msg!("remark-picture-thin", size),
        false => msg!("remark-picture", size),
    };
    let is_worth_saying = !is_export && size != pixels.size;

    Ok(Sketch {
        grid,
        stated_ends: pixels.notes.ends,
        remarks: Vec::from_iter(is_worth_saying.then_some(remark)),
    })
}

fn clear(grid: &mut Grid, tile: Tile) {
    let places: Vec<Pos> = tiles_of(grid, tile).collect();
    for pos in places {
        grid.set(pos, Tile::Corridor);
    }
}
