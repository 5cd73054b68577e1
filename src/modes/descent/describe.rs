//! Saying what is on a tile.

use super::{Item, Monster, MonsterKind, Run};
use crate::map::{Pos, Tile};
use crate::msg;
use crate::rules::{Landmark, LandmarkKind};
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
            (Some(Monster { kind, .. }), _) => (kind.name(), self.describe_monster(kind)),
            _ if !self.level().is_known(pos) => return None,
            (None, Some(item)) => (item.name(), self.describe_item(item)),
            (None, None) if let Some(feature) = self.feature_at(pos) => {
                (feature.name(), feature.description())
            }
            (None, None) => self.describe_tile(pos)?,
        };
        Some(Description {
            name,
            text,
            monster,
        })
    }

    /// All that the player knows of, with the monsters first, since they stand on the rest.
    pub(super) fn landmarks(&self) -> Vec<Landmark> {
        let monsters = self
            .known_monsters()
            .map(|monster| Landmark::new(LandmarkKind::Threat, monster.pos, monster.kind.name()));
        let items = self.items().iter().map(|&(pos, item)| (pos, item.name()));
        let features = self
            .known_features()
            .map(|(pos, feature)| (pos, feature.name()));
        let things = items
            .filter(|&(pos, _)| self.level().is_known(pos))
            .chain(features)
            .map(|(pos, name)| Landmark::new(LandmarkKind::Other, pos, name));
        monsters
            .chain(things)
            .chain(Landmark::on(self.level()))
            .collect()
    }

    /// What `item` does by this run's rules, in one line.
    pub fn describe_item(&self, item: Item) -> Message {
        let rules = self.ruleset();
        match item {
            Item::Gold(_) if rules.has_shop => msg!("descent-gold-buys"),
            Item::Potion if rules.has_tools => {
                msg!("descent-potion-at-once", hearts = rules.potion_hearts)
            }
            _ => item.description(),
        }
    }

    fn describe_monster(&self, kind: MonsterKind) -> Message {
        match kind {
            MonsterKind::Minotaur if self.is_showdown() => msg!("descent-minotaur-at-bay"),
            _ if self.ruleset().shows_moves => Message::of("descent-monster-moves", kind),
            _ => kind.description(),
        }
    }

    fn describe_tile(&self, pos: Pos) -> Option<(Message, Message)> {
        let level = self.level();
        let tile = level.grid().get(pos);
        Some(match (tile, tile.lock()) {
            (Tile::Door, _) if self.ruleset().has_tools => {
                (msg!("descent-door"), msg!("descent-door-costs-him"))
            }
            (Tile::Entrance, _) if self.countdown().is_some() && self.ruleset().has_drawn_rooms => {
                (msg!("descent-stairs-up"), msg!("descent-he-comes-this-way"))
            }
            (Tile::Exit, _) if self.ruleset().has_shop => {
                (msg!("descent-stairs-down"), msg!("descent-shop-below"))
            }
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
