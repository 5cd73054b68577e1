//! What the careful bot does about monsters. It follows their descriptions and looks no further
//! ahead than a person would.

use clew::{
    map::{Direction, Pos},
    modes::descent::{Monster, MonsterKind, MonsterState, WAIT},
    rules::Action,
};

use super::{View, errands::Errands};

/// A monster that has not come after this many turns cannot.
const PATIENCE: u8 = 4;
/// After dodging the Minotaur for this long, the bot takes a blow to get past.
const NERVE: u32 = 40;

#[derive(Default)]
pub struct Caution {
    turns_waited: u8,
    turns_dodged: u32,
    is_hunted: bool,
}

impl Caution {
    pub fn decide(&mut self, view: View, errands: &mut Errands) -> Option<Action> {
        let minotaur = view
            .monsters()
            .find(|monster| monster.kind == MonsterKind::Minotaur);
        self.is_hunted |= minotaur.is_some();
        if let Some(minotaur) = minotaur {
            self.turns_dodged = if minotaur.state.is_off_guard() {
                0
            } else {
                self.turns_dodged + 1
            };
        }
        let action = self
            .react(view, errands, minotaur)
            .or_else(|| self.walk(view, errands));
        self.turns_waited = if action == Some(WAIT) {
            self.turns_waited + 1
        } else {
            0
        };
        action
    }

    fn react(
        &self,
        view: View,
        errands: &mut Errands,
        minotaur: Option<&Monster>,
    ) -> Option<Action> {
        let here = view.player();
        let lines: Vec<Pos> = view.charge_lines().collect();
        if lines.contains(&here) {
            return errands
                .step_to(view, |pos| !lines.contains(&pos))
                .map(Action::Step);
        }
        let mortals = || {
            view.monsters()
                .filter(|monster| monster.kind != MonsterKind::Minotaur)
        };
        let is_awake = |monster: &&Monster| {
            !matches!(monster.state, MonsterState::Asleep | MonsterState::Stirring)
        };
        let is_chased = minotaur.is_some_and(|minotaur| {
            minotaur.pos.distance(here) <= 2 && !minotaur.state.is_off_guard()
        });
        if is_chased {
            return None;
        }
        let beside = mortals()
            .filter(is_awake)
            .filter(|monster| monster.pos.distance(here) == 1);
        if let Some(weakest) = beside.min_by_key(|monster| monster.health) {
            return here.direction_to(weakest.pos).map(Action::Step);
        }
        let should_wait = mortals().any(|monster| match monster.state {
            MonsterState::Stirring => true,
            MonsterState::Hunting => monster.pos.distance(here) == 2,
            MonsterState::WindingUp { .. } => true,
            _ => false,
        });
        (should_wait && self.turns_waited < PATIENCE).then_some(WAIT)
    }

    /// Goes round the Minotaur's reach if it can, and else round sleepers at least.
    fn walk(&self, view: View, errands: &mut Errands) -> Option<Action> {
        let mut avoided: Vec<Pos> = view.charge_lines().collect();
        let trolls = view
            .monsters()
            .filter(|monster| monster.kind == MonsterKind::Troll);
        avoided.extend(trolls.map(|troll| troll.pos));
        let obstacles = avoided.len();
        for monster in view.monsters() {
            if monster.kind == MonsterKind::Minotaur && (1..NERVE).contains(&self.turns_dodged) {
                avoided.push(monster.pos);
                avoided.extend(Direction::ALL.map(|way| monster.pos.step(way)));
            }
        }
        errands
            .next_step(view, &avoided, self.is_hunted)
            .or_else(|| errands.next_step(view, &avoided[..obstacles], self.is_hunted))
            .map(Action::Step)
    }
}
