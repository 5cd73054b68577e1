//! Teaching the game on its first floor.

use strum::IntoStaticStr;

use super::{Hero, Item, MonsterKind, MonsterState, Phase, Run};
use crate::map::Direction;

/// Something worth telling a new player now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Hint {
    /// How to walk, and that the goal is the stairs.
    Move,
    /// Walk into a monster to strike it.
    Attack,
    /// Wait, so that the monster closes the gap and you strike first.
    Wait,
    /// Wait between steps to creep past the troll.
    Sneak,
    /// A guard sees only ahead, and a blow from behind does double damage.
    Backstab,
    /// How to drink a potion.
    Drink,
    /// How to dig the wall that you face.
    Dig,
    /// This lock's key is somewhere on this side.
    FindKey,
    /// The stairs are in view.
    Stairs,
    /// Each step burns oil.
    Oil,
    /// How to ask what a thing is.
    Inspect,
    /// How to auto-explore.
    Explore,
    /// How to call the thread, and that it costs oil.
    Thread,
}

impl Run {
    /// The most pressing hint. It lasts as long as its reason does, and only on the first floor.
    pub fn hint(&self) -> Option<Hint> {
        if self.depth() != 1 || self.phase != Phase::Playing {
            return None;
        }
        self.hint_of_danger().or_else(|| self.hint_at_leisure())
    }

    fn hint_of_danger(&self) -> Option<Hint> {
        let distance = |pos| self.level().player().distance(pos);
        let nearest = self
            .visible_monsters()
            .min_by_key(|monster| distance(monster.pos))?;
        match nearest.state {
            MonsterState::Asleep | MonsterState::Stirring => Some(Hint::Sneak),
            MonsterState::Patrolling => Some(Hint::Backstab),
            _ if distance(nearest.pos) == 1 => Some(Hint::Attack),
            _ => (nearest.kind != MonsterKind::Troll).then_some(Hint::Wait),
        }
    }

    fn hint_at_leisure(&self) -> Option<Hint> {
        let (level, hero) = (self.level(), &self.hero);
        let is_locked_out = Direction::ALL.into_iter().any(|way| {
            level.grid().get(level.player().step(way)).lock().is_some() && !level.can_step(way)
        });
        let sees_item = self.items().iter().any(|&(pos, _)| self.is_visible(pos));
        [
            (self.turns < 4, Hint::Move),
            (
                hero.can_drink() && hero.health() <= hero.max_health() / 2,
                Hint::Drink,
            ),
            (is_locked_out, Hint::FindKey),
            (self.picked_up == Some(Item::Pickaxe), Hint::Dig),
            (
                self.dig_target().is_some() && self.rubble.is_empty(),
                Hint::Dig,
            ),
            (self.is_visible(level.map().exit), Hint::Stairs),
            (hero.oil() < Hero::MAX_OIL / 3 || self.turns < 16, Hint::Oil),
            (sees_item && self.turns < 40, Hint::Inspect),
            ((40..56).contains(&self.turns), Hint::Explore),
            ((90..106).contains(&self.turns), Hint::Thread),
        ]
        .into_iter()
        .find_map(|(applies, hint)| applies.then_some(hint))
    }
}
