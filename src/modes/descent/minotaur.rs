//! The Minotaur: his arrival and his pack's, his way to the player, and his undoing.

use std::iter;
use std::task::Poll;

use super::{DescentEvent, Monster, MonsterId, MonsterKind, MonsterState, Run, Trick};
use crate::map::{Direction, Pos};
use crate::rules::Event;
use crate::search::{Flood, Search};

/// Clear of the ids that a floor's other monsters count up from 0.
const ID: MonsterId = MonsterId(u16::MAX);
const WARNING_TURNS: u32 = 15;
/// The turns that a trick stuns him.
const OUTWITTED_TURNS: u8 = 5;
/// The turns that he takes to climb out of a pit and back to the stairs.
const CLIMB_TURNS: u32 = 20;
const SHOWDOWN_CLIMB_TURNS: u32 = 6;
/// His pack follows him down the stairs in this order, so that no dance with him can last.
const PACK: [MonsterKind; 3] = [MonsterKind::Slinger, MonsterKind::Hound, MonsterKind::Guard];
/// The turns between them, less two for each floor down and for each that has come.
const LONGEST_GAP: u32 = 28;
const SHORTEST_GAP: u32 = 6;
/// It is a limit for each kind, or hounds behind a shut door would keep the rest away.
const MOST_OF_A_KIND: usize = 4;
/// They land out of reach, or they could be struck down one by one at the stairs.
const PACK_CLEARANCE: u32 = 3;

impl Run {
    /// The turns until the Minotaur comes down the stairs, if he is on his way.
    pub fn countdown(&self) -> Option<u32> {
        self.floor.minotaur_in
    }

    /// Whether the lantern is shuttered or out, so that each turn takes 2 off the countdown and he
    /// never rests. Darkness hides the player from all but him, and this is its price.
    pub fn is_dark(&self) -> bool {
        self.ruleset().has_tools && (self.hero.is_shuttered() || self.hero.oil() == 0)
    }

    /// The Minotaur, if he is on the floor.
    pub fn minotaur(&self) -> Option<&Monster> {
        let mut monsters = self.monsters().iter();
        monsters.find(|monster| monster.kind == MonsterKind::Minotaur)
    }

    /// His thread: the tiles from him to the player by A*. It is empty if he is not here or has no way.
    pub fn minotaur_route(&self) -> Vec<Pos> {
        let (Some(minotaur), level) = (self.minotaur(), self.level()) else {
            return Vec::new();
        };
        let is_allowed =
            |pos| pos == level.player() || self.is_footing(pos) || self.is_shut_door(pos);
        let mut search = Search::holding(level.grid(), minotaur.pos, level.player(), level.keys());
        match search.advance_within(level.grid(), is_allowed, usize::MAX, &mut ()) {
            Poll::Ready(Some(route)) => route.into_tiles(),
            _ => Vec::new(),
        }
    }

    /// Whether the stairs of this floor open only when he is beaten.
    pub fn is_showdown(&self) -> bool {
        self.floor.is_showdown()
    }

    /// The tricks that have wounded him on this floor, in order.
    pub fn tricks_played(&self) -> &[Trick] {
        &self.floor.hunt.tricks
    }

    pub(super) fn summon_minotaur(&mut self, events: &mut Vec<Event>) {
        let Some(before) = self.countdown() else {
            return;
        };
        let turns = before.saturating_sub(1 + u32::from(self.is_dark()));
        self.floor.minotaur_in = Some(turns);
        if (turns..before).contains(&WARNING_TURNS) {
            events.push(DescentEvent::MinotaurNear.into());
        } else if turns == 0 && self.send_down(ID, MonsterKind::Minotaur) {
            self.floor.minotaur_in = None;
            self.count_his_wounds();
            events.push(DescentEvent::MinotaurArrived(ID).into());
        }
    }

