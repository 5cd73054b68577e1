//! Oil, gold and maps.

use std::collections::BTreeSet;

use clew::{
    map::Pos,
    modes::endless::{Edition, EndlessEvent, Find, Journey, Region, Thing, World, WorldPos},
    rules::{Event, Rules},
};

use super::{pace_until, roomy_journey, step, walk_a_leg, walk_to, way_round_beacons};

fn local(journey: &Journey, tile: WorldPos) -> Pos {
    let origin = journey.origin();
    tile.0.offset(-origin.x, -origin.y)
}

/// Walks to `tile` while the window moves, and returns the events of the last step.
fn stray_to(journey: &mut Journey, tile: WorldPos) -> Vec<Event> {
    let way = way_round_beacons(journey, local(journey, tile)).unwrap();
    way.into_iter()
        .fold(Vec::new(), |_, heading| step(journey, heading))
}

/// Where each `thing` lay at first in the regions round the player, seen or not, nearest first.
fn all_of(journey: &Journey, thing: Thing) -> Vec<WorldPos> {
    let world = World {
        seed: journey.seed().clone(),
        edition: journey.edition(),
    };
    let Region(here) = journey.position().split().0;
    let mut tiles = Vec::new();
    for region in here.around().map(Region) {
        let things = world.terrain(region).things.into_iter();
        tiles.extend(
            things
                .filter(|it| it.1 == thing)
                .map(|it| region.tile(it.0)),
        );
    }
    tiles.retain(|&tile| way_round_beacons(journey, local(journey, tile)).is_some());
    tiles.sort_by_key(|tile| tile.0.distance(journey.position().0));
    tiles
}

/// A journey that is one step from the nearest `thing`, and that thing as the player sees it.
fn beside(thing: Thing) -> (Journey, Find) {
    let mut journey = (0..)
        .map(roomy_journey)
        .find(|it| !all_of(it, thing).is_empty())
        .unwrap();
    let tile = all_of(&journey, thing)[0];
    pace_until(&mut journey, |it| it.steps() == 50);
    let way = way_round_beacons(&journey, local(&journey, tile)).unwrap();
    for &heading in &way[..way.len() - 1] {
        step(&mut journey, heading);
    }
    let find = journey
        .finds()
        .into_iter()
        .find(|it| it.pos == local(&journey, tile))
        .unwrap();
    assert!(find.is_lit && find.thing == thing);
    (journey, find)
}

fn take(
    journey: &mut Journey,
    Find {
        pos, thing, amount, ..
    }: Find,
) {
    let before = journey.taken(thing);
    assert!(walk_to(journey, pos).contains(&EndlessEvent::ThingTaken {
        thing,
        at: pos,
        amount
    }));
    assert_eq!(journey.taken(thing), before + 1);
    assert!(
        journey
            .finds()
            .iter()
            .all(|it| it.pos != journey.level().player())
    );
}

#[test]
fn a_region_holds_what_its_land_promises_in_dead_ends_and_corners() {
    let world = World {
        seed: 1.into(),
        edition: Edition::of(2),
    };
    for terrain in (0..200).map(|x| world.terrain(Region(Pos::new(x, -x)))) {
        for &(thing, count) in terrain.ground.things {
            let lying = terrain.things.iter().filter(|it| it.1 == thing);
            assert_eq!(lying.count(), usize::from(count));
        }
        let tiles = BTreeSet::from_iter(terrain.things.iter().map(|it| it.0));
        assert_eq!(tiles.len(), terrain.things.len());
        assert!(
            tiles.iter().all(|&pos| terrain.grid.get(pos).is_walkable()
                && terrain.grid.ways_from(pos).len() <= 2)
        );
    }
}

#[test]
fn gold_adds_to_the_score() {
    let (mut journey, gold) = beside(Thing::Gold);
    let before = journey.score();
    take(&mut journey, gold);
    assert_eq!((gold.amount, journey.score()), (3, before + 3));
}

#[test]
fn each_flask_holds_less_than_the_last() {
    let (mut journey, flask) = beside(Thing::Oil);
    let before = journey.lantern().oil();
    take(&mut journey, flask);
    assert_eq!(
        (flask.amount, journey.lantern().oil()),
        (25, before - 1 + 25)
    );
    assert_eq!(journey.amount_of(Thing::Oil), 24);
}

#[test]
fn once_the_flasks_are_dry_none_is_shown_or_taken() {
    let (mut journey, _) = beside(Thing::Oil);
    while journey.amount_of(Thing::Oil) > 0 {
        for tile in all_of(&journey, Thing::Oil).into_iter().take(3) {
            stray_to(&mut journey, tile);
        }
        walk_a_leg(&mut journey);
        assert!(!journey.is_over());
    }
    while all_of(&journey, Thing::Oil).len() < 10 {
        walk_a_leg(&mut journey);
        assert!(!journey.is_over());
    }
    for tile in all_of(&journey, Thing::Oil).into_iter().take(5) {
        stray_to(&mut journey, tile);
        assert!(journey.finds().iter().all(|it| it.thing != Thing::Oil));
    }
    assert_eq!(journey.taken(Thing::Oil), 25);
}

#[test]
fn a_map_shows_the_land_round_it_and_what_lies_there() {
    let (mut journey, map) = beside(Thing::Map);
    let before = journey.finds().len();
    take(&mut journey, map);
    let (level, here) = (journey.level(), journey.level().player());
    for (dx, dy) in [(32, 0), (-32, 0), (0, 32), (0, -32), (22, 22)] {
        assert!(level.is_known(here.offset(dx, dy)));
    }
    assert!(!level.is_known(here.offset(32, 32)));
    let finds = journey.finds();
    assert!(finds.len() > before && finds.iter().any(|it| !it.is_lit));
    assert!(finds.iter().all(|it| level.is_known(it.pos)));
}

#[test]
fn what_was_taken_stays_gone_when_its_region_is_made_again() {
    let (mut journey, gold) = beside(Thing::Gold);
    let tile = journey.world(gold.pos);
    take(&mut journey, gold);
    let holds_it = |it: &Journey| it.level().grid().size().contains(local(it, tile));
    let mut path = Vec::new();
    while holds_it(&journey) {
        path.push(journey.position());
        walk_a_leg(&mut journey);
    }
    let last = path
        .into_iter()
        .rev()
        .map(|tile| stray_to(&mut journey, tile))
        .last()
        .unwrap();
    assert_eq!(journey.position(), tile);
    let is_taking = |event: &Event| matches!(event.own(), Some(EndlessEvent::ThingTaken { .. }));
    assert!(!last.iter().any(is_taking));
}
