//! The monsters' half of a turn by the first rules, in which each decides and acts at once.

use super::{Boon, DescentEvent, Monster, MonsterKind, MonsterState, Phase, Run};
use crate::rules::Event;

const SOFT_BOOTS_RANGE: u32 = 3;
/// The turns that the Minotaur is stunned by its own blow.
const WINDED_TURNS: u8 = 5;

impl MonsterKind {
    /// The turns that it hunts a player whom it cannot see, if it ever gives up.
    const fn patience(self) -> Option<u8> {
        match self {
            Self::Troll | Self::Guard | Self::Boar | Self::Slinger => Some(4),
            Self::Hound => Some(20),
            Self::Minotaur => None,
        }
    }

    /// The turns that it acts between rests, if it ever needs one.
    const fn stamina(self) -> Option<u8> {
        match self {
            Self::Troll => Some(1),
            Self::Minotaur => Some(2),
            Self::Guard => Some(4),
            Self::Hound | Self::Boar | Self::Slinger => None,
        }
    }
}

impl Run {
    pub(super) fn move_monsters(&mut self, was_noisy: bool, events: &mut Vec<Event>) {
        let mut index = 0;
        while self.phase == Phase::Playing
            && let Some(&Monster { id, .. }) = self.monsters().get(index)
        {
            self.act(index, was_noisy, events);
            // A charge can kill a monster that has already acted.
            if self
                .monsters()
                .get(index)
                .is_some_and(|monster| monster.id == id)
            {
                index += 1;
            }
        }
        self.summon_minotaur(events);
    }

    fn act(&mut self, index: usize, was_noisy: bool, events: &mut Vec<Event>) {
        use MonsterState::*;
        let monster = self.floor.monsters[index];
        let state = match monster.state {
            Asleep if was_noisy && self.is_heard_by(&monster) => Stirring,
            Stirring if was_noisy && self.is_heard_by(&monster) => Hunting,
            Asleep | Stirring => Asleep,
            Idle | Patrolling if self.is_spotted_by(&monster) => Hunting,
            Idle => Idle,
            Patrolling => return self.patrol(index, events),
            Hunting => return self.hunt(index, events),
            WindingUp { turns: 0 | 1 } => return self.charge(index, events),
            WindingUp { turns } => WindingUp { turns: turns - 1 },
            Resting | Stunned { turns: 0 | 1 } => Hunting,
            Stunned { turns } => Stunned { turns: turns - 1 },
        };
        if monster.state.is_unaware() && state != monster.state && state != Asleep {
            self.rouse(index, state, events);
        } else {
            self.floor.monsters[index].state = state;
        }
    }

    pub(super) fn rouse(&mut self, index: usize, state: MonsterState, events: &mut Vec<Event>) {
        let is_visible = self.is_visible(self.floor.monsters[index].pos);
        let monster = &mut self.floor.monsters[index];
        (monster.state, monster.turns_lost, monster.strides) = (state, 0, 0);
        events.extend(is_visible.then_some(DescentEvent::Roused(monster.id).into()));
    }

    fn hunt(&mut self, index: usize, events: &mut Vec<Event>) {
        let player = self.level().player();
        let is_in_line = self.is_in_line_with(&self.floor.monsters[index]);
        let monster = &mut self.floor.monsters[index];
        let kind = monster.kind;
        monster.turns_lost = if is_in_line {
            0
        } else {
            monster.turns_lost.saturating_add(1)
        };
        if kind
            .patience()
            .is_some_and(|patience| monster.turns_lost > patience)
        {
            monster.state = kind.at_ease();
            return;
        }
        monster.strides = monster.strides.saturating_add(1);
        if kind
            .stamina()
            .is_some_and(|stamina| monster.strides >= stamina)
        {
            (monster.state, monster.strides) = (MonsterState::Resting, 0);
        }
        match monster.pos.direction_to(player) {
            Some(toward) if kind != MonsterKind::Boar => {
                monster.facing = toward;
                self.strike_player(index, events);
                if kind == MonsterKind::Minotaur {
                    self.stun(index, WINDED_TURNS, events);
                }
            }
            _ => {
                let is_winding_up =
                    kind == MonsterKind::Boar && is_in_line && self.wind_up(index, events);
                if !is_winding_up {
                    self.pursue(index, events);
                }
            }
        }
    }

    /// It does not depend on the lantern.
    pub(super) fn is_in_line_with(&self, monster: &Monster) -> bool {
        self.level()
            .sight()
            .is_none_or(|sight| sight.is_in_line(monster.pos))
    }

    pub(super) fn is_heard_by(&self, monster: &Monster) -> bool {
        self.earshot(monster.pos).contains(&self.level().player())
            && !self.hero.has(Boon::SoftBoots)
    }

    fn is_spotted_by(&self, monster: &Monster) -> bool {
        let player = self.level().player();
        self.is_in_line_with(monster)
            && (monster.kind != MonsterKind::Guard || monster.faces(player))
            && (!self.hero.has(Boon::SoftBoots) || monster.pos.distance(player) <= SOFT_BOOTS_RANGE)
    }
}
