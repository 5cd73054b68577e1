//! The endless world, and journeys through it.

mod balance;
mod beacons;
mod bots;
mod first_rules;
mod hints;
mod keeping;
mod lands;
mod things;
mod walker;
mod world;

use clew::{
    map::{Direction, Pos},
    modes::endless::{Edition, EndlessEvent, Journey},
    rules::{Action, Event, Level},
};

use crate::keeping::playthrough::Playthrough;

/// A journey by the second rules.
fn journey(seed: u64) -> Journey {
    Journey::new(seed.into(), Edition::of(2))
}

/// The same with a lantern so large that a test can walk where it likes.
fn roomy_journey(seed: u64) -> Journey {
    static ROOMY: std::sync::LazyLock<Edition> = std::sync::LazyLock::new(|| Edition {
        capacity: 20_000,
        ..Edition::of(2).clone()
    });
    Journey::new(seed.into(), &ROOMY)
}

fn step(journey: &mut Journey, heading: Direction) -> Vec<Event> {
    let mut events = Vec::new();
    journey.apply(Action::Step(heading), &mut events);
    events
}

fn way_to(level: &Level, goal: Pos) -> Vec<Direction> {
    let route = level.search_to(goal).finish(level.grid()).unwrap();
    route.headings().collect()
}

/// Takes the shortest way to the next beacon, and returns what the last step led to.
pub fn walk_a_leg(journey: &mut Journey) -> Vec<Event> {
    let way = way_to(journey.level(), journey.level().map().exit);
    way.into_iter()
        .fold(Vec::new(), |_, heading| step(journey, heading))
}

/// Walks to `goal` by a shortest way that crosses no beacon, and returns the mode's own events.
fn walk_to(journey: &mut Journey, goal: Pos) -> Vec<EndlessEvent> {
    let steps = way_round_beacons(journey, goal).expect("no beacon blocks the way");
    let events = steps.into_iter().flat_map(|heading| step(journey, heading));
    events.filter_map(|event| event.own()).collect()
}

fn way_round_beacons(journey: &Journey, goal: Pos) -> Option<Vec<Direction>> {
    let (level, beacons) = (journey.level(), journey.beacons());
    let is_allowed = |pos| pos == goal || beacons.iter().all(|it| it.pos != pos);
    let search =
        level
            .search_to(goal)
            .advance_within(level.grid(), is_allowed, usize::MAX, &mut ());
    match search {
        std::task::Poll::Ready(route) => Some(route?.headings().collect()),
        std::task::Poll::Pending => unreachable!("the budget has no limit"),
    }
}

/// Steps to and fro until `is_done`.
fn pace_until(journey: &mut Journey, is_done: impl Fn(&Journey) -> bool) {
    let out = way_to(journey.level(), journey.level().map().exit)[0];
    let mut pacing = [out, out.opposite()].into_iter().cycle();
    while !is_done(journey) {
        assert!(!journey.is_over());
        step(journey, pacing.next().unwrap());
    }
}

/// A journey by the first rules that reaches `beacons` and then paces to and fro until its lantern goes out.
pub fn ended_journey(seed: u64, beacons: u32) -> Playthrough {
    let start = Playthrough::at(&format!("mode=endless&seed={seed}"));
    let arrived = (0..beacons).fold(start, |journey, _| journey.finished(100));
    let Action::Step(out) = arrived.way_out()[0] else {
        unreachable!()
    };
    let oil = arrived.game.downcast::<Journey>().unwrap().lantern().oil() as usize;
    arrived.after(
        [out, out.opposite()]
            .map(Action::Step)
            .into_iter()
            .cycle()
            .take(oil),
        0,
    )
}

/// A whole journey by the second rules, as the bot that weighs its beacons makes it.
pub fn weighed_journey(seed: u64) -> Playthrough {
    let trip = bots::travel(Edition::of(2), seed, bots::Choice::Weighs, true);
    Playthrough::at(&format!("mode=endless&seed={seed}&rules=2")).after(trip.actions, 120)
}
