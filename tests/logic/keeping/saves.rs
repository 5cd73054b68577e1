//! Which games can be continued, and the settings.

use clew::{
    launch::Launch,
    rules::descent::Run,
    storage::{Library, Settings, Store, UiScale},
};

use super::playthrough::*;
use crate::bots::Temper;

fn in_progress(library: &Library) -> Vec<Launch> {
    let games = library.games_in_progress();
    games.iter().map(|game| game.launch().clone()).collect()
}

#[test]
fn each_mode_has_its_slot_and_the_one_played_last_comes_first() {
    let (library, _) = new_library();
    let [first_run, _, daily, second_run, maze] = [
        Playthrough::descent(1),
        Playthrough::at("seed=1"),
        Playthrough::daily("2027-01-01"),
        Playthrough::descent(2),
        Playthrough::at("seed=2"),
    ]
    .map(|playthrough| playthrough.walked(1).saved_in(&library));
    let daily = daily.walked(1).saved_in(&library);
    let expected = [daily, maze, second_run, first_run].map(|game| game.launch().clone());
    assert_eq!(in_progress(&library), expected);
    assert!(library.take_notices().is_empty());
}

#[test]
fn no_number_of_other_descents_discards_one() {
    let (library, _) = new_library();
    let runs: Vec<_> = (0..12)
        .map(|seed| Playthrough::descent(seed).walked(1).saved_in(&library))
        .collect();
    assert_eq!(in_progress(&library).len(), 8);
    for run in &runs[1..] {
        library.give_up(&run.replay, &run.game);
    }
    assert_eq!(in_progress(&library), [runs[0].launch().clone()]);
}

#[test]
fn a_maze_keeps_its_slot_until_another_is_moved_in() {
    let (library, _) = new_library();
    let kept = Playthrough::at("seed=1").walked(4).saved_in(&library);
    let other = Playthrough::at("seed=2").saved_in(&library);
    assert_eq!(library.saved(other.launch()), None);
    other.finished(10).record_in(&library);
    assert_eq!(library.saved(kept.launch()).unwrap().action_count(), 4);

    Playthrough::at("seed=1").saved_in(&library);
    assert_eq!(library.saved(kept.launch()).unwrap().action_count(), 0);
}

#[test]
fn finishing_drops_the_save_and_saving_does_not_bring_it_back() {
    let (library, store) = new_library();
    let playthrough = Playthrough::at("seed=1").walked(4).saved_in(&library);
    assert_eq!(playthrough.record_in(&library), Default::default());
    let playthrough = playthrough.finished(10);
    playthrough.record_in(&library);
    playthrough.saved_in(&library);
    assert!(
        store
            .list()
            .unwrap()
            .iter()
            .all(|name| !name.starts_with("save-"))
    );
}

#[test]
fn a_victory_is_recorded_and_stays_saved_until_the_death_that_replaces_it() {
    let (library, _) = new_library();
    let (seed, victory) = (0..)
        .map(|seed| {
            (
                seed,
                Playthrough::by_bot(Temper::Careful, seed, Run::has_won),
            )
        })
        .find(|(_, playthrough)| playthrough.game.run().unwrap().has_won())
        .unwrap();
    victory.record_in(&library);
    assert_eq!(
        (
            in_progress(&library).len(),
            library.records().descents(false).len()
        ),
        (1, 1)
    );

    let death = Playthrough::by_bot(Temper::Careful, seed, |_| false);
    death.record_in(&library);
    let records = library.records();
    let scores: Vec<_> = records
        .descents(false)
        .iter()
        .map(|run| (run.score, run.won))
        .collect();
    assert_eq!(scores, [(death.game.run().unwrap().score(), true)]);
    assert!(in_progress(&library).is_empty());
}

#[test]
fn settings_persist() {
    let (library, store) = new_library();
    let settings = Settings {
        volume_percent: 0,
        ui_scale: UiScale::Large,
        reduced_motion: true,
        high_contrast: true,
        full_screen: true,
        bindings: [("thread".into(), "KeyT".into())].into(),
    };
    library.save_settings(&settings);
    assert_eq!(Library::new(store).settings(), settings);
}

#[test]
fn settings_bear_missing_unknown_and_excessive_fields() {
    let (library, store) = new_library();
    let body = r#"{"volume_percent":200,"ui_scale":"vast","music":true}"#;
    store
        .write("settings.clew", &sealed("settings", body))
        .unwrap();
    let expected = Settings {
        volume_percent: 100,
        ..Settings::default()
    };
    assert_eq!(
        (library.settings(), library.take_notices()),
        (expected, vec![])
    );
}
