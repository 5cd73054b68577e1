//! The way from one floor to the next: the victory, the shop or a free boon, and the descent.

use super::{BUY, Boon, DescentEvent, FINAL_DEPTH, Floor, Item, Offer, Phase, Run, Ware};
use crate::rules::Event;
use crate::text::Message;

impl Run {
    /// What the shop has, in the order of [`BUY`]. There is nothing unless the player is in it.
    pub fn offers(&self) -> &[Offer] {
        match &self.phase {
            Phase::Shopping(offers) => offers,
            _ => &[],
        }
    }

    /// Whether `BUY[index]` would buy anything.
    pub fn can_buy(&self, index: usize) -> bool {
        let offer = self.offers().get(index);
        offer.is_some_and(|offer| offer.is_open_to(&self.hero))
    }

    /// What `ware` does, in one line.
    pub fn describe_ware(&self, ware: Ware) -> Message {
        match ware {
            Ware::Boon(boon) => boon.description(),
            Ware::Items(item, _) => self.describe_item(item),
        }
    }

    pub(super) fn leave_floor(&mut self, events: &mut Vec<Event>) {
        if self.depth() == FINAL_DEPTH {
            self.phase = Phase::Victory;
            events.push(DescentEvent::Won.into());
        } else {
            self.make_offers();
        }
    }

    pub(super) fn make_offers(&mut self) {
        let (seed, depth) = (self.seed(), self.depth());
        self.phase = if self.ruleset().has_shop {
            Phase::Shopping(Offer::stock(seed, depth, &self.hero))
        } else {
            Phase::Choosing(Boon::offer(seed, depth, &self.hero))
        };
    }

    pub(super) fn buy(&mut self, index: usize, events: &mut Vec<Event>) {
        let (true, Phase::Shopping(offers)) = (self.can_buy(index), &mut self.phase) else {
            return events.push(DescentEvent::Refused(BUY[index]).into());
        };
        offers[index].is_sold = true;
        let Offer { ware, price, .. } = offers[index];
        self.hero.pay(price);
        events.push(DescentEvent::Bought { ware, price }.into());
        match ware {
            Ware::Boon(boon) => self.hero.take_boon(boon, events),
            Ware::Items(item, count) => (0..count).for_each(|_| self.receive(item, events)),
        }
    }

    /// Gives the hero `item`. With no button to drink by, a potion is drunk at once.
    pub(super) fn receive(&mut self, item: Item, events: &mut Vec<Event>) {
        self.hero.take_item(item);
        if item == Item::Potion && self.ruleset().has_tools {
            self.hero.drink(events);
        }
    }

    pub(super) fn descend(&mut self, events: &mut Vec<Event>) {
        self.hero.rest_on_the_stairs(events);
        self.floor = Floor::new(self.edition(), self.seed(), self.depth() + 1);
        self.phase = Phase::Playing;
        self.rubble.clear();
        self.picked_up = None;
        self.moments.clear();
        events.push(Event::NewLevel(self.depth()));
        self.arrive(events);
    }
}
