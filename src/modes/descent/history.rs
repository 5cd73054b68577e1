//! Keeping the last few turns.

use super::{DescentEvent, Fighter, Moment, MonsterId, Run};
use crate::rules::{Action, Event};

impl Run {
    /// The floor's last five turns, oldest first. The first rules keep none.
    pub fn last_turns(&self) -> impl DoubleEndedIterator<Item = &Moment> {
        self.moments.iter()
    }

    /// What the player sees as they choose `action`.
    pub(super) fn open_moment(&self, action: Action) -> Option<Moment> {
        self.moments.is_kept().then(|| Moment {
            turn: self.turns + 1,
            player: self.level().player(),
            health: self.hero.health(),
            monsters: self
                .known_monsters()
                .map(|monster| (*monster, self.next_move(monster)))
                .collect(),
            action,
            struck: None,
            wounds: Vec::new(),
        })
    }

    /// Keeps `moment` with the blows among its `events`, if it took a turn.
    pub(super) fn close_moment(&mut self, mut moment: Moment, events: &[Event]) {
        if moment.turn != self.turns {
            return;
        }
        let kind_of = |id: MonsterId| {
            let known = moment.monsters.iter().map(|(monster, _)| monster);
            let mut all = known.chain(self.monsters());
            all.find(|monster| monster.id == id).map(|it| it.kind)
        };
        for event in events.iter().filter_map(Event::own) {
            let DescentEvent::Hit {
                attacker,
                target,
                damage,
                ..
            } = event
            else {
                continue;
            };
            match (attacker, target) {
                (Fighter::Player, Fighter::Monster(id)) => moment.struck = kind_of(id),
                (Fighter::Monster(id), Fighter::Player) => {
                    moment.wounds.extend(kind_of(id).map(|kind| (kind, damage)));
                }
                _ => {}
            }
        }
        self.moments.push(moment);
    }
}
