//! Journeys by version 1 of the rules.

use std::collections::{BTreeMap, VecDeque};

use clew::{
    map::{Direction, Pos},
    modes::endless::{Edition, EndlessEvent, Journey},
    rules::{Ending, Event, Level, Rules},
};

use super::{step, walk_a_leg, way_to};

fn first_journey(seed: u64) -> Journey {
    Journey::new(seed.into(), Edition::of(1))
}

#[test]
fn there_is_one_beacon_and_nothing_else() {
    let mut journey = first_journey(4);
    for reached in 0..4 {
        let [beacon] = journey.beacons()[..] else {
            panic!("not one beacon")
        };
        assert_eq!(
            (beacon.pos, beacon.worth, beacon.land),
            (journey.level().map().exit, 1, None)
        );
        assert_eq!((journey.score(), journey.points()), (reached, None));
        assert_eq!((journey.hint(), journey.next_refill()), (None, None));
        assert!(journey.finds().is_empty() && journey.exits().len() == 1);
        walk_a_leg(&mut journey);
    }
}

#[test]
fn beacons_lie_ever_further_apart_and_the_shortest_way_never_runs_dry() {
    for seed in 0..4 {
        let mut journey = first_journey(seed);
        for number in 1..=18 {
            let (level, aim) = (journey.level(), (20 * number).min(300));
            let (distance, par) = (level.player().distance(level.map().exit), level.par());
            assert!(
                distance.abs_diff(aim) < 16,
                "{distance} for beacon {number}"
            );
            let events = walk_a_leg(&mut journey);
            assert!(
                matches!(events.last().and_then(Event::own), Some(EndlessEvent::BeaconReached { steps, .. }) if steps == par)
            );
            assert!(!events.contains(&Event::Finished));
            assert_eq!(journey.beacons_reached(), number);
            assert!((journey.level().par()..=1500).contains(&journey.lantern().oil()));
        }
    }
}

#[test]
fn straying_moves_the_window_and_forgets_nothing() {
    let mut journey = first_journey(1);
    for _ in 0..8 {
        walk_a_leg(&mut journey);
    }
    let (par, beacon) = (
        journey.level().par(),
        journey.world(journey.level().map().exit),
    );
    let (mut walked, mut moves) = (Vec::new(), 0);
    while moves < 2 {
        let level = journey.level();
        let floor = level
            .grid()
            .size()
            .positions()
            .filter(|&pos| level.grid().get(pos).is_walkable());
        let far = floor
            .filter(|pos| pos.x > 0 && pos.y > 0)
            .max_by_key(|pos| pos.distance(level.map().exit));
        for heading in way_to(level, far.unwrap()) {
            let (from, local) = (journey.position(), journey.level().player());
            let events = step(&mut journey, heading);
            assert_eq!(journey.position().0, from.0.step(heading));
            walked.push(from);
            if let Some(&Event::Shifted { dx, dy }) = events.last() {
                assert_eq!(journey.level().player(), local.step(heading).offset(dx, dy));
                moves += 1;
                break;
            }
        }
    }
    let (level, origin) = (journey.level(), journey.world(Pos::default()).0);
    assert_eq!(
        (level.par(), journey.world(level.map().exit)),
        (par, beacon)
    );
    for pos in walked
        .iter()
        .map(|tile| tile.0.offset(-origin.x, -origin.y))
    {
        assert!(level.is_known(pos) && level.trail().has_visited(pos) && !level.is_closed(pos));
    }
}

#[test]
fn the_light_shrinks_and_the_journey_ends_with_the_oil() {
    let mut journey = first_journey(2);
    let out = way_to(journey.level(), journey.level().map().exit)[0];
    let (oil, mut pacing) = (
        journey.lantern().oil(),
        [out, out.opposite()].into_iter().cycle(),
    );
    for heading in pacing.by_ref().take(oil as usize - 1) {
        assert!(!step(&mut journey, heading).contains(&EndlessEvent::LanternDied.into()));
    }
    assert_eq!(journey.level().sight().unwrap().radius(), 2);
    assert!(step(&mut journey, pacing.next().unwrap()).contains(&EndlessEvent::LanternDied.into()));
    assert!(journey.is_over() && step(&mut journey, pacing.next().unwrap()).is_empty());
    assert_eq!(journey.outcome().ending, Ending::Died);
}

/// The way to the unexplored opening that looks best to someone who has only a compass.
fn guess(level: &Level) -> Vec<Direction> {
    let (here, beacon) = (level.player(), level.map().exit);
    let (mut arrivals, mut queue) = (BTreeMap::new(), VecDeque::from([(here, 0)]));
    let mut best = (u32::MAX, here);
    while let Some((pos, steps)) = queue.pop_front().filter(|&(_, steps)| steps < best.0) {
        if pos == beacon
            || Direction::ALL
                .iter()
                .any(|&way| !level.is_known(pos.step(way)))
        {
            best = best.min((steps + 2 * pos.distance(beacon), pos));
        }
        for way in level.grid().ways_from(pos).iter() {
            let next = pos.step(way);
            if level.is_known(next) && next != here && !arrivals.contains_key(&next) {
                arrivals.insert(next, way);
                queue.push_back((next, steps + 1));
            }
        }
    }
    let back = std::iter::successors(Some(best.1), |pos| Some(pos.steps(*arrivals.get(pos)?, -1)));
    let mut way: Vec<_> = back.filter_map(|pos| arrivals.get(&pos).copied()).collect();
    way.reverse();
    way
}

#[test]
fn a_walker_with_a_compass_gets_a_fair_way_but_not_for_ever() {
    let reached = |seed: u64| {
        let mut journey = first_journey(seed);
        while !journey.is_over() && journey.beacons_reached() < 40 {
            for heading in guess(journey.level()) {
                step(&mut journey, heading);
            }
        }
        journey.beacons_reached()
    };
    let mut scores: Vec<_> = (0..15).map(reached).collect();
    scores.sort();
    println!("beacons reached: {scores:?}");
    assert!((6..20).contains(&scores[scores.len() / 2]), "{scores:?}");
}
