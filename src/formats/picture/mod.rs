//! Pictures: dark walls on a light floor, at one pixel a tile or scaled up.

#[cfg(not(target_arch = "wasm32"))]
mod codecs;
mod files;
mod mask;
mod measurements;
mod pixels;
mod ruling;
mod scan;
mod shade;
mod source;
mod terrain;
mod write;

use super::{
    OpenError,
    ends::{Sketch, tiles_of},
};
use crate::map::{Grid, Key, Pos, Size, Tile};
use crate::msg;

pub(super) use files::{check_start, recognises};
use files::{with_rgba, with_source};
pub use mask::{open_mask, open_mask_pixels};
use pixels::Pixels;
use ruling::Ruling;
pub(super) use terrain::{DIGIT_INK, digit_pixels};
pub(super) use write::write;

/// Reads a file that has passed [`check_start`].
pub(super) fn read(bytes: &[u8], invert: bool) -> Result<Sketch, OpenError> {
    sketch(with_source(bytes, |source| Pixels::decode(source, invert))?)
}

pub(super) fn read_rgba(size: Size, rgba: &[u8], invert: bool) -> Result<Sketch, OpenError> {
    sketch(with_rgba(size, rgba, |source| {
        Pixels::decode(source, invert)
    })?)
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
    pixels.notes.restore_terrain(&mut grid);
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
