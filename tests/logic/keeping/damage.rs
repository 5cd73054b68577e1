//! Truncated, garbled and newer files, and stores that will not take any.

use clew::{
    modes::{
        self,
        descent::{Runs, WAIT},
    },
    session::{
        envelope::{EnvelopeError, MAX_BYTES},
        replay::{Playback, Replay},
        storage::{FileStore, SaveStore, Settings, Store},
    },
};

use super::playthrough::*;
use crate::cli::{assert_fails, clew};

/// Where 1.0 kept a maze.
const SLOT: &str = "save-maze.clew";

fn finished_text() -> String {
    Playthrough::at(KEYED_MAZE).finished(90).text()
}

#[test]
fn every_truncation_is_named_as_one() {
    let text = finished_text();
    for length in 0..text.trim_end().len() {
        assert_eq!(
            Replay::decode(modes::ALL, &text[..length]),
            Err(EnvelopeError::Truncated),
            "{length}"
        );
    }
}

#[test]
fn no_flipped_bit_passes_for_another_game() {
    let text = finished_text();
    let good = Replay::decode(modes::ALL, &text).unwrap();
    for bit in 0..text.len() * 8 {
        let mut bytes = text.clone().into_bytes();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let decoded = Replay::decode(modes::ALL, &String::from_utf8_lossy(&bytes));
        assert!(decoded.ok().is_none_or(|replay| replay == good), "{bit}");
    }
}

#[test]
fn windows_line_endings_do_no_harm() {
    let text = finished_text();
    assert_eq!(
        Replay::decode(modes::ALL, &text.replace('\n', "\r\n")).unwrap(),
        Replay::decode(modes::ALL, &text).unwrap()
    );
}

