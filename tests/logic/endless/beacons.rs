//! Three beacons at once: where they burn, what they give, and what walks for the player.

use std::collections::BTreeSet;
use std::task::Poll;

use clew::{
    map::{Direction, Tile},
    modes::endless::{EndlessEvent, Journey, World},
    rules::{Action, Event, Help, Price, Rules},
};

use super::{
    journey, pace_until, roomy_journey, step, walk_a_leg, walk_to, way_round_beacons, way_to,
};

fn steps_to_beacons(journey: &Journey) -> Vec<u32> {
    let steps = |pos| way_to(journey.level(), pos).len() as u32;
    journey.beacons().iter().map(|it| steps(it.pos)).collect()
}

#[test]
fn three_burn_apart_and_the_far_ones_are_worth_more() {
    let (mut count, mut walled_off) = (0, 0);
    for seed in 0..20 {
        let mut journey = roomy_journey(seed);
        for _ in 0..5 {
            let (level, beacons) = (journey.level(), journey.beacons());
            assert_eq!(
                BTreeSet::from_iter(beacons.iter().map(|it| it.pos)).len(),
                3
            );
            assert!(beacons[0].worth < beacons[2].worth, "{beacons:?}");
            for (beacon, steps) in beacons.iter().zip(steps_to_beacons(&journey)) {
                assert_eq!(level.grid().get(beacon.pos), Tile::Exit);
                assert_eq!(beacon.distance, level.player().distance(beacon.pos));
                assert_eq!(beacon.worth, (beacon.distance.pow(2) / 100).max(1));
                let region = journey.world(beacon.pos).split().0;
                let world = World {
                    seed: seed.into(),
                    edition: journey.edition(),
                };
                assert_eq!(beacon.land, world.ground(region).land);
                count += 1;
                walled_off += u32::from(steps * 100 / beacon.distance > 170);
            }
            walk_a_leg(&mut journey);
        }
    }
    // It takes all of its sites being so, as when the leg starts deep in hedges.
    assert!(walled_off * 10 < count, "{walled_off} of {count}");
}

#[test]
fn any_of_them_scores_its_worth_and_puts_out_the_others() {
    for nth in 0..3 {
        let mut journey = roomy_journey(2);
        let (before, par) = (journey.beacons(), steps_to_beacons(&journey)[nth]);
        let old = Vec::from_iter(before.iter().map(|it| journey.world(it.pos)));
        let events = walk_to(&mut journey, before[nth].pos);
        let Some(&EndlessEvent::BeaconReached {
            steps,
            par: told,
            worth,
            ..
        }) = events.last()
        else {
            panic!("{events:?}");
        };
        assert_eq!(
            (steps, told, worth),
            (journey.steps(), par, before[nth].worth)
        );
        assert_eq!((journey.score(), journey.points()), (worth, Some(worth)));
        assert_eq!(
            (journey.position(), journey.beacons_reached()),
            (old[nth], 1)
        );
        assert!(
            journey
                .beacons()
                .iter()
                .all(|it| !old.contains(&journey.world(it.pos)))
        );
    }
}

#[test]
fn each_gives_less_oil_than_the_last_and_what_does_not_fit_is_lost() {
    let mut journey = journey(1);
    let Some(EndlessEvent::BeaconReached { oil, .. }) =
        walk_a_leg(&mut journey).last().and_then(Event::own)
    else {
        panic!("no beacon");
    };
    assert!(oil < 92);
    assert_eq!(
        (journey.lantern().oil(), journey.lantern().capacity()),
        (120, 120)
    );

    let mut journey = roomy_journey(1);
    pace_until(&mut journey, |it| it.steps() == 2000);
    for reached in 0..26 {
        let holds = 92_u32.saturating_sub(4 * reached);
        assert_eq!(journey.next_refill(), Some(holds));
        let last = walk_a_leg(&mut journey).last().and_then(Event::own);
        assert!(matches!(last, Some(EndlessEvent::BeaconReached { oil, .. }) if oil == holds));
    }
}

#[test]
fn the_last_measure_is_enough_to_reach_one() {
    let mut journey = journey(4);
    let par = journey.level().par();
    // Bumps past the free ones spill the oil a measure at a time.
    let wall = Direction::ALL
        .into_iter()
        .find(|&way| !journey.level().can_step(way))
        .unwrap();
    let mut ahead = journey.clone();
    let cost: u32 = way_to(journey.level(), journey.level().map().exit)
        .into_iter()
        .map(|heading| {
            let burn = ahead.ground_at(ahead.level().player().step(heading)).burn;
            step(&mut ahead, heading);
            burn
        })
        .sum();
    while journey.lantern().oil() > cost {
        step(&mut journey, wall);
    }
    let events = walk_a_leg(&mut journey);
    assert!(!events.contains(&EndlessEvent::LanternDied.into()));
    assert_eq!((journey.steps(), journey.lantern().oil()), (par, 92));
}

#[test]
fn the_thread_leads_to_the_one_that_is_nearest_on_foot_when_it_is_called() {
    for seed in 0..6 {
        let mut journey = roomy_journey(seed);
        assert_eq!(
            Some(&journey.level().par()),
            steps_to_beacons(&journey).iter().min()
        );
        journey.apply(Action::CallThread, &mut Vec::new());
        assert_eq!(journey.price_of(Help::Thread), Price::Free);

        let far = journey.beacons()[2];
        let way = way_round_beacons(&journey, far.pos).unwrap();
        for &heading in &way[..way.len() - 2] {
            step(&mut journey, heading);
        }
        assert_eq!(journey.price_of(Help::Thread), Price::Assisted);
        let known = |it: &Journey| (it.position(), it.lantern(), it.beacons(), it.finds());
        let (before, mut events) = (known(&journey), Vec::new());
        journey.apply(Action::CallThread, &mut events);
        assert_eq!(events, [Event::Shifted { dx: 0, dy: 0 }]);
        assert_eq!(known(&journey), before);
        assert_eq!(journey.level().map().exit, journey.beacons()[2].pos);
        assert_eq!(journey.price_of(Help::Thread), Price::Free);

        walk_a_leg(&mut journey);
        assert!(journey.score() >= far.worth && journey.level().is_assisted());
    }
}

#[test]
fn a_run_stops_short_of_a_beacon_and_travel_goes_to_any() {
    let mut runs_stopped = 0;
    for (seed, nth) in (0..8).flat_map(|seed| [(seed, 0), (seed, 2)]) {
        let mut journey = roomy_journey(seed);
        let beacon = journey.beacons()[nth].pos;
        let way = way_round_beacons(&journey, beacon).unwrap();
        let [before @ .., heading, last] = &way[..] else {
            unreachable!()
        };
        for &heading in before {
            step(&mut journey, heading);
        }
        let game: &dyn Rules = &journey;
        let Poll::Ready(Some(route)) = game.travel_to(beacon).advance(game.level(), usize::MAX)
        else {
            panic!("no travel");
        };
        assert_eq!(route.steps(), 2);
        assert_eq!(
            game.exits(),
            Vec::from_iter(journey.beacons().iter().map(|it| it.pos))
        );

        step(&mut journey, *heading);
        assert_ne!(journey.run_onward(*heading), Some(*last));
        runs_stopped += u32::from(journey.level().run_onward(*heading) == Some(*last));
    }
    assert!(runs_stopped > 0);
}