    /// Puts a hunter on the free tile nearest the stairs, so that standing on them does not keep it
    /// out. Returns whether there was one.
    fn send_down(&mut self, id: MonsterId, kind: MonsterKind) -> bool {
        let map = self.level().map();
        let is_of_pack = kind != MonsterKind::Minotaur;
        let is_clear =
            |pos: Pos| !is_of_pack || pos.distance(self.level().player()) > PACK_CLEARANCE;
        let mut flood = Flood::new(&map.grid, map.entrance);
        let landing = iter::from_fn(|| flood.spread(&map.grid))
            .map(|(pos, _)| pos)
            .find(|&pos| self.is_footing(pos) && self.is_vacant(pos) && is_clear(pos));
        let Some(pos) = landing else { return false };
        let mut monster = Monster::new(
            self.edition(),
            id,
            kind,
            pos,
            Direction::South,
            self.depth(),
        );
        if self.ruleset().shows_moves {
            monster.state = MonsterState::Resting;
            monster.mind.is_of_pack = is_of_pack;
        }
        self.floor.monsters.push(monster);
        true
    }

    /// In a showdown, his health is the number of tricks still needed.
    pub(super) fn count_his_wounds(&mut self) {
        let left = Trick::TO_WIN - self.tricks_played().len() as u8;
        let is_showdown = self.is_showdown();
        for monster in &mut self.floor.monsters {
            if is_showdown && monster.kind == MonsterKind::Minotaur {
                (monster.health, monster.max_health) = (left, Trick::TO_WIN);
            }
        }
    }

    pub(super) fn outwit(&mut self, index: usize, trick: Trick, events: &mut Vec<Event>) {
        let Monster {
            id, kind, pos: at, ..
        } = self.monsters()[index];
        let is_wound = self.is_showdown() && !self.tricks_played().contains(&trick);
        if is_wound {
            self.floor.hunt.tricks.push(trick);
            self.count_his_wounds();
            let left = self.monsters()[index].health;
            events.push(DescentEvent::MinotaurWounded { trick, left }.into());
        }
        if self.monsters()[index].health == 0 {
            self.floor.monsters.remove(index);
            self.floor.hunt.pack_in = None;
            self.floor.ground.lift(self.floor.level.map().exit);
            events.push(DescentEvent::MonsterDied { id, kind, at }.into());
            return events.push(DescentEvent::MinotaurBeaten.into());
        }
        if trick == Trick::Pit {
            self.floor.monsters.remove(index);
            self.floor.minotaur_in = Some(match self.is_showdown() {
                true => SHOWDOWN_CLIMB_TURNS,
                false => CLIMB_TURNS,
            });
        } else {
            self.stun(index, OUTWITTED_TURNS, events);
        }
        if is_wound {
            self.roar(events);
        }
    }

    /// A wound sets every monster on the player, and brings one more.
    fn roar(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.monsters().len() {
            let monster = &mut self.floor.monsters[index];
            monster.mind.is_of_pack = monster.kind != MonsterKind::Minotaur;
            if monster.state.is_unaware() {
                self.rouse(index, MonsterState::Resting, events);
            }
        }
        self.call_one_of_pack(events);
    }

    /// The turns until the next of his pack comes down the stairs, once he has come himself.
    pub fn pack_countdown(&self) -> Option<u32> {
        self.floor.hunt.pack_in
    }

    pub(super) fn summon_pack(&mut self, events: &mut Vec<Event>) {
        match self.pack_countdown() {
            None if self.minotaur().is_none() => {}
            None => self.floor.hunt.pack_in = Some(self.pack_gap()),
            Some(1) => self.call_one_of_pack(events),
            Some(turns) => self.floor.hunt.pack_in = Some(turns - 1),
        }
    }

    fn pack_gap(&self) -> u32 {
        let sooner = 2 * (u32::from(self.floor.hunt.called) + self.depth());
        LONGEST_GAP.saturating_sub(sooner).max(SHORTEST_GAP)
    }

    fn call_one_of_pack(&mut self, events: &mut Vec<Event>) {
        let called = self.floor.hunt.called;
        let (id, kind) = (
            MonsterId(ID.0 - 1 - called),
            PACK[usize::from(called) % PACK.len()],
        );
        let living = self
            .monsters()
            .iter()
            .filter(|it| it.mind.is_of_pack && it.kind == kind)
            .count();
        // Half the ids are left to the floor's own monsters.
        self.floor.hunt.called = (called + 1) % (ID.0 / 2);
        self.floor.hunt.pack_in = Some(self.pack_gap());
        if living < MOST_OF_A_KIND && self.index_of(id).is_none() && self.send_down(id, kind) {
            events.push(DescentEvent::HunterArrived(id).into());
        }
    }
}
