//! Saves and records of journeys, and the limit on their size.

use clew::{
    map::Direction,
    modes::endless::{Edition, Endless, EndlessEvent, Journey, Journeys, ScoredJourneys, Thing},
    rules::{Action, Event, Mode},
    session::replay::Playback,
};

use super::bots::{Choice, travel};
use super::{ended_journey, journey, step};
use crate::{cli::clew, keeping::playthrough::*};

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

fn by_bot(seed: u64, choice: Choice) -> Playthrough {
    let actions = travel(Edition::of(2), seed, choice, true).actions;
    Playthrough::at(&format!("mode=endless&seed={seed}&rules=2")).after(actions, 250)
}

fn score(game: &Playthrough) -> u32 {
    game.game.downcast::<Journey>().unwrap().score()
}

#[test]
fn a_journey_for_points_is_replayed_exactly() {
    assert_eq!(Endless.newest_rules(), 2);
    let played = by_bot(1, Choice::Weighs);
    assert_eq!(
        state(&*Playback::play(&played.replay).unwrap()),
        state(&*played.game)
    );
    let report = clew("replay -", &played.text());
    assert!(
        report.err.is_empty() && report.out.starts_with("Endless"),
        "{}",
        report.err
    );
    assert!(
        played
            .text()
            .contains(&format!(r#""points":{}"#, score(&played)))
    );
    assert!(!ended_journey(1, 1).text().contains("points"));
}

#[test]
fn each_version_has_its_own_records() {
    let (saves, _) = new_saves();
    ended_journey(1, 2).record_in(&saves);
    let mut games = [by_bot(1, Choice::Nearest), by_bot(2, Choice::Weighs)];
    games.sort_by_key(score);
    let beaten = games
        .each_ref()
        .map(|game| game.record_in(&saves).beaten.score);
    assert_eq!(beaten, [false, true]);

    let (Journeys(first), ScoredJourneys(second)) =
        (saves.records().get(false), saves.records().get(false));
    assert_eq!(Vec::from_iter(first.iter().map(|row| row.beacons)), [2]);
    let points = Vec::from_iter(second.iter().map(|row| row.points));
    assert_eq!(points, [score(&games[1]), score(&games[0])]);
}

/// Each step burns oil, and oil comes only from two series that run down to nothing.
#[test]
fn no_journey_can_outlast_the_oil_that_there_is() {
    let edition = Edition::of(2);
    let (beacons, flasks) = (
        (1..=23).map(|nth| 4 * nth).sum::<u32>(),
        (1..=25).sum::<u32>(),
    );
    assert_eq!(edition.most_steps(), Some(120 + beacons + flasks));
    assert!(edition.grounds.iter().all(|ground| ground.burn >= 1));

    for seed in 0..5 {
        let mut journey = journey(seed);
        let to_come = |journey: &Journey| {
            let refills = (0..=journey.next_refill().unwrap()).rev().step_by(4);
            let flasks = 0..=journey.amount_of(Thing::Oil);
            journey.lantern().oil() + refills.sum::<u32>() + flasks.sum::<u32>()
        };
        assert_eq!(Some(to_come(&journey)), edition.most_steps());
        for action in travel(edition, seed, Choice::Weighs, true).actions {
            let before = to_come(&journey);
            journey.apply(action, &mut Vec::new());
            // The last measure can pay for a step on ice, but no step is free.
            assert!(to_come(&journey) < before);
        }
    }
}

#[test]
fn bumps_are_free_but_cannot_go_on_for_ever() {
    let mut journey = journey(1);
    let wall = Direction::ALL
        .into_iter()
        .find(|&way| !journey.level().can_step(way))
        .unwrap();
    for _ in 0..1000 {
        assert_eq!(step(&mut journey, wall), [Event::Bumped(wall)]);
    }
    assert_eq!((journey.lantern().oil(), journey.steps()), (120, 0));
    let last = (0..120).map(|_| step(&mut journey, wall)).last().unwrap();
    assert_eq!(
        last,
        [Event::Bumped(wall), EndlessEvent::LanternDied.into()]
    );
    assert!(step(&mut journey, wall).is_empty());
}

#[test]
fn the_largest_save_is_small() {
    let edition = Edition::of(2);
    // The thread has a price once at first, and again only after a step.
    let actions = 2 * edition.most_steps().unwrap() + 1 + edition.free_bumps.unwrap();
    let slowest = Playthrough::at("mode=endless&seed=1&rules=2").after(
        vec![Action::Step(Direction::North); actions as usize],
        99_999,
    );
    let usual = by_bot(1, Choice::Weighs);
    let (largest, steps) = (slowest.text().len(), usual.game.turns());
    println!(
        "{actions} actions: {largest} bytes; {steps} steps: {} bytes",
        usual.text().len()
    );
    assert!(actions == 4099 && largest < 25_000);
}
