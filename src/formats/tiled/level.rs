//! As much of a level as a maze needs, whichever way it was saved.

use std::{
    borrow::Cow,
    io::{self, BufReader, Read},
};

use base64::{prelude::BASE64_STANDARD, read::DecoderReader};
use flate2::read::{GzDecoder, ZlibDecoder};

use super::tileset::Tileset;
use crate::{
    formats::OpenError,
    map::{Key, MAX_SIDE, Size, Tile},
};
use crate::{msg, text::Message};

/// A tile's number among all the tilesets, with 0 for none.
pub(super) type TileId = u16;

/// The tile that a file's number stands for, whose top bits say how it is flipped.
pub(super) fn tile_id(gid: u32) -> TileId {
    (gid & 0x0fff_ffff).try_into().unwrap_or(TileId::MAX)
}

/// The tiles of a layer, row by row. Nearly all take one byte, and the rest three.
#[derive(Default)]
pub(super) struct TileIds(Vec<u8>);

impl TileIds {
    const TWO_BYTES_FOLLOW: u8 = u8::MAX;

    pub fn push(&mut self, gid: u32) {
        match tile_id(gid).to_le_bytes() {
            [low, 0] if low != Self::TWO_BYTES_FOLLOW => self.0.push(low),
            [low, high] => self.0.extend([Self::TWO_BYTES_FOLLOW, low, high]),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = TileId> {
        let mut bytes = self.0.iter().copied();
        std::iter::from_fn(move || match bytes.next()? {
            Self::TWO_BYTES_FOLLOW => Some(TileId::from_le_bytes([bytes.next()?, bytes.next()?])),
            low => Some(low.into()),
        })
    }
}

pub(super) struct Level<'a> {
    pub size: Size,
    /// The width and the height of a tile, in pixels.
    pub tile_size: [f32; 2],
    /// The first tileset, if it is one that Clew writes.
    pub our_tileset: Option<Tileset>,
    pub solid_tiles: Vec<TileId>,
    /// From the bottom up.
    pub layers: Vec<TileLayer<'a>>,
    pub objects: Vec<Object>,
}

/// Refuses what is no square grid of a size that a map can have.
pub(super) fn check_kind(
    size: Size,
    orientation: &str,
    is_infinite: bool,
) -> Result<(), OpenError> {
    if is_infinite {
        Err(OpenError::Unsupported(msg!("file-kind-infinite")))
    } else if !matches!(orientation, "" | "orthogonal" | "isometric") {
        Err(OpenError::Unsupported(msg!("file-kind-hexagonal")))
    } else if size.width.max(size.height) > MAX_SIDE {
        Err(OpenError::TooLarge)
    } else if size.area() == 0 {
        Err(OpenError::Empty)
    } else {
        Ok(())
    }
}

/// Whether the name of a layer, a class or a property says that something blocks the way.
pub(super) fn means_solid(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let name = name.trim_start_matches("is").trim_start_matches('_');
    let words = ["solid", "wall", "colli", "block", "obstacle", "impassable"];
    words.iter().any(|word| name.starts_with(word))
}

/// Whether a property that is true or false makes its tile solid.
pub(super) fn is_solid_property(name: &str, value: bool) -> bool {
    let means_open = ["walkable", "passable"]
        .iter()
        .any(|word| name.eq_ignore_ascii_case(word));
    if value { means_solid(name) } else { means_open }
}

pub(super) struct TileLayer<'a> {
    pub name: String,
    pub data: Data<'a>,
    pub compression: String,
}

pub(super) enum Data<'a> {
    Listed(TileIds),
    Base64(Cow<'a, str>),
}

impl TileLayer<'_> {
    /// The layer's tiles, if there is one for each place on the map.
    pub fn into_tiles(self, size: Size) -> Result<TileIds, OpenError> {
        let tiles = match self.data {
            Data::Listed(tiles) => tiles,
            Data::Base64(text) => {
                let bytes = DecoderReader::new(text.trim().as_bytes(), &BASE64_STANDARD);
                let bytes: Box<dyn Read> = match &*self.compression {
                    "" => Box::new(bytes),
                    "zlib" => Box::new(ZlibDecoder::new(bytes)),
                    "gzip" => Box::new(GzDecoder::new(bytes)),
                    _ => {
                        return Err(OpenError::Unsupported(msg!("file-kind-zstandard")));
                    }
                };
                read_tiles(bytes, size).map_err(damaged)?
            }
        };
        let count = tiles.iter().count();
        if count != size.area() {
            return Err(OpenError::DamagedLevel(msg!(
                "file-layer-size",
                count,
                size
            )));
        }
        Ok(tiles)
    }
}

fn read_tiles(bytes: impl Read, size: Size) -> io::Result<TileIds> {
    let (mut bytes, mut tiles, mut gid) = (BufReader::new(bytes), TileIds::default(), [0; 4]);
    for _ in 0..size.area() {
        bytes.read_exact(&mut gid)?;
        tiles.push(u32::from_le_bytes(gid));
    }
    Ok(tiles)
}

pub(super) fn damaged(cause: impl ToString) -> OpenError {
    OpenError::DamagedLevel(Message::verbatim(
        cause.to_string().replace(char::is_control, " "),
    ))
}

/// Something placed on the map.
#[derive(Clone, Copy)]
pub(super) struct Object {
    /// What it is to Clew, if anything.
    pub tile: Option<Tile>,
    /// In pixels.
    pub centre: [f32; 2],
}

impl Object {
    /// `labels` are its name and class. Tiled places a tile object by its bottom left corner.
    pub fn new(labels: [&str; 3], [x, y, width, height]: [f32; 4], is_tile: bool) -> Self {
        let down = if is_tile { -height } else { height };
        Self {
            tile: labels.into_iter().find_map(tile_for),
            centre: [x + width / 2.0, y + down / 2.0],
        }
    }
}

fn tile_for(label: &str) -> Option<Tile> {
    let key = |letter: &str| {
        ["a", "b", "c"]
            .into_iter()
            .zip(Key::ALL)
            .find(|key| key.0 == letter)
    };
    let label = label.to_ascii_lowercase();
    match label.split_once(' ').unwrap_or((&label, "")) {
        ("start" | "entrance" | "spawn" | "player", _) => Some(Tile::Entrance),
        ("goal" | "exit" | "end" | "finish", _) => Some(Tile::Exit),
        ("door", _) => Some(Tile::Door),
        ("key", letter) => Some(key(letter)?.1.tile()),
        ("lock", letter) => Some(key(letter)?.1.lock()),
        _ => None,
    }
}
