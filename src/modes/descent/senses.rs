//! What the player knows of a floor.

use super::{Boon, DescentEvent, Monster, MonsterKind, MonsterState, Run};
use crate::map::{Direction, Pos, Tile};
use crate::rules::Event;

impl Run {
    /// The monsters in view.
    pub fn visible_monsters(&self) -> impl Iterator<Item = &Monster> {
        self.monsters().iter().filter(|monster| monster.is_in_view)
    }

    /// The monsters in view, and the sleepers that the player remembers.
    pub fn known_monsters(&self) -> impl Iterator<Item = &Monster> {
        self.monsters().iter().filter(|monster| {
            monster.is_in_view || monster.is_remembered && monster.state == MonsterState::Asleep
        })
    }

    /// The tiles that a walk should keep off: known monsters, signalled charges, and a sleeper's
    /// earshot unless the player is already in it.
    pub(super) fn hazards(&self) -> Vec<Pos> {
        let mut tiles = Vec::new();
        for monster in self.known_monsters() {
            tiles.push(monster.pos);
            tiles.extend(self.charge_line(monster));
            if monster.kind == MonsterKind::Troll && !self.hero.has(Boon::SoftBoots) {
                let earshot = self.earshot(monster.pos);
                if !earshot.contains(&self.level().player()) {
                    tiles.extend(earshot);
                }
            }
        }
        tiles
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
        if self.hero.has(Boon::Dowser) {
            self.reveal(|tile| tile == Tile::Exit || tile.key().is_some());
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
