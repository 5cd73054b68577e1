//! A map as a PNG that reads back with its ends, keys, locks and terrain.

use std::io::{self, Write};

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

use super::shade::FITTINGS;
use super::terrain::{DIGIT_INK, digit_pixels};
use crate::paper::{ink, write_error};
use crate::{
    formats::text::route_layer,
    map::{Grid, Map, Pos, Size, Tile},
};

const SIZE_KEYWORD: &str = "Clew tiles";
const END_KEYWORDS: [&str; 2] = ["Clew start", "Clew goal"];
const COSTS_KEYWORD: &str = "Clew costs";

/// A colour of the palette. Those of the keys and locks follow these, and then any of terrain.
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
#[derive(Clone, Default)]
pub(super) struct Notes {
    pub tiles: Option<Size>,
    /// An end has no colour of its own when it shares a tile with a key, a lock or the other end.
    pub ends: [Option<Pos>; 2],
    /// A digit for each tile of a map with terrain, since a route or an end hides its ground.
    costs: Option<String>,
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
        let mut chunks = info.compressed_latin1_text.iter();
        let costs = chunks
            .find(|chunk| chunk.keyword == COSTS_KEYWORD)
            .and_then(|chunk| {
                let (mut chunk, area) = (chunk.clone(), tiles?.area());
                chunk.decompress_text_with_limit(area + 1).ok()?;
                chunk.get_text().ok().filter(|costs| costs.len() == area)
            });
        Self { tiles, ends, costs }
    }

    pub fn has_terrain(&self) -> bool {
        self.costs.is_some()
    }

    /// Gives their costs back to the tiles of `grid` that are still open.
    pub fn restore_terrain(&self, grid: &mut Grid) {
        let costs = self.costs.iter().flat_map(|costs| costs.chars());
        for (digit, pos) in costs.zip(grid.size().positions()) {
            let terrain = Tile::from_symbol(digit).filter(|tile| tile.is_terrain());
            if let Some(terrain) = terrain.filter(|_| grid.get(pos).is_walkable()) {
                grid.set(pos, terrain);
            }
        }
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
/// diamond, and its lock a square in a darker shade of its colour. Terrain is shaded and numbered.
pub fn write(out: &mut dyn Write, map: &Map, route: &[Pos]) -> io::Result<()> {
    let tiles = map.grid.size();
    let size = scaled(tiles).ok_or(io::ErrorKind::InvalidInput)?;
    let scale = (size.width / tiles.width) as usize;
    let mut encoder = Encoder::new(out, size.width, size.height);
    encoder.set_color(ColorType::Indexed);
    let mut colours = Vec::from_iter(palette());
    let mut inks = Tile::ALL.map(|tile| if tile.is_walkable() { Ink::Floor } else { Ink::Wall } as u8);
    for ((tile, _), ink) in FITTINGS.into_iter().zip(INKS.len() as u8..) {
        inks[tile as usize] = ink;
    }
    let (has_terrain, digit_ink) = (map.grid.has_terrain(), colours.len() as u8);
    if has_terrain {
        colours.push(DIGIT_INK);
        for tile in Tile::ALL.into_iter().filter(|tile| tile.is_terrain()) {
            inks[tile as usize] = colours.len() as u8;
            colours.push(ink::terrain(tile.cost()));
        }
        let digit = |pos| char::from(b'0' + map.grid.get(pos).cost() as u8);
        encoder.add_ztxt_chunk(COSTS_KEYWORD.into(), tiles.positions().map(digit).collect())?;
    }
    encoder.set_depth(if has_terrain {
        BitDepth::Eight
    } else {
        BitDepth::Four
    });
    encoder.set_palette(colours.concat());
    // A maze is close to noise, so searching harder for repeats takes long and finds little.
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    encoder.set_filter(Filter::NoFilter);
    encoder.add_text_chunk(SIZE_KEYWORD.into(), tiles.to_string())?;
    for (keyword, end) in END_KEYWORDS.into_iter().zip([map.entrance, map.exit]) {
        encoder.add_text_chunk(keyword.into(), end.to_string())?;
    }

    let on_route = route_layer(&map.grid, route);
    let (mut data, mut line) = (Vec::new(), Vec::new());
    for y in 0..tiles.height {
        let row = map.grid.row(y);
        line.clear();
        for (x, (&tile, &on_route)) in row.iter().zip(on_route.row(y)).enumerate() {
            let (pos, own) = (Pos::new(x as i32, y as i32), inks[tile as usize]);
            let ink = match own == Ink::Floor as u8 || tile.is_terrain() {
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
            if has_terrain {
                data.extend(&line);
            } else {
                let pairs = line.chunks(2);
                data.extend(pairs.map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
            }
        }
    }
    if has_terrain {
        number_terrain(&mut data, &map.grid, scale, digit_ink);
    }
    let mut writer = encoder.write_header().map_err(write_error)?;
    writer.write_image_data(&data).map_err(write_error)?;
    writer.finish().map_err(write_error)
}

/// Draws the cost of each tile of terrain on `pixels`, which are a byte each.
fn number_terrain(pixels: &mut [u8], grid: &Grid, scale: usize, ink: u8) {
    let width = grid.size().width as usize * scale;
    for pos in grid
        .size()
        .positions()
        .filter(|&pos| grid.get(pos).is_terrain())
    {
        let corner = (pos.y as usize * width + pos.x as usize) * scale;
        for [x, y] in digit_pixels(grid.get(pos).cost(), scale) {
            pixels[corner + y * width + x] = ink;
        }
    }
}
