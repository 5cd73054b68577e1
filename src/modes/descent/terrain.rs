//! What the ground does to whatever crosses it.

use super::{DescentEvent, Feature, Fighter, Item, MonsterKind, Run, Trick};
use crate::map::{Direction, Pos, Tile};
use crate::rules::Event;

/// What a boulder, a gate or a trip line does to a monster.
const MISHAP_DAMAGE: u8 = 3;
const MISHAP_TURNS: u8 = 3;

/// Why a monster stopped moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// It went as far as it was going.
    Spent,
    /// Someone on this tile was in its way.
    Body(Pos),
    /// It fell or tripped, and may be gone from the floor.
    Mishap,
    /// This tile is solid.
    Solid(Pos),
}

impl Run {
    /// The topmost feature on `pos`, seen or not.
    #[inline]
    pub fn feature_at(&self, pos: Pos) -> Option<Feature> {
        self.floor.ground.at(pos)
    }

    /// The features that the player knows of, with what is underneath before what is on top.
    pub fn known_features(&self) -> impl Iterator<Item = (Pos, Feature)> {
        let all = self.floor.ground.all();
        all.filter(|&(pos, _)| self.level().is_known(pos))
    }

    /// Whether something could stand on `pos` without falling, if it were vacant.
    #[inline]
    pub(super) fn is_footing(&self, pos: Pos) -> bool {
        self.is_passable(pos) && self.feature_at(pos) != Some(Feature::Pit)
    }

    pub(super) fn leave_tile(&mut self, pos: Pos, events: &mut Vec<Event>) {
        if self.floor.ground.is(pos, Feature::Crack) && self.is_vacant(pos) {
            self.floor.ground.put(pos, Feature::Pit);
            events.push(DescentEvent::CrackFell(pos).into());
        }
    }

    /// Sets off the switch on `pos`, if there is one. Monsters may die of it.
    pub(super) fn come_to_rest(&mut self, pos: Pos, events: &mut Vec<Event>) {
        if !self.floor.ground.is(pos, Feature::Switch) {
            return;
        }
        events.push(DescentEvent::GatesSwapped { switch: pos }.into());
        for (at, feature) in Vec::from_iter(self.floor.ground.all()) {
            match feature {
                Feature::ShutGate => self.floor.ground.put(at, Feature::OpenGate),
                Feature::OpenGate => {
                    self.floor.ground.put(at, Feature::ShutGate);
                    if let Some(index) = self.index_at(at) {
                        self.befall(index, Trick::Gate, events);
                    }
                }
                _ => {}
            }
        }
    }

    /// Moves a monster up to `reach` tiles, and on over any ice.
    pub(super) fn propel(
        &mut self,
        index: usize,
        way: Direction,
        reach: u8,
        events: &mut Vec<Event>,
    ) -> Stop {
        let (id, from) = (self.monsters()[index].id, self.monsters()[index].pos);
        let (mut to, mut trick) = (from, None);
        let stop = loop {
            let (next, is_driven) = (to.step(way), from.distance(to) < u32::from(reach));
            let is_blocked = !self.is_passable(next) || !self.is_vacant(next);
            if !is_driven && (is_blocked || !self.floor.ground.is(to, Feature::Ice)) {
                break Stop::Spent;
            } else if !self.is_vacant(next) {
                break Stop::Body(next);
            } else if is_blocked {
                break Stop::Solid(next);
            }
            to = next;
            trick = self.feature_at(to).and_then(Trick::of);
            if trick.is_some() {
                break Stop::Mishap;
            }
        };
        if to == from {
            return stop;
        }
        self.relocate(index, to, events);
        if from.distance(to) > u32::from(reach) {
            let (who, from) = (Fighter::Monster(id), from.steps(way, reach.into()));
            events.push(DescentEvent::Slid { who, from, to }.into());
        }
        for steps in 0..from.distance(to) as i32 {
            self.leave_tile(from.steps(way, steps), events);
        }
        match trick {
            Some(trick) => self.befall(index, trick, events),
            None => self.come_to_rest(to, events),
        }
        stop
    }

    /// What a mishap does to a monster, which may be gone afterwards.
    pub(super) fn befall(&mut self, index: usize, trick: Trick, events: &mut Vec<Event>) {
        let monster = self.monsters()[index];
        let (id, kind, at) = (monster.id, monster.kind, monster.pos);
        if trick == Trick::TripLine {
            self.floor.ground.lift(at);
            // A showdown may need the line, so only he snaps it.
            if self.is_showdown() && kind != MonsterKind::Minotaur {
                self.floor.items.push((at, Item::TripLine));
            }
        }
        events.push(DescentEvent::Mishap { id, trick, at }.into());
        if kind == MonsterKind::Minotaur {
            self.outwit(index, trick, events);
        } else if trick == Trick::Pit {
            self.slay(Fighter::Ground, index, events);
        } else if !self.wound(Fighter::Ground, index, MISHAP_DAMAGE, events) {
            self.stun(index, MISHAP_TURNS, events);
        }
    }

    /// Returns whether the boulder on `from` rolled away. One that cannot move is broken, so that
    /// none bars a way for good.
    pub(super) fn push_boulder(
        &mut self,
        from: Pos,
        way: Direction,
        events: &mut Vec<Event>,
    ) -> bool {
        let mut to = from;
        while (to == from || self.floor.ground.is(to, Feature::Ice))
            && self.takes_boulder(to.step(way))
        {
            to = to.step(way);
        }
        let has_way_on = to == from || self.floor.ground.is(to, Feature::Ice);
        let victim = self.index_at(to.step(way)).filter(|_| has_way_on);
        if to != from {
            let fills_pit = self.floor.ground.is(to, Feature::Pit);
            self.floor.ground.lift(from);
            let left = if fills_pit {
                Feature::FilledPit
            } else {
                Feature::Boulder
            };
            self.floor.ground.put(to, left);
            events.push(
                DescentEvent::BoulderRolled {
                    from,
                    to,
                    fills_pit,
                }
                .into(),
            );
        } else if victim.is_none() {
            self.floor.ground.lift(from);
            events.push(DescentEvent::BoulderBroken(from).into());
        }
        if let Some(index) = victim {
            self.befall(index, Trick::Boulder, events);
        }
        to != from
    }

    fn takes_boulder(&self, pos: Pos) -> bool {
        use Feature::{FilledPit, Grass, Ice, Pit};
        self.level().grid().get(pos) == Tile::Floor
            && matches!(
                self.feature_at(pos),
                None | Some(Ice | Pit | FilledPit | Grass)
            )
            && self.is_vacant(pos)
            && self.item_at(pos).is_none()
    }
}
