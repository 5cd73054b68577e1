//! The tileset of a Tiled level, cut from the game's art.

use std::io::{self, Cursor};

use crate::formats::picture::{DIGIT_INK, digit_pixels};
use crate::map::{Grid, Tile};
use crate::paper::ink;

/// The side of a tile, in pixels.
pub(super) const CELL: usize = 16;
pub(super) const COLUMNS: usize = 8;
const RGBA: usize = 4;
/// One for each set of neighbouring walls, as the game's sheet begins.
pub(super) const WALL_SHAPES: usize = 16;
/// The cells of the plain tileset, which has whole rows.
const PLAIN_CELLS: usize = (WALL_SHAPES + SPRITES.len()).next_multiple_of(COLUMNS);

const TERRAIN: &[u8] = include_bytes!("../../../assets/tiles/sandstone.png");
const PROPS: &[u8] = include_bytes!("../../../assets/props.png");
const ITEMS: &[u8] = include_bytes!("../../../assets/items.png");
const EXIT: &[u8] = include_bytes!("../../../assets/exit.png");

/// What follows the walls in the tileset: a tile, and the sheet and cell of its art.
const SPRITES: [(Tile, &[u8], usize); 13] = [
    (Tile::Corridor, TERRAIN, 141),
    (Tile::Floor, TERRAIN, 176),
    (Tile::Earth, TERRAIN, 211),
    (Tile::Entrance, PROPS, 4),
    (Tile::Exit, EXIT, 0),
    // In a wall that runs east to west, and then north to south.
    (Tile::Door, PROPS, 0),
    (Tile::Door, PROPS, 2),
    (Tile::KeyA, ITEMS, 28),
    (Tile::KeyB, ITEMS, 32),
    (Tile::KeyC, ITEMS, 36),
    (Tile::LockA, PROPS, 12),
    (Tile::LockB, PROPS, 13),
    (Tile::LockC, PROPS, 14),
];

/// Tiled counts from 1, and keeps 0 for no tile.
pub(super) fn sprite_id(tile: Tile) -> usize {
    if tile.is_terrain() {
        return 1 + PLAIN_CELLS + (tile as usize - Tile::Cost2 as usize);
    }
    1 + WALL_SHAPES + SPRITES.iter().take_while(|sprite| sprite.0 != tile).count()
}

/// The name of the tileset image that goes with the map called `stem`.
pub fn file_name(stem: &str) -> String {
    format!("{stem}-tiles.png")
}

/// One of Clew's own tilesets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tileset {
    Plain,
    /// The same, and a row with a tile for each cost.
    WithTerrain,
}

impl Tileset {
    pub fn of(grid: &Grid) -> Self {
        if grid.has_terrain() {
            Self::WithTerrain
        } else {
            Self::Plain
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        [Self::Plain, Self::WithTerrain]
            .into_iter()
            .find(|set| set.name() == name)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Plain => "clew",
            Self::WithTerrain => "clew-terrain",
        }
    }

    /// The tiles of terrain that it has.
    pub(super) fn terrain(self) -> impl Iterator<Item = Tile> {
        Tile::ALL
            .into_iter()
            .filter(move |tile| tile.is_terrain() && self == Self::WithTerrain)
    }

    pub(super) fn rows(self) -> usize {
        (PLAIN_CELLS + self.terrain().count()).div_ceil(COLUMNS)
    }

    /// The two differ, so that neither is in the other's way.
    pub(super) fn file_name(self, stem: &str) -> String {
        match self {
            Self::Plain => file_name(stem),
            Self::WithTerrain => file_name(&format!("{stem}-terrain")),
        }
    }

    /// The name and content of its image, for the map called `stem`.
    pub fn file(self, stem: &str) -> (String, Vec<u8>) {
        (
            self.file_name(stem),
            image(self).expect("the built-in art decodes"),
        )
    }
}

/// The tileset image, as a PNG.
fn image(tileset: Tileset) -> io::Result<Vec<u8>> {
    let (width, height) = (COLUMNS * CELL, tileset.rows() * CELL);
    let mut image = vec![0; width * height * RGBA];
    let walls = (0..WALL_SHAPES).map(|shape| (TERRAIN, shape));
    let sources: Vec<_> = walls
        .chain(SPRITES.map(|(_, sheet, cell)| (sheet, cell)))
        .collect();
    let mut target = 0;
    for from_one_sheet in sources.chunk_by(|one, other| one.0 == other.0) {
        let (sheet, sheet_width) = decode_rgba(from_one_sheet[0].0)?;
        for &(_, source) in from_one_sheet {
            for y in 0..CELL {
                image[cell_row(width, target, y)]
                    .copy_from_slice(&sheet[cell_row(sheet_width, source, y)]);
            }
            target += 1;
        }
    }
    for tile in tileset.terrain() {
        let mut paint = |[x, y]: [usize; 2], [red, green, blue]: [u8; 3]| {
            let row = &mut image[cell_row(width, sprite_id(tile) - 1, y)];
            row.as_chunks_mut().0[x] = [red, green, blue, u8::MAX];
        };
        (0..CELL * CELL).for_each(|at| paint([at % CELL, at / CELL], ink::terrain(tile.cost())));
        digit_pixels(tile.cost(), CELL).for_each(|pixel| paint(pixel, DIGIT_INK));
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&image)?;
    Ok(bytes)
}

/// The bytes of row `y` of a cell, in a sheet that is `width` pixels wide.
fn cell_row(width: usize, cell: usize, y: usize) -> std::ops::Range<usize> {
    let columns = width / CELL;
    let start = (cell / columns * CELL + y) * width + cell % columns * CELL;
    start * RGBA..(start + CELL) * RGBA
}

/// The pixels of one of the game's sheets, and its width.
fn decode_rgba(sheet: &[u8]) -> io::Result<(Vec<u8>, usize)> {
    let mut decoder = png::Decoder::new(Cursor::new(sheet));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let width = reader.next_frame(&mut pixels)?.width;
    Ok((pixels, width as usize))
}
