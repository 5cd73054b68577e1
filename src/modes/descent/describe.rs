//! Saying what is on a tile.

use super::{Monster, Run};
use crate::map::{Pos, Tile};
use crate::msg;
use crate::text::Message;

/// What the player is told about a tile that they point at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// What it is called.
    pub name: Message,
    /// What it does, in one line.
    pub text: Message,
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

    fn describe_tile(&self, pos: Pos) -> Option<(Message, Message)> {
        let level = self.level();
        let tile = level.grid().get(pos);
        Some(match (tile, tile.lock()) {
            (Tile::Entrance, _) => (msg!("descent-stairs-up"), msg!("descent-way-you-came")),
            (Tile::Exit, _) => (msg!("descent-stairs-down"), msg!("descent-boon-heart-some")),
            _ if level.key_at(pos).is_some() => {
                (msg!("descent-key"), msg!("descent-opens-lock-same"))
            }
            _ if !level.is_closed(pos) => return None,
            (_, Some(key)) if level.keys().contains(key) => {
                (msg!("descent-lock"), msg!("descent-you-hold-its"))
            }
            (_, Some(_)) => (msg!("descent-lock"), msg!("descent-its-key-somewhere")),
            (_, None) => (msg!("descent-door"), msg!("descent-until-you-open")),
        })
    }
}
