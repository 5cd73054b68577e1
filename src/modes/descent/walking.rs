//! What the shared walkers must know: the thread, travel, running and auto-explore.

use std::task::Poll;

use super::{Boon, Feature, MonsterKind, MonsterState, Run};
use crate::map::{Direction, Pos};

/// With the Minotaur this near, every step is the player's to choose.
const MINOTAUR_RANGE: u32 = 4;

impl Run {
    /// The tiles that the thread should go round, seen or not: those where a step is more than a
    /// step. If that leaves no way out from where the player stands, fewer are listed.
    pub fn rough_ground(&self) -> Vec<Pos> {
        use Feature::{Pit, ShutGate};
        let level = self.level();
        let has_way_round = |tiles: &Vec<Pos>| {
            let is_allowed = |pos| !tiles.contains(&pos);
            let mut search = level.search_to(level.map().exit);
            let route = search.advance_within(level.grid(), is_allowed, usize::MAX, &mut ());
            matches!(route, Poll::Ready(Some(_)))
        };
        let tests: [fn(Feature) -> bool; 3] = [
            |it| !it.is_plain() && it != Feature::Seal,
            |it| matches!(it, Pit | ShutGate),
            |it| it == Pit,
        ];
        let tiles_where = |test: fn(Feature) -> bool| {
            let features = self.floor.ground.all().filter(|&(_, it)| test(it));
            features.map(|(pos, _)| pos).collect()
        };
        let mut lists = tests.into_iter().map(tiles_where);
        lists.find(has_way_round).unwrap_or_default()
    }

    /// The tiles that a walk should keep off: known monsters, signalled attacks, rough ground, and
    /// a sleeper's earshot unless the player is already in it.
    pub(super) fn hazards(&self) -> Vec<Pos> {
        let mut tiles = self.marked_tiles();
        let rough = self.known_features().filter(|(_, it)| !it.is_plain());
        tiles.extend(rough.map(|(pos, _)| pos));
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

    /// Whether a step that way would strike, push, slide or end on a marked tile.
    pub(super) fn is_more_than_a_step(&self, direction: Direction) -> bool {
        let to = self.level().player().step(direction);
        self.monster_at(to).is_some()
            || self.feature_at(to).is_some_and(|it| !it.is_plain())
            || self.lunge_target(direction).is_some()
            || self.marked_tiles().contains(&to)
    }

    pub(super) fn is_in_danger(&self) -> bool {
        self.known_monsters().any(|monster| {
            let is_near = monster.pos.distance(self.level().player()) <= MINOTAUR_RANGE;
            monster.state != MonsterState::Asleep
                && (monster.is_in_view || monster.is_attacking() || is_near)
        })
    }
}
