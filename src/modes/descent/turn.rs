//! The player's half of a turn.

use super::{
    BUY, Boon, CHOOSE, DIG, DRINK, DescentEvent, Feature, Fighter, GO_ON, Item, Phase, Run, WAIT,
};
use crate::map::{Direction, Pos};
use crate::rules::{Action, Event};

impl Run {
    /// Carries out `action`, lets the monsters answer if it took a turn, and adds what came of it
    /// to `events`. An action that does not fit the phase is ignored.
    pub fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        let among = |actions: &[Action]| actions.iter().position(|&it| it == action);
        match (self.phase, action) {
            (Phase::Playing, _) => {
                let (moment, earlier) = (self.open_moment(action), events.len());
                self.play(action, events);
                if let Some(moment) = moment {
                    self.close_moment(moment, &events[earlier..]);
                }
            }
            (Phase::Choosing(offer), _) if let Some(index) = among(&CHOOSE) => {
                self.hero.take_boon(offer[index], events);
                self.descend(events);
            }
            (Phase::Shopping(_), _) if let Some(index) = among(&BUY) => self.buy(index, events),
            (Phase::Shopping(_), GO_ON) => self.descend(events),
            (Phase::Victory, GO_ON) => self.make_offers(),
            _ => {}
        }
    }

    fn play(&mut self, action: Action, events: &mut Vec<Event>) {
        match action {
            Action::Step(direction) => self.step(direction, events),
            WAIT => self.end_turn(false, events),
            // A thread that has been paid for stays paid until the next floor.
            Action::CallThread if !self.level().is_assisted() => self.call_thread(events),
            _ if self.ruleset().has_tools => self.use_tool(action, events),
            DRINK if self.hero.can_drink() => {
                self.hero.drink(events);
                self.end_turn(false, events);
            }
            DRINK => events.push(DescentEvent::Refused(action).into()),
            DIG => self.dig(events),
            _ => {}
        }
    }

    fn step(&mut self, direction: Direction, events: &mut Vec<Event>) {
        self.facing = direction;
        let from = self.level().player();
        let to = from.step(direction);
        let (feature, lunged_at) = (self.feature_at(to), self.lunge_target(direction));
        let is_barred = matches!(
            feature,
            Some(Feature::Pit | Feature::ShutGate | Feature::Seal)
        );
        match self.index_at(to) {
            Some(index) if !self.slip_past(index, events) => {
                self.strike_monster(index, events);
                return self.end_turn(true, events);
            }
            None if is_barred => return events.push(Event::Bumped(direction)),
            None if feature == Some(Feature::Boulder)
                && !self.push_boulder(to, direction, events) =>
            {
                return self.end_turn(true, events);
            }
            _ => {}
        }
        self.floor.level.apply(Action::Step(direction), events);
        if self.level().player() != to {
            return;
        }
        self.leave_tile(from, events);
        if self.hero.has(Boon::Latch) && self.is_open_door(from) {
            self.shut_door(from, events);
        }
        // As in a puzzle, pushing a boulder stops the player even on ice.
        if feature != Some(Feature::Boulder) {
            self.slide(direction, events);
        }
        if self.level().is_finished() {
            self.turns += 1;
            self.leave_floor(events);
            return;
        }
        self.come_to_rest(self.level().player(), events);
        let item = self.pick_up(events);
        if let Some(index) = lunged_at.and_then(|pos| self.index_at(pos)) {
            self.strike_monster(index, events);
        }
        self.end_turn(true, events);
        self.picked_up = item;
    }

    fn slide(&mut self, direction: Direction, events: &mut Vec<Event>) {
        let from = self.level().player();
        loop {
            let (here, next) = (self.level().player(), self.level().player().step(direction));
            let is_clear = self.is_footing(next) && self.is_vacant(next);
            if !self.floor.ground.is(here, Feature::Ice) || !is_clear {
                let (who, to) = (Fighter::Player, here);
                return events
                    .extend((to != from).then(|| DescentEvent::Slid { who, from, to }.into()));
            }
            // Tile by tile, so that the trail and the thread follow.
            self.floor.level.apply(Action::Step(direction), events);
        }
    }

    /// The monster that a step that way would end in a blow at, by [`Boon::Lunge`].
    pub(super) fn lunge_target(&self, direction: Direction) -> Option<Pos> {
        let beyond = self.level().player().steps(direction, 2);
        let is_in_reach = self.hero.has(Boon::Lunge)
            && self.visible_monsters().any(|monster| monster.pos == beyond);
        is_in_reach.then_some(beyond)
    }

    /// Whether stepping on `item` takes it. A potion waits until it is needed.
    pub(super) fn wants(&self, item: Item) -> bool {
        let is_unhurt = self.hero.health() == self.hero.max_health();
        !(item == Item::Potion && self.ruleset().has_tools && is_unhurt)
    }

    fn pick_up(&mut self, events: &mut Vec<Event>) -> Option<Item> {
        let (here, mut taken) = (self.level().player(), None);
        // Thrown stones may land on anything.
        while let Some(index) =
            (self.items().iter()).position(|&(at, item)| at == here && self.wants(item))
        {
            let (at, item) = self.floor.items.remove(index);
            self.receive(item, events);
            if item == Item::Map {
                self.reveal(|_| true);
            }
            events.push(DescentEvent::ItemTaken { item, at }.into());
            if matches!(item, Item::Gold(_)) && self.ruleset().shows_moves {
                self.wake_the_robbed(events);
            }
            taken = Some(item);
        }
        taken
    }

    fn dig(&mut self, events: &mut Vec<Event>) {
        let Some(wall) = self.dig_target() else {
            events.push(DescentEvent::Refused(DIG).into());
            return;
        };
        self.hero.inventory.pickaxes -= 1;
        self.floor.level.dig(wall);
        self.rubble.push(wall);
        events.push(Event::Dug(wall));
        self.end_turn(true, events);
    }

    fn call_thread(&mut self, events: &mut Vec<Event>) {
        self.floor.level.apply(Action::CallThread, events);
        let paid = self.hero.burn(self.hero.thread_cost(), events);
        events.push(DescentEvent::ThreadPaid(paid).into());
        self.trim_lantern();
        self.notice_monsters(events);
    }

    pub(super) fn end_turn(&mut self, was_noisy: bool, events: &mut Vec<Event>) {
        self.turns += 1;
        self.picked_up = None;
        let is_spared = self.hero.is_shuttered()
            || self.hero.has(Boon::SlowWick) && !self.turns.is_multiple_of(2);
        if !is_spared {
            self.hero.burn(1, events);
        }
        self.trim_lantern();
        if self.ruleset().shows_moves {
            self.carry_out_moves(events);
            self.summon_minotaur(events);
            self.summon_pack(events);
            self.choose_moves(was_noisy, events);
        } else {
            self.move_monsters(was_noisy, events);
        }
        self.notice_monsters(events);
    }
}
