//! PNG pictures: dark walls on a light floor, at one pixel a tile or scaled up.

mod pixels;
mod ruling;
mod scan;
mod shade;
mod survey;

use std::io::{self, Write};

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

use super::{OpenError, ends::tiles_of, text::route_layer};
use crate::map::{Grid, MAX_SIDE, Pos, Size, Tile};
use pixels::{Ink, Pixels};
use ruling::Ruling;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The text chunk in which an export states its size in tiles, which pixels alone may not show.
const SIZE_KEYWORD: &str = "Clew tiles";
/// The colour of each [`Ink`], in its order.
const PALETTE: [[u8; 3]; 5] = [
    [255, 255, 255],
    [0, 0, 0],
    [255, 196, 40],
    [20, 170, 70],
    [220, 40, 50],
];

pub(super) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// Refuses a header that states a side past the limit.
pub(super) fn check_size(bytes: &[u8]) -> Result<(), OpenError> {
    let (width, height) = png::Decoder::new(io::Cursor::new(bytes))
        .read_header_info()?
        .size();
    if width.max(height) > MAX_SIDE {
        return Err(OpenError::PictureTooLarge(Size::new(width, height)));
    }
    Ok(())
}

impl From<png::DecodingError> for OpenError {
    fn from(error: png::DecodingError) -> Self {
        Self::Damaged(error.to_string().trim_end_matches('.').to_owned())
    }
}

/// The tiles, and how they were found if that is not one pixel each. The size must have been checked.
pub(super) fn read(bytes: &[u8], invert: bool) -> Result<(Grid, Option<String>), OpenError> {
    let pixels = Pixels::decode(bytes, invert)?;
    let stated = pixels
        .stated_tiles
        .filter(|&tiles| scaled(tiles) == Some(pixels.size));
    let ruling = match stated {
        Some(tiles) => Ruling::even(pixels.size, tiles),
        None => Ruling::find(&pixels)?,
    };

    let mut grid = Grid::new(ruling.size());
    for (&y, row) in ruling.rows.iter().zip(0..) {
        for (tile, &x) in grid.row_mut(row).iter_mut().zip(&ruling.columns) {
            *tile = match pixels.ink(x, y) {
                Ink::Wall => Tile::Wall,
                Ink::Floor | Ink::Route => Tile::Corridor,
                Ink::Green => Tile::Entrance,
                Ink::Red => Tile::Exit,
            };
        }
        if ruling.has_thin_walls && row % 2 == 0 {
            // Lines that are drawn without caps leave the outer corner of a post bare.
            grid.row_mut(row)
                .iter_mut()
                .step_by(2)
                .for_each(|post| *post = Tile::Wall);
        }
    }
    // Much of one colour is a drawn route, not a marker.
    for marker in [Tile::Entrance, Tile::Exit] {
        let coloured: Vec<Pos> = tiles_of(&grid, marker).collect();
        if coloured.len() > 1 {
            coloured
                .into_iter()
                .for_each(|pos| grid.set(pos, Tile::Corridor));
        }
    }

    let size = grid.size();
    let style = if ruling.has_thin_walls {
        ", with each thin wall as a tile"
    } else {
        ""
    };
    let is_worth_saying = stated.is_none() && size != pixels.size;
    let remark = is_worth_saying.then(|| format!("the picture is read as {size} tiles{style}"));
    Ok((grid, remark))
}

/// The size in pixels of an export: large enough to look at, and one pixel a tile for huge maps.
fn scaled(tiles: Size) -> Option<Size> {
    let scale = 2048_u32
        .checked_div(tiles.width.max(tiles.height))?
        .clamp(1, 16);
    (tiles.area() > 0).then(|| Size::new(tiles.width * scale, tiles.height * scale))
}

/// Writes black walls on white, with a green start, a red goal and `route` in yellow.
pub(super) fn write(out: &mut dyn Write, grid: &Grid, route: &[Pos]) -> io::Result<()> {
    let tiles = grid.size();
    let size = scaled(tiles).ok_or(io::ErrorKind::InvalidInput)?;
    let scale = (size.width / tiles.width) as usize;
    let mut encoder = Encoder::new(out, size.width, size.height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Four);
    encoder.set_palette(PALETTE.as_flattened());
    // A maze is close to noise, so searching harder for repeats takes long and finds little.
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    encoder.set_filter(Filter::NoFilter);
    encoder.add_text_chunk(SIZE_KEYWORD.into(), tiles.to_string())?;

    let on_route = route_layer(grid, route);
    let mut data = Vec::new();
    let mut inks = Vec::new();
    for y in 0..tiles.height {
        inks.clear();
        for (&tile, &on_route) in grid.row(y).iter().zip(on_route.row(y)) {
            let ink = match tile {
                Tile::Earth | Tile::Wall => Ink::Wall,
                Tile::Entrance => Ink::Green,
                Tile::Exit => Ink::Red,
                _ if on_route => Ink::Route,
                _ => Ink::Floor,
            };
            inks.extend(std::iter::repeat_n(ink as u8, scale));
        }
        let start = data.len();
        data.extend(
            inks.chunks(2)
                .map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)),
        );
        let row = start..data.len();
        (1..scale).for_each(|_| data.extend_from_within(row.clone()));
    }
    let mut writer = encoder.write_header().map_err(write_error)?;
    writer.write_image_data(&data).map_err(write_error)?;
    writer.finish().map_err(write_error)
}

/// Keeps the kind of a failed write, by which a closed pipe is known.
fn write_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => other.into(),
    }
}
