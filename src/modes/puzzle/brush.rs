//! What the editor paints with. One brush serves every kind of a piece.

use strum::{IntoStaticStr, VariantArray};

use crate::map::{Direction, Key, Pos};
use crate::puzzle::{Layout, Portal, Tile};

/// A family of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "each is named after its tile")]
pub enum Brush {
    #[default]
    Wall,
    Floor,
    Start,
    Exit,
    Ice,
    Arrow,
    Minotaur,
    Key,
    Lock,
    Crack,
    Boulder,
    Portal,
    Switch,
    Gate,
}

impl Brush {
    /// Its tiles, in the order that painting one square again turns through them.
    pub fn tiles(self) -> Vec<Tile> {
        match self {
            Self::Wall => vec![Tile::Wall],
            Self::Floor => vec![Tile::Floor],
            Self::Start => vec![Tile::Start],
            Self::Exit => vec![Tile::Exit],
            Self::Ice => vec![Tile::Ice],
            Self::Arrow => Direction::ALL.map(Tile::Arrow).into(),
            Self::Minotaur => vec![Tile::Minotaur],
            Self::Key => Key::ALL.map(Tile::Key).into(),
            Self::Lock => Key::ALL.map(Tile::Lock).into(),
            Self::Crack => vec![Tile::Crack, Tile::Pit],
            Self::Boulder => vec![Tile::Boulder],
            Self::Portal => Portal::ALL.map(Tile::Portal).into(),
            Self::Switch => vec![Tile::Switch],
            Self::Gate => vec![Tile::ShutGate, Tile::OpenGate],
        }
    }

    /// What it puts on `pos`: its first tile, or the one after what is there, or at last floor.
    pub(super) fn tile_for(self, layout: &Layout, pos: Pos) -> Option<Tile> {
        let (tiles, here) = (self.tiles(), layout.get(pos));
        let twins = |tile| {
            if self == Self::Portal {
                layout.places_of(tile).count()
            } else {
                0
            }
        };
        let mut free = tiles
            .iter()
            .copied()
            .filter(|&tile| tile == here || twins(tile) < 2);
        match tiles.contains(&here) {
            true => free
                .skip_while(|&tile| tile != here)
                .nth(1)
                .or(Some(Tile::Floor)),
            false => free
                .clone()
                .find(|&tile| twins(tile) == 1)
                .or_else(|| free.next()),
        }
    }
}
