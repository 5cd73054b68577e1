//! A map as a PNG that reads back with its ends, keys and locks.

use std::io::{self, Write};

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

use super::shade::FITTINGS;
use crate::paper::write_error;
use crate::{
    formats::text::route_layer,
    map::{Map, Pos, Size, Tile},
};

const SIZE_KEYWORD: &str = "Clew tiles";
const END_KEYWORDS: [&str; 2] = ["Clew start", "Clew goal"];

/// A colour of the palette. Those of the keys and locks follow these.
#[derive(Clone, Copy)]
enum Ink {
    Floor,
    Wall,
    Route,
    Start,
    Goal,
}

/// The colour of each [`Ink`], in its order.
const INKS: [[u8; 3]; 5] = [
    [255, 255, 255],
    [0, 0, 0],
    [255, 196, 40],
    [20, 170, 70],
    [220, 40, 50],
];

pub(super) fn palette() -> impl Iterator<Item = [u8; 3]> {
    INKS.into_iter().chain(FITTINGS.map(|(_, colour)| colour))
}

/// What an export states in text chunks, because its pixels alone may not show it.
#[derive(Clone, Copy, Default)]
pub(super) struct Notes {
    pub tiles: Option<Size>,
    /// An end has no colour of its own when it shares a tile with a key, a lock or the other end.
    pub ends: [Option<Pos>; 2],
}

impl Notes {
    /// Those of a picture that has not been resized since it was exported.
    pub fn of(info: &png::Info) -> Self {
        let note = |keyword: &str| {
            let mut chunks = info.uncompressed_latin1_text.iter();
            Some(&chunks.find(|chunk| chunk.keyword == keyword)?.text)
        };
        let tiles = note(SIZE_KEYWORD).and_then(|text| text.parse().ok());
        if tiles.and_then(scaled) != Some(Size::new(info.width, info.height)) {
            return Self::default();
        }
        let ends = END_KEYWORDS.map(|keyword| note(keyword)?.parse().ok());
        Self { tiles, ends }
    }
}

/// The size in pixels of an export: large enough to look at, and one pixel a tile for huge maps.
fn scaled(tiles: Size) -> Option<Size> {
    let scale = 2048_u32
        .checked_div(tiles.width.max(tiles.height))?
        .clamp(1, 16);
    (tiles.area() > 0).then(|| Size::new(tiles.width * scale, tiles.height * scale))
}

/// Writes black walls on white, with a green start, a red goal and `route` in yellow. A key is a
/// diamond, and its lock a square in a darker shade of its colour.
pub fn write(out: &mut dyn Write, map: &Map, route: &[Pos]) -> io::Result<()> {
    let tiles = map.grid.size();
    let size = scaled(tiles).ok_or(io::ErrorKind::InvalidInput)?;
    let scale = (size.width / tiles.width) as usize;
    let mut encoder = Encoder::new(out, size.width, size.height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Four);
    encoder.set_palette(palette().flatten().collect::<Vec<u8>>());
    // A maze is close to noise, so searching harder for repeats takes long and finds little.
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    encoder.set_filter(Filter::NoFilter);
    encoder.add_text_chunk(SIZE_KEYWORD.into(), tiles.to_string())?;
    for (keyword, end) in END_KEYWORDS.into_iter().zip([map.entrance, map.exit]) {
        encoder.add_text_chunk(keyword.into(), end.to_string())?;
    }

    let mut inks = Tile::ALL.map(|tile| if tile.is_walkable() { Ink::Floor } else { Ink::Wall } as u8);
    for ((tile, _), ink) in FITTINGS.into_iter().zip(INKS.len() as u8..) {
        inks[tile as usize] = ink;
    }
    let on_route = route_layer(&map.grid, route);
    let (mut data, mut line) = (Vec::new(), Vec::new());
    for y in 0..tiles.height {
        let row = map.grid.row(y);
        line.clear();
        for (x, (&tile, &on_route)) in row.iter().zip(on_route.row(y)).enumerate() {
            let (pos, own) = (Pos::new(x as i32, y as i32), inks[tile as usize]);
            let ink = match own == Ink::Floor as u8 {
                true if pos == map.entrance => Ink::Start as u8,
                true if pos == map.exit => Ink::Goal as u8,
                true if on_route => Ink::Route as u8,
                _ => own,
            };
            line.extend(std::iter::repeat_n(ink, scale));
        }
        let keys: Vec<usize> = (0..row.len()).filter(|&x| row[x].key().is_some()).collect();
        for v in 0..scale {
            for &x in &keys {
                let (pixels, inset) = (
                    &mut line[x * scale..][..scale],
                    (2 * v + 1).abs_diff(scale) / 2,
                );
                pixels.fill(Ink::Floor as u8);
                pixels[inset..scale - inset].fill(inks[row[x] as usize]);
            }
            let pairs = line.chunks(2);
            data.extend(pairs.map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
        }
    }
    let mut writer = encoder.write_header().map_err(write_error)?;
    writer.write_image_data(&data).map_err(write_error)?;
    writer.finish().map_err(write_error)
}
