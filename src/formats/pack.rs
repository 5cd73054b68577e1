//! A map as short ASCII text, for saving one that has no seed.

use std::io::{self, Cursor, Read, Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use super::graph;
use crate::map::{Grid, MAX_SIDE, Map, Pos, Size, Tile};
use crate::shape::Maze;
use crate::{msg, text::Message};

/// The most tiles in a packed map. A maze of this size packs into about a million characters, and
/// browsers store at least two and a half million.
pub const MAX_PACKED_TILES: usize = 2048 * 2048;
/// Names the layout: six 16-bit numbers and then a byte a tile, in zlib and base64.
const PREFIX: &str = "clew1:";
/// A graph of this many cells packs into about as much.
const MAX_PACKED_CELLS: usize = 80_000;
/// The `graph` format, in zlib and base64.
const CELLS_PREFIX: &str = "graph1:";

/// The text is not what [`pack`] gives for a map within the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct UnpackError;

impl UnpackError {
    /// The cause, for a player.
    pub fn message(self) -> Message {
        msg!("file-saved-map")
    }
}

/// Whether a map of this size is small enough for [`unpack`] to give it back.
pub fn can_pack(size: Size) -> bool {
    size.width.max(size.height) <= MAX_SIDE && size.area() <= MAX_PACKED_TILES
}

/// Compresses a map. Ask [`can_pack`] first.
pub fn pack(map: &Map) -> String {
    let Map {
        grid,
        entrance,
        exit,
    } = map;
    let Size { width, height } = grid.size();
    let header = [
        width as i32,
        height as i32,
        entrance.x,
        entrance.y,
        exit.x,
        exit.y,
    ];
    let mut bytes = header.map(|number| (number as u16).to_le_bytes()).concat();
    for y in 0..height {
        bytes.extend(grid.row(y).iter().map(|&tile| tile as u8));
    }
    compressed(PREFIX, &bytes)
}

fn compressed(prefix: &str, bytes: &[u8]) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    let compressed = encoder.write_all(bytes).and_then(|()| encoder.finish());
    prefix.to_owned() + &BASE64_STANDARD.encode(compressed.expect("memory takes any write"))
}

fn inflating(prefix: &str, text: &str) -> Option<impl Read + use<>> {
    let encoded = text
        .strip_prefix(prefix)
        .filter(|text| text.len() <= 2 * MAX_PACKED_TILES)?;
    Some(ZlibDecoder::new(Cursor::new(
        BASE64_STANDARD.decode(encoded).ok()?,
    )))
}

/// Compresses a maze of cells, unless it is too large.
pub fn pack_cells(maze: &Maze) -> Option<String> {
    let mut json = (maze.layout().count() <= MAX_PACKED_CELLS).then(Vec::new)?;
    graph::write_cells(&mut json, maze, None, None).ok()?;
    Some(compressed(CELLS_PREFIX, &json))
}

/// The maze that [`pack_cells`] was given, if it gave this text.
pub fn unpack_cells(text: &str) -> Option<Maze> {
    let json = io::read_to_string(inflating(CELLS_PREFIX, text)?.take(2 * MAX_PACKED_TILES as u64))
        .ok()?;
    graph::read_cells(&graph::Document::parse(&json).ok()?)
        .ok()
        .filter(|maze| maze.layout().tiling().is_some())
}

/// The map that [`pack`] was given. No text makes it inflate more than [`MAX_PACKED_TILES`] bytes.
pub fn unpack(text: &str) -> Result<Map, UnpackError> {
    decode(text).ok_or(UnpackError)
}

fn decode(text: &str) -> Option<Map> {
    let mut stream = inflating(PREFIX, text)?;
    let mut header = [[0; 2]; 6];
    stream.read_exact(header.as_flattened_mut()).ok()?;
    let [width, height, from_x, from_y, to_x, to_y] = header.map(u16::from_le_bytes);
    let size = Some(Size::new(width.into(), height.into())).filter(|&size| can_pack(size))?;

    let mut grid = Grid::new(size);
    let mut row = vec![0; width.into()];
    for y in 0..size.height {
        stream.read_exact(&mut row).ok()?;
        for (tile, &byte) in grid.row_mut(y).iter_mut().zip(&row) {
            *tile = *Tile::ALL.get(usize::from(byte))?;
        }
    }
    // Reading to the end is what tests the checksum.
    let is_whole = stream.read(&mut [0]).ok()? == 0;
    let end = |x: u16, y: u16| Some(Pos::new(x.into(), y.into())).filter(|&pos| size.contains(pos));
    let (entrance, exit) = (end(from_x, from_y)?, end(to_x, to_y)?);
    is_whole.then_some(Map {
        grid,
        entrance,
        exit,
    })
}
