//! When and where the Minotaur arrives.

use std::iter;

use super::{DescentEvent, Monster, MonsterId, MonsterKind, Run};
use crate::map::{Direction, Pos};
use crate::rules::Event;
use crate::search::Flood;

/// Clear of the ids that a floor's other monsters count up from 0.
const ID: MonsterId = MonsterId(u16::MAX);
const WARNING_TURNS: u32 = 15;

impl Run {
    pub(super) fn summon_minotaur(&mut self, events: &mut Vec<Event>) {
        let Some(turns) = self.floor.minotaur_in.map(|turns| turns.saturating_sub(1)) else {
            return;
        };
        self.floor.minotaur_in = Some(turns);
        if turns == WARNING_TURNS {
            events.push(DescentEvent::MinotaurNear.into());
        } else if turns == 0
            && let Some(pos) = self.landing()
        {
            let (kind, facing) = (MonsterKind::Minotaur, Direction::South);
            let minotaur = Monster::new(ID, kind, pos, facing, self.depth());
            self.floor.monsters.push(minotaur);
            self.floor.minotaur_in = None;
            events.push(DescentEvent::MinotaurArrived(ID).into());
        }
    }

    /// The free tile nearest the stairs, so that standing on them does not keep it out.
    fn landing(&self) -> Option<Pos> {
        let map = self.level().map();
        let mut flood = Flood::new(&map.grid, map.entrance);
        iter::from_fn(|| flood.spread(&map.grid))
            .map(|(pos, _)| pos)
            .find(|&pos| self.is_passable(pos) && self.is_vacant(pos))
    }
}
