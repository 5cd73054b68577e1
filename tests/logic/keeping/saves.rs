//! Which games can be continued, and the settings.

use clew::{
    launch::Launch,
    rules::{Action, descent::Run},
    storage::{Library, Settings, Store, UiScale},
};

use super::playthrough::*;
use crate::bots::Temper;

fn in_progress(library: &Library) -> Vec<Launch> {
    let games = library.games_in_progress();
    games.iter().map(|game| game.launch().clone()).collect()
}

#[test]
fn every_game_is_kept_and_the_one_played_last_comes_first() {
    let (library, _) = new_library();
    let [first_run, first_maze, daily, second_run, maze] = [
        Playthrough::descent(1),
        Playthrough::at("seed=1"),
        Playthrough::daily("2027-01-01"),
        Playthrough::descent(2),
        Playthrough::at("seed=2"),
    ]
    .map(|playthrough| playthrough.walked(1).saved_in(&library));
    let daily = daily.walked(1).saved_in(&library);
    let expected =
        [daily, maze, second_run, first_maze, first_run].map(|game| game.launch().clone());
    assert_eq!(in_progress(&library), expected);
    assert!(library.take_notices().is_empty());
}

#[test]
fn no_number_of_other_descents_discards_one() {
    let (library, _) = new_library();
    let runs: Vec<_> = (0..12)
        .map(|seed| Playthrough::descent(seed).walked(1).saved_in(&library))
        .collect();
    assert_eq!(in_progress(&library).len(), 12);
    for run in &runs[1..] {
        library.give_up(&run.replay, &run.game);
    }
    assert_eq!(in_progress(&library), [runs[0].launch().clone()]);
}

fn step_counts(library: &Library) -> Vec<usize> {
    let games = library.games_in_progress();
    games.iter().map(|game| game.action_count()).collect()
}

#[test]
fn a_second_try_leaves_the_first_and_a_bump_takes_no_place() {
    let (library, _) = new_library();
    let first = Playthrough::at("seed=1").walked(10).saved_in(&library);
    let bump = Action::Step(clew::map::Direction::North);
    let second = Playthrough::at("seed=1")
        .after([bump], 70)
        .saved_in(&library);
    assert_eq!(step_counts(&library), [10]);

    let second = second
        .walked(1)
        .saved_in(&library)
        .walked(1)
        .saved_in(&library);
    assert_eq!(step_counts(&library), [3, 10]);
    assert_eq!(library.saved(first.launch()).unwrap().action_count(), 10);
    second.finished(10).record_in(&library);
    assert_eq!(step_counts(&library), [10]);
}

#[test]
fn a_window_that_is_behind_neither_replaces_nor_gives_up_the_further_run() {
    let (library, store) = new_library();
    let behind = Playthrough::descent(1).walked(2).saved_in(&library);
    let other_window = Library::new(store);
    behind.clone().walked(6).saved_in(&other_window);
    assert_eq!(library.overtaken(&behind.replay), other_window.bookmark());

    let behind = behind.saved_in(&library);
    assert_eq!(step_counts(&library), [8]);
    let behind = behind.after([Action::Wait], 5).saved_in(&library);
    assert_eq!(
        (step_counts(&library), library.overtaken(&behind.replay)),
        (vec![3, 8], None)
    );
    library.give_up(&behind.replay, &behind.game);
    assert_eq!(step_counts(&library), [8]);
}

#[test]
fn a_name_lasts_as_the_game_goes_on_and_an_idle_clock_undoes_no_deletion() {
    let (library, _) = new_library();
    let game = Playthrough::at("seed=1").walked(2).saved_in(&library);
    let id = library.bookmark().unwrap();
    library.rename(&id, "“Hard” one\n");
    let mut game = game.walked(1).saved_in(&library);
    game.replay.set_elapsed(60_000);
    library.post_clock(&game.replay, &game.game);
    assert_eq!(library.listings()[0].name.as_deref(), Some("“Hard” one\n"));
    assert_eq!(library.games_in_progress()[0].elapsed(), 60_000);

    library.delete(&id);
    library.post_clock(&game.replay, &game.game);
    assert_eq!(library.listings(), []);
}

#[test]
fn a_thumbnail_shows_nothing_that_the_fog_hides() {
    let (library, _) = new_library();
    let game = Playthrough::at(KEYED_MAZE).walked(9).saved_in(&library);
    let (level, thumbnail) = (
        game.game.level(),
        library.listings().remove(0).thumbnail.unwrap(),
    );
    for pos in level.grid().size().positions() {
        let is_blank = thumbnail.grid().get(pos) == clew::map::Tile::Earth;
        assert_eq!(is_blank, !level.is_known(pos), "{pos}");
    }
}

#[test]
fn two_windows_keep_each_others_settings() {
    let (library, store) = new_library();
    let (other_window, usual) = (Library::new(store), Settings::default());
    let quiet = Settings {
        volume_percent: 10,
        ..usual.clone()
    };
    library.save_settings(&quiet);
    other_window.post_settings(
        &usual,
        &Settings {
            full_screen: true,
            ..usual.clone()
        },
    );
    assert_eq!(
        other_window.settings(),
        Settings {
            full_screen: true,
            ..quiet
        }
    );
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
