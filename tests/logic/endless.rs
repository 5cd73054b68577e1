//! The endless world, and journeys through it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use clew::{
    generate::Algorithm,
    map::{Direction, Pos, Tile},
    modes::endless::{EndlessEvent, Journey, Journeys, Lantern, Region, Terrain},
    rules::{Action, Ending, Event, Level, Rules},
    search::Flood,
    session::replay::Playback,
};

use crate::{cli::clew, keeping::playthrough::*};

/// The generators of Endless's regions. A later one must stay out, or every seed's world would change.
const SCENERY: [Algorithm; 8] = [
    Algorithm::Backtracker,
    Algorithm::Prim,
    Algorithm::Division,
    Algorithm::Tunneler,
    Algorithm::Dungeon,
    Algorithm::Kruskal,
    Algorithm::Wilson,
    Algorithm::Eller,
];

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

#[test]
fn neighbours_agree_on_their_edge_and_every_opening_reaches_all_the_floor() {
    let mut algorithms = BTreeSet::new();
    for index in 0..1500 {
        let seed = (index as u64 % 7).into();
        let at = Pos::new(index * 41 - 30_000, 700 - index);
        let Terrain { algorithm, grid } = Terrain::new(&seed, Region(at));
        algorithms.insert(algorithm.name());
        let [east, south] = [Direction::East, Direction::South]
            .map(|way| Terrain::new(&seed, Region(at.step(way))).grid);
        for along in 0..=Region::SIDE {
            assert_eq!(
                grid.get(Pos::new(Region::SIDE, along)),
                east.get(Pos::new(0, along))
            );
            assert_eq!(
                grid.get(Pos::new(along, Region::SIDE)),
                south.get(Pos::new(along, 0))
            );
        }

        let floor: Vec<_> = grid
            .size()
            .positions()
            .filter(|&pos| grid.get(pos).is_walkable())
            .collect();
        assert_eq!(
            floor
                .iter()
                .filter(|&&pos| !grid.size().encloses(pos))
                .count(),
            16
        );
        let mut flood = Flood::new(&grid, floor[0]);
        assert_eq!(
            std::iter::from_fn(|| flood.spread(&grid)).count(),
            floor.len(),
            "{at}"
        );
        let beside_floor = floor.iter().flat_map(|pos| pos.around());
        assert!(
            beside_floor
                .filter(|&pos| grid.size().contains(pos))
                .all(|pos| grid.get(pos) != Tile::Earth)
        );
    }
    assert_eq!(algorithms, SCENERY.map(Algorithm::name).into());
}

#[test]
fn the_window_shows_the_same_world_however_it_was_come_to() {
    let mut journey = Journey::new(3.into());
    for _ in 0..6 {
        walk_a_leg(&mut journey);
    }
    let (grid, mut regions) = (journey.level().grid(), BTreeMap::new());
    for pos in grid.size().positions() {
        let (region, within) = journey.world(pos).split();
        let fresh = regions
            .entry(region)
            .or_insert_with(|| Terrain::new(journey.seed(), region));
        let is_beacon = matches!(grid.get(pos), Tile::Entrance | Tile::Exit);
        assert!(
            is_beacon || grid.get(pos) == fresh.grid.get(within),
            "{pos}"
        );
        assert_eq!(journey.algorithm_at(pos), fresh.algorithm);
    }
}

#[test]
fn beacons_lie_ever_further_apart_and_the_shortest_way_never_runs_dry() {
    for seed in 0..4 {
        let mut journey = Journey::new(seed.into());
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
            assert!((journey.level().par()..=Lantern::CAPACITY).contains(&journey.lantern().oil()));
        }
    }
}

#[test]
fn straying_moves_the_window_and_forgets_nothing() {
    let mut journey = Journey::new(1.into());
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
    let mut journey = Journey::new(2.into());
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

/// A journey that reaches `beacons` and then paces to and fro until its lantern goes out.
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

#[test]
fn a_journey_is_saved_resumed_and_ranked() {
    let (saves, _) = new_saves();
    let saved = Playthrough::at("mode=endless&seed=5")
        .finished(90)
        .finished(90)
        .walked(7)
        .saved_in(&saves);
    let resumed = Playback::play(&saves.saved(saved.spec()).unwrap()).unwrap();
    assert_eq!(state(&*resumed), state(&*saved.game));
    assert!(
        clew("replay -", &saved.text())
            .out
            .starts_with("Endless, unfinished: 2 beacons")
    );

    assert!(!ended_journey(5, 1).record_in(&saves).beaten.score);
    assert!(ended_journey(6, 2).record_in(&saves).beaten.score);
    let Journeys(journeys) = saves.records().get(false);
    let table = journeys
        .iter()
        .map(|result| (result.seed.as_str(), result.beacons));
    assert_eq!(table.collect::<Vec<_>>(), [("6", 2), ("5", 1)]);
    assert_eq!(
        saves.games_in_progress().len(),
        1,
        "the try that did not end is kept"
    );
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
        let mut journey = Journey::new(seed.into());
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

#[test]
fn giving_up_keeps_the_score_so_far() {
    let (saves, _) = new_saves();
    let journey = Playthrough::at("mode=endless&seed=5")
        .finished(90)
        .walked(3)
        .saved_in(&saves);
    saves.give_up(&journey.replay, &*journey.game);
    assert_eq!(saves.records().get::<Journeys>(false).0[0].beacons, 1);
    assert!(saves.games_in_progress().is_empty());
}
