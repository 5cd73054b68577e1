//! Blows. There are no dice in them.

use super::terrain::Stop;
use super::{Boon, Cause, DescentEvent, Fighter, MonsterKind, MonsterState, Phase, Run};

use crate::rules::Event;

const SECOND_WIND_HEALTH: u8 = 3;
/// What being knocked into something adds to a blow.
const SLAM_DAMAGE: u8 = 1;

impl Run {
    /// Moves a stunned Minotaur to the player's tile, so that a dead end is never a death trap.
    pub(super) fn slip_past(&mut self, index: usize, events: &mut Vec<Event>) -> bool {
        let monster = self.floor.monsters[index];
        let can_slip = monster.kind == MonsterKind::Minotaur && monster.state.is_off_guard();
        if can_slip {
            self.relocate(index, self.level().player(), events);
        }
        can_slip
    }

    pub(super) fn strike_monster(&mut self, index: usize, events: &mut Vec<Event>) {
        let monster = self.floor.monsters[index];
        let damage = match monster.state.is_off_guard() {
            true if self.hero.has(Boon::Assassin) => monster.health,
            true => self.hero.attack().saturating_mul(2),
            false => self.hero.attack(),
        };
        if self.wound(Fighter::Player, index, damage, events) {
            return;
        } else if self.hero.has(Boon::HeavyHand)
            && monster.health == monster.max_health
            && monster.kind != MonsterKind::Minotaur
        {
            self.stun(index, 1, events);
        } else if monster.state.is_unaware() {
            // Taken by surprise, it spends its turn coming round.
            self.floor.monsters[index].state = MonsterState::Resting;
            self.floor.monsters[index].mind.commitment = None;
        }
        let is_heavy = matches!(monster.kind, MonsterKind::Troll | MonsterKind::Minotaur);
        if self.ruleset().knocks_back && !is_heavy {
            self.knock_back(index, events);
        }
    }

    /// A monster that gives way keeps its move. One that cannot is hurt, and loses it.
    fn knock_back(&mut self, index: usize, events: &mut Vec<Event>) {
        let monster = self.floor.monsters[index];
        let (id, way) = (monster.id, self.facing);
        events.push(DescentEvent::KnockedBack { id, way }.into());
        match self.propel(index, way, 1, events) {
            Stop::Body(into) | Stop::Solid(into) => {
                events.push(DescentEvent::Crashed { id, into }.into());
                if !self.wound(Fighter::Ground, index, SLAM_DAMAGE, events)
                    && !matches!(monster.state, MonsterState::Stunned { .. })
                {
                    self.stun(index, 1, events);
                }
            }
            Stop::Spent | Stop::Mishap => {
                if let Some(index) = self.index_of(id) {
                    self.floor.monsters[index].facing = monster.facing;
                }
            }
        }
    }

    /// Returns whether the monster died, which moves those after it down one index.
    pub(super) fn wound(
        &mut self,
        attacker: Fighter,
        index: usize,
        damage: u8,
        events: &mut Vec<Event>,
    ) -> bool {
        let monster = &mut self.floor.monsters[index];
        let (id, kind, at) = (monster.id, monster.kind, monster.pos);
        let damage = if kind == MonsterKind::Minotaur {
            0
        } else {
            damage
        };
        monster.health = monster.health.saturating_sub(damage);
        events.push(
            DescentEvent::Hit {
                attacker,
                target: Fighter::Monster(id),
                at,
                damage,
            }
            .into(),
        );
        let has_died = monster.health == 0;
        if has_died {
            self.slay(attacker, index, events);
        }
        has_died
    }

    /// The pack has no end, so its members are not counted among the player's kills.
    pub(super) fn slay(&mut self, attacker: Fighter, index: usize, events: &mut Vec<Event>) {
        let monster = self.floor.monsters.remove(index);
        let (id, kind, at) = (monster.id, monster.kind, monster.pos);
        events.push(DescentEvent::MonsterDied { id, kind, at }.into());
        if !matches!(attacker, Fighter::Monster(_)) && !monster.is_of_pack() {
            self.hero.count_kill(events);
        }
    }

    pub(super) fn stun(&mut self, index: usize, turns: u8, events: &mut Vec<Event>) {
        let monster = &mut self.floor.monsters[index];
        monster.state = MonsterState::Stunned { turns };
        monster.mind.commitment = None;
        events.push(DescentEvent::Stunned(monster.id).into());
    }

    pub(super) fn strike_player(&mut self, index: usize, events: &mut Vec<Event>) {
        let monster = self.floor.monsters[index];
        let damage = if self.hero.inventory.shields > 0 {
            self.hero.inventory.shields -= 1;
            0
        } else {
            monster.kind.damage(self.depth())
        };
        events.push(
            DescentEvent::Hit {
                attacker: Fighter::Monster(monster.id),
                target: Fighter::Player,
                at: self.level().player(),
                damage,
            }
            .into(),
        );
        self.hero.health = self.hero.health.saturating_sub(damage);
        if self.hero.health > 0 {
            return;
        }
        if std::mem::take(&mut self.hero.has_second_wind) {
            self.hero.health = SECOND_WIND_HEALTH;
            events.push(DescentEvent::Revived.into());
        } else {
            let cause = Cause {
                killer: monster.kind,
                in_the_dark: self.hero.oil() == 0,
            };
            self.phase = Phase::Dead(cause);
            events.push(DescentEvent::Died(cause).into());
        }
    }
}
