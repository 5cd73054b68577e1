//! The lines that teach a journey.

use std::collections::BTreeSet;

use clew::modes::endless::{Edition, Hint};

use super::bots::{Choice, travel};
use super::{journey, pace_until, walk_a_leg};

#[test]
fn the_first_legs_teach_one_thing_at_a_time() {
    let mut journey = journey(3);
    let land = Hint::Land(journey.land().unwrap());
    for (steps, hint) in [
        (0, Hint::Choose),
        (12, Hint::Oil),
        (24, land),
        (82, Hint::Low),
    ] {
        pace_until(&mut journey, |it| it.steps() == steps);
        assert_eq!(journey.hint(), Some(hint));
    }
    pace_until(&mut journey, |it| it.is_over());
    assert_eq!(journey.hint(), None);
}

#[test]
fn the_first_two_beacons_explain_the_oil() {
    let mut shown = Vec::new();
    for mut journey in (0..5).map(journey) {
        for hint in [Hint::Refill, Hint::SaveUp] {
            walk_a_leg(&mut journey);
            // Only a new land comes before it.
            assert!(journey.hint() == Some(hint) || matches!(journey.hint(), Some(Hint::Land(_))));
            shown.extend(journey.hint());
        }
    }
    assert!(shown.contains(&Hint::Refill) && shown.contains(&Hint::SaveUp));
}

#[test]
fn every_land_and_thing_is_explained_while_it_is_in_view() {
    let (mut lands, mut things) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..6 {
        let mut journey = journey(seed);
        for action in travel(Edition::of(2), seed, Choice::Middle, true).actions {
            journey.apply(action, &mut Vec::new());
            match journey.hint() {
                Some(Hint::Land(land)) => {
                    assert_eq!(journey.land(), Some(land));
                    lands.insert(land);
                }
                Some(Hint::Thing(thing)) => {
                    assert!(
                        journey
                            .finds()
                            .iter()
                            .any(|it| it.thing == thing && it.is_lit)
                    );
                    assert_eq!(journey.taken(thing), 0);
                    things.insert(thing);
                }
                _ => {}
            }
        }
    }
    assert_eq!((lands.len(), things.len()), (5, 3));
}
