//! When and where the Minotaur arrives.

use super::DescentEvent;
use std::iter;

use super::{Monster, MonsterId, MonsterKind, Run};
use crate::generate::Algorithm;
use crate::map::{Direction, Pos};
use crate::rules::Event;
use crate::search::Flood;

/// Clear of the ids that a floor's other monsters count up from 0.
const ID: MonsterId = MonsterId(u16::MAX);
const FIRST_DEPTH: u32 = 6;
/// The turns that it waits on its first floor. Each floor below takes some off.
const LONGEST_DELAY: u32 = 70;
const HASTE_PER_FLOOR: u32 = 5;
const SHORTEST_DELAY: u32 = 25;
const WARNING_TURNS: u32 = 15;

/// The turns before it follows the player on to a floor, if it ever does.
pub(super) fn delay(depth: u32, algorithm: Algorithm) -> Option<u32> {
    let haste = depth
        .checked_sub(FIRST_DEPTH)?
        .saturating_mul(HASTE_PER_FLOOR);
    let delay = LONGEST_DELAY.saturating_sub(haste).max(SHORTEST_DELAY);
    (algorithm == Algorithm::Dungeon).then_some(delay)
}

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
