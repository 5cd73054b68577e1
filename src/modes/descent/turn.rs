//! The player's half of a turn, and the way from one floor to the next.

use super::{
    Boon, CHOOSE, DIG, DRINK, DescentEvent, FINAL_DEPTH, Floor, GO_ON, Item, Phase, Run, WAIT,
};
use crate::map::Direction;
use crate::rules::{Action, Event};

impl Run {
    /// Carries out `action`, lets the monsters answer if it took a turn, and adds what came of it
    /// to `events`. An action that does not fit the phase is ignored.
    pub fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        match (self.phase, action) {
            (Phase::Playing, Action::Step(direction)) => self.step(direction, events),
            (Phase::Playing, WAIT) => self.end_turn(false, events),
            (Phase::Playing, DRINK) if self.hero.can_drink() => {
                self.hero.drink(events);
                self.end_turn(false, events);
            }
            (Phase::Playing, DRINK) => events.push(DescentEvent::Refused(action).into()),
            (Phase::Playing, DIG) => self.dig(events),
            // A thread that has been paid for stays paid until the next floor.
            (Phase::Playing, Action::CallThread) if !self.level().is_assisted() => {
                self.call_thread(events)
            }
            (Phase::Choosing(offer), _)
                if let Some(index) = CHOOSE.iter().position(|&it| it == action) =>
            {
                self.descend(offer[index], events);
            }
            (Phase::Victory, GO_ON) => self.offer_boons(),
            _ => {}
        }
    }

    fn step(&mut self, direction: Direction, events: &mut Vec<Event>) {
        self.facing = direction;
        let to = self.level().player().step(direction);
        if let Some(index) = self.index_at(to)
            && !self.slip_past(index, events)
        {
            self.strike_monster(index, events);
            self.end_turn(true, events);
            return;
        }
        self.floor.level.apply(Action::Step(direction), events);
        if self.level().player() != to {
            return;
        }
        if self.level().is_finished() {
            self.turns += 1;
            self.leave_floor(events);
            return;
        }
        let item = self.pick_up(events);
        self.end_turn(true, events);
        self.picked_up = item;
    }

    fn pick_up(&mut self, events: &mut Vec<Event>) -> Option<Item> {
        let here = self.level().player();
        let index = self.floor.items.iter().position(|&(at, _)| at == here)?;
        let (at, item) = self.floor.items.remove(index);
        self.hero.take_item(item);
        if item == Item::Map {
            self.reveal(|_| true);
        }
        events.push(DescentEvent::ItemTaken { item, at }.into());
        Some(item)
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

    fn end_turn(&mut self, was_noisy: bool, events: &mut Vec<Event>) {
        self.turns += 1;
        self.picked_up = None;
        if !self.hero.has(Boon::SlowWick) || self.turns.is_multiple_of(2) {
            self.hero.burn(1, events);
        }
        self.trim_lantern();
        self.move_monsters(was_noisy, events);
        self.notice_monsters(events);
    }

    fn leave_floor(&mut self, events: &mut Vec<Event>) {
        if self.depth() == FINAL_DEPTH {
            self.phase = Phase::Victory;
            events.push(DescentEvent::Won.into());
        } else {
            self.offer_boons();
        }
    }

    fn offer_boons(&mut self) {
        self.phase = Phase::Choosing(Boon::offer(self.seed(), self.depth(), &self.hero));
    }

    fn descend(&mut self, boon: Boon, events: &mut Vec<Event>) {
        self.hero.take_boon(boon, events);
        self.hero.rest_on_the_stairs(events);
        self.floor = Floor::new(self.seed(), self.depth() + 1);
        self.phase = Phase::Playing;
        self.rubble.clear();
        self.picked_up = None;
        events.push(Event::NewLevel(self.depth()));
        self.arrive(events);
    }
}
