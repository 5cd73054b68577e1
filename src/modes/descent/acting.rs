//! Monsters carrying out the moves that they have shown.

use super::next_move::Commitment;
use super::terrain::Stop;
use super::{
    Boon, DescentEvent, Feature, Fighter, Monster, MonsterId, MonsterKind, MonsterState, MoveKind,
    NextMove, Phase, Run, Trick,
};
use crate::map::{Direction, Pos};
use crate::rules::Event;

/// The blows in which the Minotaur breaks a door.
const DOOR_BLOWS: u8 = 5;
/// The turns that a boar is stunned by charging into something solid.
const DAZED_TURNS: u8 = 3;
/// The turns that the Minotaur is stunned by goring the player, so that they can slip past.
const WINDED_TURNS: u8 = 3;
const MATADOR_TURNS: u8 = 2;

impl Run {
    /// What `monster` will do after the player's turn. By the first rules it always reads as rest.
    pub fn next_move(&self, monster: &Monster) -> NextMove {
        let commitment = monster.mind.commitment;
        let kind = commitment.map_or(MoveKind::Rest, |it| it.kind);
        NextMove {
            kind,
            way: commitment.map_or(monster.facing, |it| it.way),
            tiles: commitment.map_or(Vec::new(), |it| self.tiles_of(monster, it)),
            damage: monster.kind.damage(self.depth()) * u8::from(kind.is_attack()),
        }
    }

    /// The tiles that some monster is about to hit. Some may be listed twice.
    pub fn marked_tiles(&self) -> Vec<Pos> {
        let attackers = self.monsters().iter().filter(|it| it.is_attacking());
        attackers.flat_map(|it| self.next_move(it).tiles).collect()
    }

    fn tiles_of(&self, monster: &Monster, commitment: Commitment) -> Vec<Pos> {
        let from = monster.pos;
        let Commitment {
            way, reach, aim, ..
        } = commitment;
        match commitment.kind {
            MoveKind::Rest => Vec::new(),
            MoveKind::Force => vec![from.step(way)],
            MoveKind::Step if monster.kind == MonsterKind::Minotaur => vec![from.step(way)],
            MoveKind::Step | MoveKind::Charge => self.run_from(from, way, reach).collect(),
            MoveKind::Thrust => (1..=reach.into())
                .map(|steps| from.steps(way, steps))
                .take_while(|&pos| self.is_passable(pos))
                .collect(),
            MoveKind::Sweep | MoveKind::Volley => {
                let (middle, [right, left]) = (from.offset(aim.0, aim.1), way.sides());
                let tiles = [middle.step(left), middle, middle.step(right)].into_iter();
                tiles
                    .filter(|&pos| self.level().grid().get(pos).is_walkable())
                    .collect()
            }
        }
    }

    /// The tiles that a monster would cross if nobody were in its way: `reach` of them, more on
    /// ice, and none past a pit.
    pub(super) fn run_from(
        &self,
        from: Pos,
        way: Direction,
        reach: u8,
    ) -> impl Iterator<Item = Pos> {
        let ground = &self.floor.ground;
        (1..)
            .take_while(move |&steps| {
                let last = from.steps(way, steps - 1);
                (steps <= i32::from(reach) || ground.is(last, Feature::Ice))
                    && !ground.is(last, Feature::Pit)
                    && self.is_passable(last.step(way))
            })
            .map(move |steps| from.steps(way, steps))
    }

    /// Attacks come before steps, so that a monster is hit where the player sees it. Volleys come
    /// after other attacks, since they are in the air for a while. The Minotaur steps last, since
    /// he shoves others aside.
    pub(super) fn carry_out_moves(&mut self, events: &mut Vec<Event>) {
        let mut movers = Vec::new();
        for monster in &mut self.floor.monsters {
            monster.state = match monster.state {
                MonsterState::Stunned { turns } => MonsterState::Stunned {
                    turns: turns.saturating_sub(1),
                },
                MonsterState::Resting => MonsterState::Hunting,
                other => other,
            };
            movers.extend(monster.mind.commitment.map(|it| (it.kind, monster.id)));
        }
        let last = self.minotaur().map(|it| it.id);
        movers.sort_by_key(|&(kind, id)| {
            (
                !kind.is_attack(),
                kind == MoveKind::Volley,
                Some(id) == last,
            )
        });
        for (_, id) in movers {
            // An earlier move may have killed or stunned it.
            if self.phase == Phase::Playing
                && let Some(index) = self.index_of(id)
                && let Some(commitment) = self.floor.monsters[index].mind.commitment.take()
            {
                self.carry_out(index, commitment, events);
            }
        }
    }

