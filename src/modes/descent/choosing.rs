//! Monsters noticing the player, and choosing the moves that they will show.

use super::next_move::Commitment;
use super::{DescentEvent, Feature, Monster, MonsterKind, MonsterState, MoveKind, Phase, Run};
use crate::map::{Direction, Pos, Tile};
use crate::rules::Event;
use crate::search::Scout;

/// A monster that notices the player tells those this near it.
const CALL_RANGE: u32 = 4;
/// A hound smells a hidden player this near.
const SCENT_RANGE: u32 = 3;
const VOLLEY_RANGE: u32 = 5;
/// The turns that a monster looks for a player whom it has lost.
const PATIENCE: u8 = 8;
/// No monster but the Minotaur and his pack finds a way that strays further than this.
const ROAMING_RANGE: u32 = 10;

impl MonsterKind {
    /// Its attack along a line, and the length of the line.
    const fn line_attack(self) -> Option<(MoveKind, u8)> {
        match self {
            Self::Hound => Some((MoveKind::Charge, 2)),
            Self::Guard => Some((MoveKind::Thrust, 2)),
            Self::Boar | Self::Minotaur => Some((MoveKind::Charge, 6)),
            Self::Troll | Self::Slinger => None,
        }
    }

    /// The steps that it takes between rests, if it needs any.
    const fn steps_to_a_rest(self) -> Option<u8> {
        match self {
            Self::Troll => Some(2),
            Self::Minotaur => Some(5),
            _ => None,
        }
    }

    const fn opens_doors(self) -> bool {
        !matches!(self, Self::Hound | Self::Boar)
    }
}

impl Run {
    /// Whether monsters see the player only from the next tile, for the grass.
    pub fn is_hidden(&self) -> bool {
        self.floor.ground.is(self.level().player(), Feature::Grass)
    }

    pub(super) fn choose_moves(&mut self, was_noisy: bool, events: &mut Vec<Event>) {
        if self.phase != Phase::Playing {
            return;
        }
        for index in 0..self.monsters().len() {
            self.take_stock(index, was_noisy, events);
        }
        for index in 0..self.monsters().len() {
            let commitment = self.choose(index);
            let monster = &mut self.floor.monsters[index];
            monster.mind.commitment = commitment;
            monster.facing = commitment.map_or(monster.facing, |it| it.way);
            if monster.is_attacking() {
                events.push(DescentEvent::Roused(monster.id).into());
            }
        }
    }

    /// A troll always wakes when its gold is taken.
    pub(super) fn wake_the_robbed(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.monsters().len() {
            let monster = self.monsters()[index];
            if monster.state.is_sleeping() && self.is_heard_by(&monster) {
                self.rouse(index, MonsterState::Hunting, events);
            }
        }
    }

    fn take_stock(&mut self, index: usize, was_noisy: bool, events: &mut Vec<Event>) {
        use MonsterState::*;
        let (monster, player) = (self.monsters()[index], self.level().player());
        let is_sensed = self.is_sensed_by(&monster);
        match monster.state {
            Asleep if was_noisy && self.is_heard_by(&monster) => {
                self.rouse(index, Stirring, events)
            }
            Stirring if was_noisy && self.is_heard_by(&monster) => self.alert(index, events),
            Asleep | Stirring => self.floor.monsters[index].state = Asleep,
            Idle | Patrolling if is_sensed => self.alert(index, events),
            Idle | Patrolling => {}
            Hunting | Resting | Stunned { .. } | WindingUp { .. } => {
                let is_in_doorway = self.level().grid().get(monster.pos).is_doorway();
                let monster = &mut self.floor.monsters[index];
                monster.turns_lost = if is_sensed {
                    0
                } else {
                    monster.turns_lost.saturating_add(1)
                };
                if monster.state == (Stunned { turns: 0 }) {
                    monster.state = Hunting;
                }
                if monster.mind.is_of_pack {
                    monster.mind.quarry = Some(player);
                } else if monster.turns_lost > PATIENCE && !is_in_doorway {
                    (monster.state, monster.mind.quarry) = (monster.kind.at_ease(), None);
                } else if monster.turns_lost <= 1 || monster.kind == MonsterKind::Hound {
                    // It sees which way the player went, and a hound follows the scent.
                    monster.mind.quarry = Some(player);
                }
            }
        }
    }

    /// Sets a monster hunting, and those near it. They spend their first move noticing, so that a
    /// player who has just opened a door is never under attack.
    fn alert(&mut self, index: usize, events: &mut Vec<Event>) {
        let (caller, player) = (self.monsters()[index].pos, self.level().player());
        for other in 0..self.monsters().len() {
            let monster = self.monsters()[other];
            let is_called = matches!(monster.state, MonsterState::Idle | MonsterState::Patrolling)
                && monster.pos.distance(caller) <= CALL_RANGE
                && self.is_in_line_with(&monster);
            if other == index || is_called {
                self.rouse(other, MonsterState::Resting, events);
                self.floor.monsters[other].mind.quarry = Some(player);
            }
        }
    }

    /// Monsters see by the player's own light, so darkness hides both from each other.
    fn is_sensed_by(&self, monster: &Monster) -> bool {
        let player = self.level().player();
        let (dx, dy) = (player.x - monster.pos.x, player.y - monster.pos.y);
        let (distance, light) = (
            player.distance(monster.pos),
            i32::from(self.hero.lantern_radius()),
        );
        match monster.kind {
            MonsterKind::Minotaur => true,
            _ if !self.is_in_line_with(monster) => false,
            MonsterKind::Hound if distance <= SCENT_RANGE => true,
            MonsterKind::Guard if monster.state.is_unaware() && !monster.faces(player) => false,
            _ if self.is_hidden() => distance == 1,
            _ => dx * dx + dy * dy <= light * (light + 1),
        }
    }