#[test]
fn clew_replay_exits_2_and_names_the_cause() {
    let text = finished_text();
    let forged = |from, to: &str| forged(&text, from, to);
    let actions = r#""actions":""#;
    let preceded = |by: &str| forged(actions, &format!("{actions}{by}"));
    for (input, cause) in [
        (String::new(), "truncated"),
        (text[..100].into(), "truncated"),
        ("#<>#\n".into(), "not a Clew replay"),
        (text.replace("prim", "prin"), "checksum"),
        (newer(&text), "newer Clew"),
        (text.clone() + &" ".repeat(MAX_BYTES), "too large"),
        (enveloped("replay", &"[".repeat(100_000)), "garbled"),
        (forged("21x13", "99999x99999"), "out of range"),
        (forged("&seed=18446744073709551615", ""), "one game exactly"),
        (forged("615", "614"), "inconsistent"),
        (forged(r#""steps":"#, r#""steps":1"#), "inconsistent"),
        (preceded("é"), "actions cannot be read"),
        (preceded("18446744073709551615N"), "actions cannot be read"),
        (preceded("999999N"), "outlast"),
        (preceded(&"N".repeat(1_100_000)), "too large"),
    ] {
        assert_fails(&clew("replay -", &input), 2, cause);
    }
    assert_fails(
        &clew("replay no-such.clew", ""),
        2,
        "cannot read no-such.clew",
    );
}

#[test]
fn a_damaged_save_is_kept_aside_and_the_last_good_one_is_used() {
    let (saves, store) = new_saves();
    let playthrough = Playthrough::at(KEYED_MAZE).walked(3).saved_in(&saves);
    let latest = playthrough
        .walked(2)
        .saved_in(&saves)
        .saved_in(&saves)
        .text();
    let name = saves.bookmark().unwrap().to_string();
    store.write(&name, &latest[..60]).unwrap();

    for _ in 0..2 {
        assert_eq!(saves.games_in_progress()[0].action_count(), 3);
    }
    assert_one_notice(&saves, "last good copy");
    assert_eq!(
        store.read(&format!("{name}.damaged")).unwrap().unwrap(),
        latest[..60]
    );
}

#[test]
fn when_every_entry_is_damaged_storage_starts_afresh() {
    let (saves, store) = new_saves();
    let playthrough = Playthrough::at("seed=1").walked(3).saved_in(&saves);
    Playthrough::at("seed=2").finished(10).record_in(&saves);
    for name in store.list().unwrap() {
        store.write(&name, "\0\0\0").unwrap();
    }
    assert!(saves.games_in_progress().is_empty() && saves.recent_replays().is_empty());
    assert_eq!(saves.records(), Default::default());
    assert!(
        saves
            .take_notices()
            .iter()
            .any(|notice| notice.to_string().contains("saved game had been damaged"))
    );
    playthrough.saved_in(&saves);
    assert_eq!(saves.games_in_progress().len(), 1);
}

#[test]
fn nothing_from_a_newer_version_is_overwritten_or_removed() {
    let (saves, store) = new_saves();
    let playthrough = Playthrough::at("seed=1").walked(3).saved_in(&saves);
    Playthrough::at("seed=2").finished(10).record_in(&saves);
    saves.save_settings(&Settings::default());
    let id = saves.bookmark().unwrap();
    let contents = || {
        let names = store.list().unwrap().into_iter();
        names
            .map(|name| (store.read(&name).unwrap().unwrap(), name))
            .collect::<Vec<_>>()
    };
    for (text, name) in contents() {
        store.write(&name, &newer(&text)).unwrap();
    }
    let before = contents();

    let playthrough = playthrough.walked(1).saved_in(&saves).saved_in(&saves);
    assert!(
        saves.take_notices()[0]
            .to_string()
            .contains("A newer Clew wrote your saved game")
    );
    saves.give_up(&playthrough.replay, &*playthrough.game);
    saves.reject(&id);
    playthrough.finished(10).record_in(&saves);
    saves.save_settings(&Settings::default());
    assert!(saves.games_in_progress().is_empty());
    assert_eq!(contents(), before);
}

#[test]
fn a_save_from_other_rules_is_set_aside_when_rejected() {
    let (saves, store) = new_saves();
    let playthrough = Playthrough::at(KEYED_MAZE).walked(3);
    store
        .write(
            SLOT,
            &forged(&playthrough.text(), r#""par":"#, r#""par":1"#),
        )
        .unwrap();
    assert!(Playback::play(&saves.saved(playthrough.spec()).unwrap()).is_err());
    saves.reject(&saves.furthest(playthrough.spec()).unwrap());
    assert_one_notice(&saves, "does not replay");
    assert_eq!(store.list().unwrap(), ["save-maze.clew.damaged"]);
}

#[test]
fn a_full_store_gives_one_notice_keeps_the_old_save_and_recovers() {
    let (saves, store) = new_saves();
    let mut playthrough = Playthrough::at(KEYED_MAZE).walked(3).saved_in(&saves);
    store.set_capacity(Some(10));
    for _ in 0..5 {
        playthrough = playthrough.walked(1).saved_in(&saves);
    }
    assert_one_notice(&saves, "full");
    let saved = |saves: &SaveStore| saves.games_in_progress()[0].action_count();
    assert_eq!(
        (
            saved(&SaveStore::new(store.clone(), modes::ALL)),
            saved(&saves)
        ),
        (3, 8)
    );

    let name = saves.bookmark().unwrap().to_string();
    store.set_capacity(Some(store.read(&name).unwrap().unwrap().len() * 7 / 4));
    saves.flush();
    assert_eq!(saved(&SaveStore::new(store, modes::ALL)), 8);
    assert_one_notice(&saves, "working again");
}

#[test]
fn results_that_a_full_store_refused_are_entered_once_it_has_room() {
    let (saves, store) = new_saves();
    let run = Playthrough::descent(1).walked(3).saved_in(&saves);
    let daily = Playthrough::daily("2027-01-01").walked(3).saved_in(&saves);
    store.set_capacity(Some(0));
    daily.finished(10).record_in(&saves);
    saves.give_up(&run.replay, &*run.game);
    let later_window = SaveStore::new(store.clone(), modes::ALL);
    assert_eq!(
        (later_window.listings().len(), saves.listings().len()),
        (2, 0)
    );

    store.set_capacity(None);
    saves.flush();
    let records = later_window.records();
    assert_eq!(
        later_window
            .daily_bests("2027-01-01", false)
            .unwrap()
            .finishes,
        1
    );
    assert_eq!(
        (
            records.get::<Runs>(false).0.len(),
            later_window.recent_replays().len()
        ),
        (1, 1)
    );
    assert_eq!(later_window.listings(), []);
}

#[test]
fn a_game_that_was_deleted_while_it_waited_stays_deleted() {
    let (saves, store) = new_saves();
    store.set_capacity(Some(0));
    let [kept, _] =
        ["seed=1", "seed=2"].map(|link| Playthrough::at(link).walked(3).saved_in(&saves));
    saves.delete(&saves.listings()[0].id);
    store.set_capacity(None);
    let specs: Vec<_> = saves
        .games_in_progress()
        .iter()
        .map(|game| game.spec().clone())
        .collect();
    assert_eq!(specs, [kept.spec().clone()]);
}

#[test]
fn a_folder_that_cannot_be_made_gives_one_notice_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let saves = SaveStore::new(FileStore::new(file.path().join("clew")), modes::ALL);
    let playthrough = Playthrough::at("seed=1").walked(3).saved_in(&saves);
    assert!(playthrough.finished(10).record_in(&saves).replay.is_some());
    assert_eq!(saves.settings(), Settings::default());
    assert_one_notice(&saves, "not being saved");
}

#[test]
fn a_game_too_long_to_read_back_keeps_its_last_save() {
    let (saves, _) = new_saves();
    let playthrough = Playthrough::at("seed=1").walked(3).saved_in(&saves);
    playthrough.after(vec![WAIT; 1_100_000], 0).saved_in(&saves);
    assert_one_notice(&saves, "too long");
    assert_eq!(saves.games_in_progress()[0].action_count(), 3);
}
