//! What the player knows of a floor.

use super::moment::Moments;
use super::{Boon, DescentEvent, Ground, Monster, MonsterKind, MonsterState, Run};
use crate::map::{Direction, Pos, Tile};
use crate::rules::Event;

impl Run {
    /// The monsters in view.
    pub fn visible_monsters(&self) -> impl Iterator<Item = &Monster> {
        self.monsters().iter().filter(|monster| monster.is_in_view)
    }

    /// The monsters in view, and the sleepers that the player remembers. Where moves are shown, so
    /// are the Minotaur, whose hooves are heard, and any monster that is about to attack.
    pub fn known_monsters(&self) -> impl Iterator<Item = &Monster> {
        self.monsters().iter().filter(|monster| {
            monster.is_in_view
                || monster.is_remembered && monster.state == MonsterState::Asleep
                || monster.is_attacking()
                || monster.kind == MonsterKind::Minotaur && self.ruleset().shows_moves
        })
    }

    /// A copy to try moves on, without the monsters, items and features that the player has not seen.
    pub fn as_known(&self) -> Self {
        let mut copy = self.clone();
        copy.moments = Moments::default();
        copy.floor.monsters = self.known_monsters().copied().collect();
        (copy.floor.items).retain(|&(pos, _)| self.level().is_known(pos));
        *copy.floor.ground = Ground::new(self.level().grid().size());
        for (pos, feature) in self.known_features() {
            copy.floor.ground.put(pos, feature);
        }
        copy
    }

    /// The tiles from which a troll on `pos` hears a footstep: those within two steps. Some are
    /// listed twice.
    pub fn earshot(&self, pos: Pos) -> Vec<Pos> {
        let beside = |pos: Pos| {
            Direction::ALL
                .map(|way| pos.step(way))
                .into_iter()
                .filter(|&next| self.is_passable(next))
        };
        beside(pos)
            .flat_map(|near| beside(near).chain([near]))
            .collect()
    }

    pub(super) fn is_visible(&self, pos: Pos) -> bool {
        self.level()
            .sight()
            .is_none_or(|sight| sight.is_visible(pos))
    }

    pub(super) fn arrive(&mut self, events: &mut Vec<Event>) {
        // A floor is made under a full lantern, which may show more than this one does.
        self.floor.level.set_light(self.hero.light_radius());
        self.floor.level.restart();
        if self.hero.has(Boon::Dowser) || self.ruleset().shows_goals {
            self.reveal(|tile| tile == Tile::Exit || tile.key().is_some());
        }
        if self.is_showdown() || self.hero.has(Boon::Surveyor) {
            self.reveal(|_| true);
        }
        self.count_his_wounds();
        if self.hero.has(Boon::Tribute) {
            self.floor.minotaur_in = self.floor.minotaur_in.map(|turns| turns * 2 / 3);
        }
        self.notice_monsters(events);
    }

    /// Makes the light match the oil.
    pub(super) fn trim_lantern(&mut self) {
        let (radius, level) = (self.hero.light_radius(), &mut self.floor.level);
        if level.sight().is_some_and(|sight| sight.radius() != radius) {
            level.set_light(radius);
            level.look();
        }
    }

    /// Shows every tile of the floor that passes `test`.
    pub(super) fn reveal(&mut self, test: impl Fn(Tile) -> bool) {
        let level = &mut self.floor.level;
        for pos in level.grid().size().positions() {
            if test(level.grid().get(pos)) {
                level.recall_sight(pos);
            }
        }
    }

    pub(super) fn notice_monsters(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.floor.monsters.len() {
            let is_in_view = self.is_visible(self.floor.monsters[index].pos);
            let monster = &mut self.floor.monsters[index];
            let is_old_news = monster.is_remembered && monster.state.is_unaware();
            if is_in_view && !monster.is_in_view && !is_old_news {
                events.push(DescentEvent::Sighted(monster.id).into());
            }
            monster.is_in_view = is_in_view;
            monster.is_remembered |= is_in_view;
        }
    }
}
