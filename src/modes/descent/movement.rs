//! How monsters walk.

use std::task::Poll;

use super::{DescentEvent, Feature, MonsterKind, Run};
use crate::map::{Pos, Tile};
use crate::rules::Event;
use crate::search::Search;

impl Run {
    /// Whether a monster could enter `pos` if it were vacant. A closed door stops it, and a pit
    /// does not.
    pub(super) fn is_passable(&self, pos: Pos) -> bool {
        self.level().grid().get(pos).is_walkable()
            && !self.level().is_closed(pos)
            && !self.feature_at(pos).is_some_and(Feature::is_solid)
    }

    pub(super) fn is_shut_door(&self, pos: Pos) -> bool {
        self.level().grid().get(pos) == Tile::Door && self.level().is_closed(pos)
    }

    pub(super) fn is_vacant(&self, pos: Pos) -> bool {
        pos != self.level().player() && self.monster_at(pos).is_none()
    }

    pub(super) fn relocate(&mut self, index: usize, to: Pos, events: &mut Vec<Event>) {
        let monster = &mut self.floor.monsters[index];
        let (id, from) = (monster.id, std::mem::replace(&mut monster.pos, to));
        monster.facing = from.direction_to(to).unwrap_or(monster.facing);
        monster.is_remembered = false;
        events.push(DescentEvent::MonsterMoved { id, from, to }.into());
    }

    /// Goes straight on if it can, or else right, left or back.
    pub(super) fn patrol(&mut self, index: usize, events: &mut Vec<Event>) {
        let monster = self.floor.monsters[index];
        let [right, left] = monster.facing.sides();
        let way = [monster.facing, right, left, monster.facing.opposite()]
            .into_iter()
            .find(|&way| {
                let next = monster.pos.step(way);
                self.is_passable(next) && self.monster_at(next).is_none()
            });
        match way {
            // Turning takes its turn, so a player behind it or round the corner has warning.
            Some(way) if way != monster.facing => self.floor.monsters[index].facing = way,
            Some(way) if self.is_vacant(monster.pos.step(way)) => {
                self.relocate(index, monster.pos.step(way), events);
            }
            _ => {}
        }
    }

    /// Takes one step of the shortest way to the player. Only the Minotaur opens doors, and it
    /// shoves other monsters behind it; the rest queue up.
    pub(super) fn pursue(&mut self, index: usize, events: &mut Vec<Event>) {
        let (monster, level) = (self.floor.monsters[index], self.level());
        let is_minotaur = monster.kind == MonsterKind::Minotaur;
        let is_allowed = |pos: Pos| {
            if is_minotaur {
                !level.is_closed(pos) || level.grid().get(pos).lock().is_none()
            } else {
                self.is_passable(pos)
                    && (pos.distance(monster.pos) > 1 || self.monster_at(pos).is_none())
            }
        };
        // Holding the player's keys, the search does not stray to fetch them.
        let mut search = Search::holding(level.grid(), monster.pos, level.player(), level.keys());
        let Poll::Ready(Some(route)) =
            search.advance_within(level.grid(), is_allowed, usize::MAX, &mut ())
        else {
            return;
        };
        let &[_, next, _, ..] = route.tiles() else {
            return;
        };
        if let Some(other) = self.index_at(next) {
            self.relocate(other, monster.pos, events);
        }
        if self.level().is_closed(next) {
            self.floor.level.open(next, events);
            self.floor.level.look();
        }
        self.relocate(index, next, events);
    }
}
