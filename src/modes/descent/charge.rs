//! The boar's charge by the first rules.

use super::{Fighter, Monster, MonsterState, Run};
use crate::map::{Direction, Pos};
use crate::rules::Event;

/// Two turns, so that a player in a doorway has time to step in and then aside.
const WINDING_UP: MonsterState = MonsterState::WindingUp { turns: 2 };
const CHARGE_LENGTH: i32 = 8;
const DAZED_TURNS: u8 = 3;

impl Run {
    /// The tiles that `monster` is about to charge across, nearest first. There are none unless
    /// it is winding up.
    pub fn charge_line(&self, monster: &Monster) -> impl Iterator<Item = Pos> + use<'_> {
        let is_winding_up = matches!(monster.state, MonsterState::WindingUp { .. });
        self.line(monster.pos, monster.facing)
            .take_while(move |_| is_winding_up)
    }

    fn line(&self, from: Pos, way: Direction) -> impl Iterator<Item = Pos> + use<'_> {
        (1..=CHARGE_LENGTH)
            .map(move |steps| from.steps(way, steps))
            .take_while(|&pos| self.is_passable(pos))
    }

    /// Signals a charge if the player is in a straight line, and returns whether they were.
    pub(super) fn wind_up(&mut self, index: usize, events: &mut Vec<Event>) -> bool {
        let (from, player) = (self.floor.monsters[index].pos, self.level().player());
        let aim = Direction::ALL
            .into_iter()
            .find(|&way| self.line(from, way).any(|pos| pos == player));
        if let Some(way) = aim {
            self.floor.monsters[index].facing = way;
            self.rouse(index, WINDING_UP, events);
        }
        aim.is_some()
    }

    /// Runs the line as far as the first body in it, friend or foe. Only goring the player spares
    /// the boar its daze.
    pub(super) fn charge(&mut self, index: usize, events: &mut Vec<Event>) {
        let boar = self.floor.monsters[index];
        let victim = self.charge_line(&boar).find(|&pos| !self.is_vacant(pos));
        let end = self
            .charge_line(&boar)
            .take_while(|&pos| self.is_vacant(pos))
            .last();
        if let Some(end) = end {
            self.relocate(index, end, events);
        }
        if victim == Some(self.level().player()) {
            self.floor.monsters[index].state = MonsterState::Resting;
            self.strike_player(index, events);
            return;
        }
        self.stun(index, DAZED_TURNS, events);
        if let Some(other) = victim.and_then(|pos| self.index_at(pos)) {
            let damage = boar.kind.damage(self.depth());
            self.wound(Fighter::Monster(boar.id), other, damage, events);
        }
    }
}
