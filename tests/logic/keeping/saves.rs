//! Which games can be continued, and the settings.

use clew::{
    modes::{
        self,
        descent::{Run, Runs, WAIT},
    },
    rules::Action,
    session::{
        GameSpec,
        storage::{SaveStore, Settings, Store, UiScale},
    },
};

use super::playthrough::*;
use crate::bots::Temper;

fn in_progress(saves: &SaveStore) -> Vec<GameSpec> {
    let games = saves.games_in_progress();
    games.iter().map(|game| game.spec().clone()).collect()
}

#[test]
fn every_game_is_kept_and_the_one_played_last_comes_first() {
    let (saves, _) = new_saves();
    let [first_run, first_maze, daily, second_run, maze] = [
        Playthrough::descent(1),
        Playthrough::at("seed=1"),
        Playthrough::daily("2027-01-01"),
        Playthrough::descent(2),
        Playthrough::at("seed=2"),
    ]
    .map(|playthrough| playthrough.walked(1).saved_in(&saves));
    let daily = daily.walked(1).saved_in(&saves);
    let expected = [daily, maze, second_run, first_maze, first_run].map(|game| game.spec().clone());
    assert_eq!(in_progress(&saves), expected);
    assert!(saves.take_notices().is_empty());
}

#[test]
fn no_number_of_other_descents_discards_one() {
    let (saves, _) = new_saves();
    let runs: Vec<_> = (0..12)
        .map(|seed| Playthrough::descent(seed).walked(1).saved_in(&saves))
        .collect();
    assert_eq!(in_progress(&saves).len(), 12);
    for run in &runs[1..] {
        saves.give_up(&run.replay, &*run.game);
    }
    assert_eq!(in_progress(&saves), [runs[0].spec().clone()]);
}

fn step_counts(saves: &SaveStore) -> Vec<usize> {
    let games = saves.games_in_progress();
    games.iter().map(|game| game.action_count()).collect()
}

#[test]
fn a_second_try_leaves_the_first_and_a_bump_takes_no_place() {
    let (saves, _) = new_saves();
    let first = Playthrough::at("seed=1").walked(10).saved_in(&saves);
    let bump = Action::Step(clew::map::Direction::North);
    let second = Playthrough::at("seed=1").after([bump], 70).saved_in(&saves);
    assert_eq!(step_counts(&saves), [10]);

    let second = second.walked(1).saved_in(&saves).walked(1).saved_in(&saves);
    assert_eq!(step_counts(&saves), [3, 10]);
    assert_eq!(saves.saved(first.spec()).unwrap().action_count(), 10);
    second.finished(10).record_in(&saves);
    assert_eq!(step_counts(&saves), [10]);
}

#[test]
fn a_window_that_is_behind_neither_replaces_nor_gives_up_the_further_run() {
    let (saves, store) = new_saves();
    let behind = Playthrough::descent(1).walked(2).saved_in(&saves);
    let other_window = SaveStore::new(store, modes::ALL);
    behind.clone().walked(6).saved_in(&other_window);
    assert_eq!(saves.overtaken(&behind.replay), other_window.bookmark());

    let behind = behind.saved_in(&saves);
    assert_eq!(step_counts(&saves), [8]);
    let behind = behind.after([WAIT], 5).saved_in(&saves);
    assert_eq!(
        (step_counts(&saves), saves.overtaken(&behind.replay)),
        (vec![3, 8], None)
    );
    saves.give_up(&behind.replay, &*behind.game);
    assert_eq!(step_counts(&saves), [8]);
}

#[test]
fn a_name_lasts_as_the_game_goes_on_and_an_idle_clock_undoes_no_deletion() {
    let (saves, _) = new_saves();
    let game = Playthrough::at("seed=1").walked(2).saved_in(&saves);
    let id = saves.bookmark().unwrap();
    saves.rename(&id, "“Hard” one\n");
    let mut game = game.walked(1).saved_in(&saves);
    game.replay.set_elapsed(60_000);
    saves.post_clock(&game.replay, &*game.game);
    assert_eq!(saves.listings()[0].name.as_deref(), Some("“Hard” one\n"));
    assert_eq!(saves.games_in_progress()[0].elapsed(), 60_000);

    saves.delete(&id);
    saves.post_clock(&game.replay, &*game.game);
    assert_eq!(saves.listings(), []);
}

#[test]
fn a_thumbnail_shows_nothing_that_the_fog_hides() {
    let (saves, _) = new_saves();
    let game = Playthrough::at(KEYED_MAZE).walked(9).saved_in(&saves);
    let (level, thumbnail) = (
        game.game.level(),
        saves.listings().remove(0).thumbnail.unwrap(),
    );
    for pos in level.grid().size().positions() {
        let is_blank = thumbnail.grid().get(pos) == clew::map::Tile::Earth;
        assert_eq!(is_blank, !level.is_known(pos), "{pos}");
    }
}

#[test]
fn two_windows_keep_each_others_settings() {
    let (saves, store) = new_saves();
    let (other_window, usual) = (SaveStore::new(store, modes::ALL), Settings::default());
    let quiet = Settings {
        volume_percent: 10,
        ..usual.clone()
    };
    saves.save_settings(&quiet);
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
    let (saves, store) = new_saves();
    let playthrough = Playthrough::at("seed=1").walked(4).saved_in(&saves);
    assert_eq!(playthrough.record_in(&saves), Default::default());
    let playthrough = playthrough.finished(10);
    playthrough.record_in(&saves);
    playthrough.saved_in(&saves);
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
    let (saves, _) = new_saves();
    let (seed, victory) = (0..)
        .map(|seed| {
            (
                seed,
                Playthrough::by_bot(Temper::Careful, seed, Run::has_won),
            )
        })
        .find(|(_, playthrough)| playthrough.run().has_won())
        .unwrap();
    victory.record_in(&saves);
    assert_eq!(
        (
            in_progress(&saves).len(),
            saves.records().get::<Runs>(false).0.len()
        ),
        (1, 1)
    );

    let death = Playthrough::by_bot(Temper::Careful, seed, |_| false);
    death.record_in(&saves);
    let records = saves.records();
    let scores: Vec<_> = records
        .get::<Runs>(false)
        .0
        .iter()
        .map(|run| (run.score, run.won))
        .collect();
    assert_eq!(scores, [(death.run().score(), true)]);
    assert!(in_progress(&saves).is_empty());
}

#[test]
fn settings_persist() {
    let (saves, store) = new_saves();
    let settings = Settings {
        volume_percent: 0,
        ui_scale: UiScale::Large,
        reduced_motion: true,
        high_contrast: true,
        full_screen: true,
        music_percent: Some(20),
        sound_guide: Some(true),
        walking_letters: [("up".into(), "Z".into())].into(),
        language: Some("zh-CN".into()),
        bindings: [("thread".into(), "KeyT".into())].into(),
    };
    saves.save_settings(&settings);
    assert_eq!(SaveStore::new(store, modes::ALL).settings(), settings);
}

#[test]
fn settings_bear_missing_unknown_and_excessive_fields() {
    let (saves, store) = new_saves();
    let body = r#"{"volume_percent":200,"ui_scale":"vast","music":true}"#;
    store
        .write("settings.clew", &enveloped("settings", body))
        .unwrap();
    let expected = Settings {
        volume_percent: 100,
        ..Settings::default()
    };
    assert_eq!((saves.settings(), saves.take_notices()), (expected, vec![]));
}
