//! Saying what is on a tile.

use super::{Monster, Run};
use crate::map::{Pos, Tile};

/// What the player is told about a tile that they point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Description {
    /// What it is called.
    pub name: &'static str,
    /// What it does, in one line.
    pub text: &'static str,
    /// The monster, if it is one, for its health and state.
    pub monster: Option<Monster>,
}

impl Run {
    /// The thing on `pos`, as far as the player knows. Plain ground and walls have no description.
    pub fn describe(&self, pos: Pos) -> Option<Description> {
        let monster = self
            .known_monsters()
            .find(|monster| monster.pos == pos)
            .copied();
        let (name, text) = match (monster, self.item_at(pos)) {
            (Some(Monster { kind, .. }), _) => (kind.name(), kind.description()),
            _ if !self.level().is_known(pos) => return None,
            (None, Some(item)) => (item.name(), item.description()),
            (None, None) => self.describe_tile(pos)?,
        };
        Some(Description {
            name,
            text,
            monster,
        })
    }

    fn describe_tile(&self, pos: Pos) -> Option<(&'static str, &'static str)> {
        let level = self.level();
        let tile = level.grid().get(pos);
        Some(match (tile, tile.lock()) {
            (Tile::Entrance, _) => ("Stairs up", "The way you came. There is no going back."),
            (Tile::Exit, _) => ("Stairs down", "A boon, a heart and some oil wait below."),
            _ if level.key_at(pos).is_some() => ("Key", "Opens the lock of the same shape."),
            _ if !level.is_closed(pos) => return None,
            (_, Some(key)) if level.keys().contains(key) => ("Lock", "You hold its key."),
            (_, Some(_)) => ("Lock", "Its key is somewhere on this side."),
            (_, None) => ("Door", "Until you open it, only the Minotaur can pass."),
        })
    }
}
