//! The drawn rooms of `rooms.txt`.

use std::sync::LazyLock;

use super::Feature;
use crate::map::{Pos, Size, Tile};

/// What a drawing is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomKind {
    /// A room that can be crossed on plain floor.
    Room,
    /// A dead end whose treasure is a small puzzle.
    Vault,
    /// The whole floor of a showdown.
    Arena,
}

/// The inside of a room.
#[derive(Clone, Debug)]
pub struct RoomDrawing {
    /// What it is of.
    pub kind: RoomKind,
    /// The first floor that may have it.
    pub debut: u32,
    /// Its symbols, row by row.
    pub rows: Vec<String>,
}

static ALL: LazyLock<Vec<RoomDrawing>> = LazyLock::new(|| {
    let blocks = include_str!("rooms.txt").split("\n= ").skip(1);
    blocks.flat_map(read_block).collect()
});

fn read_block(block: &str) -> Vec<RoomDrawing> {
    let mut lines = block.lines().filter(|line| !line.is_empty());
    let heading = lines.next().and_then(|line| line.split_once(' '));
    let (kind, debut) = heading.expect("a block starts with its sort and floor");
    let rows: Vec<Vec<&str>> = lines.map(|line| line.split(' ').collect()).collect();
    let drawing = |column: usize| RoomDrawing {
        kind: match kind {
            "vault" => RoomKind::Vault,
            "arena" => RoomKind::Arena,
            _ => RoomKind::Room,
        },
        debut: debut.parse().expect("a floor is a number"),
        rows: rows.iter().map(|row| row[column].to_owned()).collect(),
    };
    (0..rows[0].len()).map(drawing).collect()
}

impl RoomDrawing {
    /// Every drawing.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The tile and the feature that `symbol` stands for.
    pub fn legend(symbol: u8) -> (Tile, Option<Feature>) {
        let feature = match symbol {
            b'#' => return (Tile::Wall, None),
            b'<' => return (Tile::Entrance, None),
            b'>' => return (Tile::Exit, None),
            b'I' => return (Tile::Wall, Some(Feature::Pillar)),
            b'"' => Feature::Grass,
            b'~' => Feature::Ice,
            b'x' => Feature::Crack,
            b'O' => Feature::Pit,
            b'o' => Feature::Boulder,
            b'!' => Feature::Switch,
            b'[' => Feature::ShutGate,
            b']' => Feature::OpenGate,
            _ => return (Tile::Floor, None),
        };
        (Tile::Floor, Some(feature))
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.rows[0].len() as u32, self.rows.len() as u32)
    }

    /// Each symbol and its place, after any mirroring and `turns` quarter turns clockwise. Only a
    /// square can be turned.
    pub(super) fn symbols(&self, is_mirrored: bool, turns: u32) -> impl Iterator<Item = (Pos, u8)> {
        let last = self.size().width as i32 - 1;
        self.size().positions().map(move |pos| {
            let symbol = self.rows[pos.y as usize].as_bytes()[pos.x as usize];
            let start = Pos::new(if is_mirrored { last - pos.x } else { pos.x }, pos.y);
            let turned = (0..turns).fold(start, |pos, _| Pos::new(last - pos.y, pos.x));
            (turned, symbol)
        })
    }
}