    fn choose(&mut self, index: usize) -> Option<Commitment> {
        let monster = self.monsters()[index];
        match monster.state {
            MonsterState::Hunting => {}
            MonsterState::Idle | MonsterState::Patrolling => {
                let lured = self.approach(&monster);
                if lured.is_none() {
                    self.floor.monsters[index].mind.quarry = None;
                }
                return lured.or_else(|| self.round_of(&monster));
            }
            _ => return None,
        }
        if monster.turns_lost == 0
            && let Some(attack) = self.attack_of(&monster)
        {
            return Some(attack);
        }
        let is_tired = (monster.kind.steps_to_a_rest()).is_some_and(|most| monster.strides >= most);
        let step = match monster.kind {
            MonsterKind::Minotaur if !is_tired || self.is_dark() => {
                self.follow(&monster, &self.minotaur_route())
            }
            _ if is_tired => None,
            _ => self.approach(&monster),
        };
        let is_step = step.is_some_and(|it| it.kind == MoveKind::Step);
        self.floor.monsters[index].strides = if is_step {
            monster.strides.saturating_add(1)
        } else {
            0
        };
        step
    }

    fn attack_of(&self, monster: &Monster) -> Option<Commitment> {
        let (from, player) = (monster.pos, self.level().player());
        // With no room to charge, he swings his axe.
        let has_room = monster.kind != MonsterKind::Minotaur || from.distance(player) > 1;
        let Some((kind, reach)) = monster.kind.line_attack().filter(|_| has_room) else {
            let (kind, range) = match monster.kind {
                MonsterKind::Slinger => (MoveKind::Volley, VOLLEY_RANGE),
                _ => (MoveKind::Sweep, 1),
            };
            return (from.distance(player) <= range)
                .then(|| Commitment::abreast(kind, from, player));
        };
        let way = from.direction_toward(player);
        let most = if kind == MoveKind::Thrust {
            reach.into()
        } else {
            usize::MAX
        };
        let line: Vec<Pos> = self.run_from(from, way, reach).take(most).collect();
        let before = &line[..line.iter().position(|&pos| pos == player)?];
        // Only he will run down his own side.
        let is_clear =
            monster.kind == MonsterKind::Minotaur || before.iter().all(|&pos| self.is_vacant(pos));
        is_clear.then(|| Commitment::along(kind, way, line.len() as u8))
    }

    /// A step toward its quarry: round its fellows and off the ice, if there is such a way.
    fn approach(&self, monster: &Monster) -> Option<Commitment> {
        let quarry = monster.mind.quarry.filter(|&pos| pos != monster.pos)?;
        let taken: Vec<Pos> = (self.monsters().iter())
            .filter(|other| other.id != monster.id && other.pos.distance(monster.pos) <= 3)
            .map(|other| match other.mind.commitment {
                Some(Commitment {
                    kind: MoveKind::Step,
                    way,
                    reach,
                    ..
                }) => other.pos.steps(way, reach.into()),
                _ => other.pos,
            })
            .collect();
        let is_open = |pos: Pos| {
            (monster.mind.is_of_pack || pos.distance(monster.pos) <= ROAMING_RANGE)
                && (self.is_footing(pos) || monster.kind.opens_doors() && self.is_shut_door(pos))
        };
        let is_easy = |pos| {
            pos == quarry
                || is_open(pos) && !self.floor.ground.is(pos, Feature::Ice) && !taken.contains(&pos)
        };
        let mut scout = Scout::new(self.level().grid().size());
        let mut route = scout
            .nearest(monster.pos, is_easy, |pos| pos == quarry)
            .or_else(|| scout.nearest(monster.pos, is_open, |pos| pos == quarry))?;
        route.push(monster.pos);
        route.reverse();
        self.follow(monster, &route)
            .filter(|_| is_open(route[1]) && !taken.contains(&route[1]))
    }

    /// The first move along `route`, which starts at the monster.
    fn follow(&self, monster: &Monster, route: &[Pos]) -> Option<Commitment> {
        let next = *route.get(1).filter(|&&pos| pos != self.level().player())?;
        let way = monster.pos.direction_to(next)?;
        if self.is_shut_door(next) {
            return Some(Commitment::along(MoveKind::Force, way, 1));
        }
        let beyond = next.step(way);
        let is_bounding = monster.kind == MonsterKind::Hound
            && route.get(2) == Some(&beyond)
            && self.is_footing(beyond)
            && self.is_vacant(beyond);
        Some(Commitment::along(
            MoveKind::Step,
            way,
            1 + u8::from(is_bounding),
        ))
    }

    /// A patrol goes straight on if it can, or else right, left or back, and keeps to plain floor.
    fn round_of(&self, monster: &Monster) -> Option<Commitment> {
        let [right, left] = monster.facing.sides();
        let is_clear = |&way: &Direction| {
            let next = monster.pos.step(way);
            self.level().grid().get(next) == Tile::Floor
                && self.feature_at(next).is_none_or(Feature::is_plain)
                && self.is_vacant(next)
        };
        let ways = [monster.facing, right, left, monster.facing.opposite()];
        let is_patrolling = monster.state == MonsterState::Patrolling;
        let way = is_patrolling.then(|| ways.into_iter().find(is_clear))??;
        Some(Commitment::along(MoveKind::Step, way, 1))
    }
}
