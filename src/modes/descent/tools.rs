//! The stone, the trip line, the shutter, and shutting doors.

use super::{
    Boon, DescentEvent, Feature, Fighter, Item, LAY_LINE, MonsterId, MonsterKind, Phase, Run,
    SHUT_DOOR, SHUTTER, THROW,
};
use crate::map::{Direction, Pos, Tile};
use crate::rules::{Action, Event};

const THROW_RANGE: i32 = 5;
const STONE_DAMAGE: u8 = 1;
const DEADEYE_DAMAGE: u8 = 3;
/// The move that it had shown, and one more.
const STONE_STUN_TURNS: u8 = 2;
/// How far off a monster hears a stone land.
const CLATTER_RANGE: u32 = 5;

/// Where a stone would go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    /// The tiles that it flies over, nearest first, with that of any monster that it hits.
    pub path: Vec<Pos>,
    /// Where it comes to lie. In a pit it is lost.
    pub lands: Pos,
    /// The monster that it hits.
    pub hits: Option<MonsterId>,
}

impl Run {
    /// Whether one of [`THROW`], [`LAY_LINE`], [`SHUTTER`] or [`SHUT_DOOR`] would do anything now.
    pub fn can_use(&self, action: Action) -> bool {
        let here = self.level().player();
        self.ruleset().has_tools
            && self.phase == Phase::Playing
            && match action {
                LAY_LINE => {
                    let is_bare = matches!(
                        self.feature_at(here),
                        None | Some(Feature::Grass | Feature::FilledPit | Feature::BrokenDoor)
                    );
                    self.hero.lines() > 0 && is_bare
                }
                SHUTTER => self.hero.oil() > 0 || self.hero.is_shuttered(),
                SHUT_DOOR => self.door_to_shut().is_some(),
                _ => aim_of(action).is_some_and(|way| self.throw(way).is_some()),
            }
    }

    /// What throwing a stone that way would do, if one can be. It flies no further than the player
    /// sees, and drops on a switch.
    pub fn throw(&self, way: Direction) -> Option<Throw> {
        if self.hero.stones() == 0 {
            return None;
        }
        let from = self.level().player();
        let mut throw = Throw {
            path: Vec::new(),
            lands: from,
            hits: None,
        };
        for pos in (1..=THROW_RANGE).map(|steps| from.steps(way, steps)) {
            throw.hits = self
                .monster_at(pos)
                .filter(|it| it.is_in_view)
                .map(|it| it.id);
            if throw.hits.is_some() {
                throw.path.push(pos);
                break;
            } else if !self.is_passable(pos) || !self.is_visible(pos) {
                break;
            }
            throw.path.push(pos);
            throw.lands = pos;
            if self.feature_at(pos) == Some(Feature::Switch) {
                break;
            }
        }
        (!throw.path.is_empty()).then_some(throw)
    }

    /// The door that [`SHUT_DOOR`] would shut.
    pub fn door_to_shut(&self) -> Option<Pos> {
        let beside = Direction::ALL.map(|way| self.level().player().step(way));
        let door = beside.into_iter().find(|&pos| self.is_open_door(pos));
        door.filter(|_| self.ruleset().has_tools)
    }

    /// Whether `pos` is a door that is open, whole and clear.
    pub(super) fn is_open_door(&self, pos: Pos) -> bool {
        self.level().grid().get(pos) == Tile::Door
            && !self.level().is_closed(pos)
            && self.feature_at(pos) != Some(Feature::BrokenDoor)
            && self.is_vacant(pos)
    }

    pub(super) fn shut_door(&mut self, door: Pos, events: &mut Vec<Event>) {
        self.floor.level.shut(door);
        events.push(DescentEvent::DoorShut(door).into());
    }

    pub(super) fn use_tool(&mut self, action: Action, events: &mut Vec<Event>) {
        let here = self.level().player();
        match action {
            LAY_LINE if self.can_use(action) => {
                self.hero.kit.lines -= 1;
                self.floor.ground.put(here, Feature::TripLine);
                events.push(DescentEvent::LineLaid(here).into());
            }
            SHUTTER if self.can_use(action) => {
                self.hero.kit.is_shuttered ^= true;
                events.push(DescentEvent::Shuttered(self.hero.is_shuttered()).into());
            }
            SHUT_DOOR if let Some(door) = self.door_to_shut() => self.shut_door(door, events),
            _ if let Some(way) = aim_of(action)
                && let Some(throw) = self.throw(way) =>
            {
                self.facing = way;
                self.throw_stone(&throw, events);
            }
            _ if THROW.contains(&action) || [LAY_LINE, SHUTTER, SHUT_DOOR].contains(&action) => {
                return events.push(DescentEvent::Refused(action).into());
            }
            _ => return,
        }
        self.end_turn(false, events);
    }

    fn throw_stone(&mut self, throw: &Throw, events: &mut Vec<Event>) {
        let (from, lands) = (self.level().player(), throw.lands);
        let to = throw.path.last().copied().unwrap_or(lands);
        self.hero.kit.stones -= 1;
        events.push(DescentEvent::StoneThrown { from, to, lands }.into());
        if self.feature_at(lands) != Some(Feature::Pit) {
            self.floor.items.push((lands, Item::Stone));
        }
        let Some(index) = throw.hits.and_then(|id| self.index_of(id)) else {
            self.clatter(lands);
            return self.come_to_rest(lands, events);
        };
        let damage = if self.hero.has(Boon::Deadeye) {
            DEADEYE_DAMAGE
        } else {
            STONE_DAMAGE
        };
        if !self.wound(Fighter::Player, index, damage, events)
            && self.monsters()[index].kind != MonsterKind::Minotaur
        {
            self.stun(index, STONE_STUN_TURNS, events);
        }
    }

    /// Draws to `pos` the monsters near it that have not found the player.
    fn clatter(&mut self, pos: Pos) {
        for monster in &mut self.floor.monsters {
            let is_lost = monster.state.is_unaware() || monster.turns_lost > 0;
            if is_lost && monster.pos.distance(pos) <= CLATTER_RANGE {
                monster.mind.quarry = Some(pos);
            }
        }
    }
}

fn aim_of(action: Action) -> Option<Direction> {
    let index = THROW.iter().position(|&throw| throw == action)?;
    Some(Direction::ALL[index])
}
