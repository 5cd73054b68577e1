//! Teaching the game, one idea at a time.

use strum::IntoStaticStr;

use super::{
    FINAL_DEPTH, Feature, Hero, Item, LAY_LINE, Monster, MonsterKind, MonsterState, Phase, Run,
    SHUT_DOOR,
};
use crate::map::{Direction, Pos};

/// How near the Minotaur is when he is worth a hint.
const HUNTED_RANGE: u32 = 8;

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
    /// Step off a marked tile.
    Dodge,
    /// Monsters show their next move.
    Arrows,
    /// A blow knocks a monster back, and a wall behind it stuns it.
    Slam,
    /// A stone stops a monster's move.
    Throw,
    /// The Minotaur comes when the count runs out.
    Countdown,
    /// A shut door costs him turns.
    ShutDoor,
    /// A trip line fells what follows.
    TripLine,
    /// He charges along straight lines.
    Sidestep,
    /// The shutter hides the player and saves oil.
    Shutter,
    /// Darkness hastens the Minotaur.
    Dark,
    /// Grass hides.
    Grass,
    /// Gold buys things below.
    Gold,
    /// A volley is dodged forward or back, and hits monsters too.
    Volley,
    /// Monsters can be knocked or lured into pits.
    Pit,
    /// Everything slides on ice.
    Ice,
    /// Boulders fill pits and crush monsters.
    Boulder,
    /// A switch swaps the gates, and a stone presses it.
    Switch,
    /// Four different tricks beat the Minotaur.
    Showdown,
}

impl Run {
    /// The most pressing hint. It lasts as long as its reason does, and only on the floor that
    /// brings its idea in.
    pub fn hint(&self) -> Option<Hint> {
        if self.phase != Phase::Playing {
            None
        } else if self.ruleset().shows_moves {
            let mut lessons = self.lessons().into_iter();
            lessons.find_map(|(depth, applies, hint)| {
                (depth == self.depth() && applies).then_some(hint)
            })
        } else if self.depth() == 1 {
            self.hint_of_danger().or_else(|| self.hint_at_leisure())
        } else {
            None
        }
    }

    /// Each hint of the second rules with its floor and whether it applies, most pressing first.
    fn lessons(&self) -> Vec<(u32, bool, Hint)> {
        let (level, here) = (self.level(), self.level().player());
        let sees = |test: &dyn Fn(&Monster) -> bool| self.visible_monsters().any(test);
        let is_beside = |kind| sees(&|it| it.kind == kind && it.pos.distance(here) == 1);
        let is_near = |feature| {
            let mut near = here.around().flat_map(Pos::around);
            near.any(|pos| self.feature_at(pos) == Some(feature) && self.is_visible(pos))
        };
        let is_hunted = self
            .minotaur()
            .is_some_and(|it| it.pos.distance(here) <= HUNTED_RANGE);
        let is_marked = self.marked_tiles().contains(&here);
        let can_hit = (Direction::ALL.into_iter())
            .any(|way| self.throw(way).is_some_and(|it| it.hits.is_some()));
        let sees_gold = (self.items().iter())
            .any(|&(pos, item)| matches!(item, Item::Gold(_)) && self.is_visible(pos));
        let steps = level.trail().steps();
        vec![
            (1, is_beside(MonsterKind::Hound), Hint::Attack),
            (1, is_marked, Hint::Dodge),
            (1, is_beside(MonsterKind::Guard), Hint::Slam),
            (1, is_hunted && self.can_use(SHUT_DOOR), Hint::ShutDoor),
            (1, is_hunted, Hint::Sidestep),
            (
                1,
                sees(&|it| it.state == MonsterState::Patrolling),
                Hint::Backstab,
            ),
            (1, can_hit, Hint::Throw),
            (1, sees(&|_| true), Hint::Arrows),
            (1, steps < 4, Hint::Move),
            (
                1,
                steps < 10 || self.countdown().is_some_and(|turns| turns <= 15),
                Hint::Countdown,
            ),
            (1, self.is_locked_out(), Hint::FindKey),
            (1, self.is_visible(level.map().exit), Hint::Stairs),
            (1, sees_gold, Hint::Gold),
            (1, is_near(Feature::Grass), Hint::Grass),
            (1, (20..30).contains(&steps), Hint::Inspect),
            (
                2,
                sees(&|it| it.kind == MonsterKind::Slinger && it.is_attacking()),
                Hint::Volley,
            ),
            (2, is_hunted && self.can_use(LAY_LINE), Hint::TripLine),
            (2, sees(&|it| it.state.is_sleeping()), Hint::Sneak),
            (2, self.is_dark(), Hint::Dark),
            (2, steps < 6, Hint::Shutter),
            (
                2,
                is_near(Feature::Pit) || is_near(Feature::Crack),
                Hint::Pit,
            ),
            (3, is_near(Feature::Ice), Hint::Ice),
            (3, steps < 6, Hint::Thread),
            (4, is_near(Feature::Boulder), Hint::Boulder),
            (5, is_near(Feature::Switch), Hint::Switch),
            (FINAL_DEPTH, self.tricks_played().is_empty(), Hint::Showdown),
        ]
    }

    fn is_locked_out(&self) -> bool {
        let level = self.level();
        Direction::ALL.into_iter().any(|way| {
            level.grid().get(level.player().step(way)).lock().is_some() && !level.can_step(way)
        })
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
        let sees_item = self.items().iter().any(|&(pos, _)| self.is_visible(pos));
        [
            (self.turns < 4, Hint::Move),
            (
                hero.can_drink() && hero.health() <= hero.max_health() / 2,
                Hint::Drink,
            ),
            (self.is_locked_out(), Hint::FindKey),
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