    fn carry_out(&mut self, index: usize, commitment: Commitment, events: &mut Vec<Event>) {
        let Monster { id, pos: from, .. } = self.monsters()[index];
        let Commitment {
            kind, way, reach, ..
        } = commitment;
        match kind {
            MoveKind::Rest => {}
            MoveKind::Step => self.stride(index, way, reach, events),
            MoveKind::Force => self.force_door(index, from.step(way), events),
            MoveKind::Charge | MoveKind::Thrust | MoveKind::Sweep | MoveKind::Volley => {
                let tiles = self.tiles_of(&self.monsters()[index], commitment);
                let to = match kind {
                    MoveKind::Charge | MoveKind::Thrust => tiles.last().copied().unwrap_or(from),
                    _ => from.offset(commitment.aim.0, commitment.aim.1),
                };
                events.push(DescentEvent::Attacked { id, kind, from, to }.into());
                let has_hit = match kind {
                    MoveKind::Charge => self.rush(index, commitment, events),
                    _ => self.hit_all(id, &tiles, events),
                };
                self.recover(id, has_hit, events);
            }
        }
    }

    fn stride(&mut self, index: usize, way: Direction, reach: u8, events: &mut Vec<Event>) {
        let monster = self.monsters()[index];
        let next = monster.pos.step(way);
        self.floor.monsters[index].mind.blows = 0;
        match self.index_at(next) {
            // He shoves other monsters behind him.
            Some(other) if monster.kind == MonsterKind::Minotaur => {
                self.relocate(other, monster.pos, events);
                self.relocate(index, next, events);
            }
            // As in a puzzle, he does not slide when he walks, so ice is no refuge.
            None if monster.kind == MonsterKind::Minotaur
                && self.floor.ground.is(next, Feature::Ice) =>
            {
                if self.is_passable(next) && self.is_vacant(next) {
                    self.relocate(index, next, events);
                    self.leave_tile(monster.pos, events);
                }
            }
            _ => _ = self.propel(index, way, reach, events),
        }
    }

    fn force_door(&mut self, index: usize, door: Pos, events: &mut Vec<Event>) {
        if !self.is_shut_door(door) {
            return;
        }
        let monster = &mut self.floor.monsters[index];
        if monster.kind != MonsterKind::Minotaur {
            self.floor.level.open(door, events);
            return self.floor.level.look();
        }
        monster.mind.blows += 1;
        if monster.mind.blows < DOOR_BLOWS {
            events.push(DescentEvent::DoorBattered(door).into());
        } else {
            monster.mind.blows = 0;
            self.break_door(door, events);
        }
    }

    fn break_door(&mut self, door: Pos, events: &mut Vec<Event>) {
        self.floor.level.open(door, events);
        self.floor.level.look();
        self.floor.ground.put(door, Feature::BrokenDoor);
        events.push(DescentEvent::DoorBroken(door).into());
    }

    /// A charge. Returns whether it hit the player.
    fn rush(&mut self, index: usize, charge: Commitment, events: &mut Vec<Event>) -> bool {
        let Monster { id, kind, .. } = self.monsters()[index];
        let stop = self.propel(index, charge.way, charge.reach, events);
        let Some(index) = self.index_of(id) else {
            return false;
        };
        let ahead = self.monsters()[index].pos.step(charge.way);
        match stop {
            Stop::Body(pos) => return self.hit_all(id, &[pos], events),
            Stop::Mishap => {}
            // A hound's leap is too short to hurt it.
            _ if kind == MonsterKind::Hound || self.is_passable(ahead) => {}
            Stop::Spent | Stop::Solid(_) => self.crash(index, ahead, events),
        }
        false
    }

    fn crash(&mut self, index: usize, into: Pos, events: &mut Vec<Event>) {
        let Monster { id, kind, .. } = self.monsters()[index];
        events.push(DescentEvent::Crashed { id, into }.into());
        if let Some(trick) = self
            .feature_at(into)
            .filter(|it| it.is_solid())
            .and_then(Trick::of)
        {
            self.befall(index, trick, events);
        } else if kind != MonsterKind::Minotaur {
            self.stun(index, DAZED_TURNS, events);
        } else if self.is_shut_door(into) {
            self.break_door(into, events);
            self.stun(index, DOOR_BLOWS - 1, events);
        }
    }

    /// Hits whoever is on `tiles`, friend or foe. Returns whether the player was.
    fn hit_all(&mut self, id: MonsterId, tiles: &[Pos], events: &mut Vec<Event>) -> bool {
        for &pos in tiles {
            let Some(index) = self.index_of(id) else {
                break;
            };
            if pos == self.level().player() {
                self.strike_player(index, events);
            } else if let Some(other) = self.index_at(pos).filter(|&other| other != index) {
                let damage = self.monsters()[index].kind.damage(self.depth());
                self.wound(Fighter::Monster(id), other, damage, events);
            }
        }
        tiles.contains(&self.level().player())
    }

    /// What an attack costs the attacker.
    fn recover(&mut self, id: MonsterId, has_hit: bool, events: &mut Vec<Event>) {
        let is_fit = |&index: &usize| self.monsters()[index].state == MonsterState::Hunting;
        let Some(index) = self.index_of(id).filter(is_fit) else {
            return;
        };
        match self.monsters()[index].kind {
            MonsterKind::Minotaur if has_hit => self.stun(index, WINDED_TURNS, events),
            MonsterKind::Minotaur => {}
            _ if !has_hit && self.hero.has(Boon::Matador) => {
                self.stun(index, MATADOR_TURNS, events)
            }
            MonsterKind::Hound if !has_hit => {}
            _ => self.floor.monsters[index].state = MonsterState::Resting,
        }
    }
}
