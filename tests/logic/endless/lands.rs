//! How the five lands play.

use std::collections::BTreeSet;

use clew::{
    modes::endless::{Edition, EndlessEvent, Land, Lantern},
    rules::{Action, Ending, Event, ModeEvent, Rules},
};

use super::bots::{Choice, travel};
use super::{journey, pace_until};

/// What a step burns, and how far the light reaches.
fn effects(land: Land) -> (u32, u8) {
    match land {
        Land::Ruins => (1, 9),
        Land::Hedges => (1, 8),
        Land::Ice => (2, 9),
        Land::Caves => (1, 4),
        Land::Crypt => (1, 6),
    }
}

#[test]
fn each_land_sets_the_burn_and_the_light_and_is_announced() {
    let mut looks = BTreeSet::new();
    for seed in 0..4 {
        let mut journey = journey(seed);
        let mut known = BTreeSet::from([journey.land().unwrap()]);
        for action in travel(Edition::of(2), seed, Choice::Weighs, true).actions {
            let (left, oil, mut events) =
                (journey.land().unwrap(), journey.lantern().oil(), Vec::new());
            journey.apply(action, &mut events);
            let (land, level) = (journey.land().unwrap(), journey.level());
            let (burn, light) = effects(land);
            assert_eq!(
                (journey.ground().burn, journey.ground().light),
                (burn, light)
            );
            looks.insert((land, journey.algorithm_at(level.player()).name()));

            let mut events = Vec::from_iter(events.iter().filter_map(Event::own::<EndlessEvent>));
            if land != left {
                let burns_more = land == Land::Ice;
                let is_first = known.insert(land);
                let event = events.remove(0);
                assert_eq!(
                    event,
                    EndlessEvent::LandEntered {
                        land,
                        is_first,
                        burns_more
                    }
                );
                assert_eq!(event.interrupts(), burns_more);
            }
            assert!(
                !events
                    .iter()
                    .any(|it| matches!(it, EndlessEvent::LandEntered { .. }))
            );
            if events.is_empty() {
                assert_eq!(journey.lantern().oil(), oil - burn);
            }
            let radius = level.sight().unwrap().radius();
            assert!(radius == light || radius < light && journey.lantern().is_low());
        }
    }
    let generators = BTreeSet::from_iter(looks.iter().map(|look| look.1));
    assert_eq!((looks.len(), generators.len()), (5, 5), "{looks:?}");
}

#[test]
fn a_journey_starts_in_gentle_land_with_a_full_lantern() {
    for journey in (0..30).map(journey) {
        assert!(matches!(journey.land(), Some(Land::Ruins | Land::Hedges)));
        assert_eq!(journey.lantern().oil(), journey.lantern().capacity());
    }
}

#[test]
fn a_low_lantern_shines_less_far_and_then_goes_out() {
    let mut journey = journey(3);
    pace_until(&mut journey, |it| it.lantern().is_low());
    assert_eq!(journey.lantern().oil(), Lantern::LOW - 1);
    pace_until(&mut journey, |it| it.lantern().oil() == 1);
    assert_eq!(journey.level().sight().unwrap().radius(), 2);
    pace_until(&mut journey, |it| it.is_over());
    let mut events = Vec::new();
    journey.apply(Action::CallThread, &mut events);
    assert!(events.is_empty() && !journey.level().is_assisted());
    assert_eq!(journey.ending(), Ending::Died);
}
