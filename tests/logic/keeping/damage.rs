//! Truncated, garbled and newer files, and stores that will not take any.

use clew::{
    replay::Replay,
    rules::Action,
    seal::{MAX_BYTES, SealError},
    storage::{FileStore, Library, Settings, Store},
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
            Replay::decode(&text[..length]),
            Err(SealError::Truncated),
            "{length}"
        );
    }
}

#[test]
fn no_flipped_bit_passes_for_another_game() {
    let text = finished_text();
    let good = Replay::decode(&text).unwrap();
    for bit in 0..text.len() * 8 {
        let mut bytes = text.clone().into_bytes();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let decoded = Replay::decode(&String::from_utf8_lossy(&bytes));
        assert!(decoded.ok().is_none_or(|replay| replay == good), "{bit}");
    }
}

#[test]
fn windows_line_endings_do_no_harm() {
    let text = finished_text();
    assert_eq!(
        Replay::decode(&text.replace('\n', "\r\n")).unwrap(),
        Replay::decode(&text).unwrap()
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
        (sealed("replay", &"[".repeat(100_000)), "garbled"),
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
    let (library, store) = new_library();
    let playthrough = Playthrough::at(KEYED_MAZE).walked(3).saved_in(&library);
    let latest = playthrough
        .walked(2)
        .saved_in(&library)
        .saved_in(&library)
        .text();
    let name = library.bookmark().unwrap().to_string();
    store.write(&name, &latest[..60]).unwrap();

    for _ in 0..2 {
        assert_eq!(library.games_in_progress()[0].action_count(), 3);
    }
    assert_one_notice(&library, "last good copy");
    assert_eq!(
        store.read(&format!("{name}.damaged")).unwrap().unwrap(),
        latest[..60]
    );
}

#[test]
fn when_every_entry_is_damaged_the_library_starts_afresh() {
    let (library, store) = new_library();
    let playthrough = Playthrough::at("seed=1").walked(3).saved_in(&library);
    Playthrough::at("seed=2").finished(10).record_in(&library);
    for name in store.list().unwrap() {
        store.write(&name, "\0\0\0").unwrap();
    }
    assert!(library.games_in_progress().is_empty() && library.recent_replays().is_empty());
    assert_eq!(library.records(), Default::default());
    assert!(
        library
            .take_notices()
            .iter()
            .any(|notice| notice.contains("saved game had been damaged"))
    );
    playthrough.saved_in(&library);
    assert_eq!(library.games_in_progress().len(), 1);
}

#[test]
fn nothing_from_a_newer_version_is_overwritten_or_removed() {
    let (library, store) = new_library();
    let playthrough = Playthrough::at("seed=1").walked(3).saved_in(&library);
    Playthrough::at("seed=2").finished(10).record_in(&library);
    library.save_settings(&Settings::default());
    let id = library.bookmark().unwrap();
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

    let playthrough = playthrough.walked(1).saved_in(&library).saved_in(&library);
    assert!(library.take_notices()[0].contains("A newer Clew wrote your saved game"));
    library.give_up(&playthrough.replay, &playthrough.game);
    library.reject(&id);
    playthrough.finished(10).record_in(&library);
    library.save_settings(&Settings::default());
    assert!(library.games_in_progress().is_empty());
    assert_eq!(contents(), before);
}

#[test]
fn a_save_from_other_rules_is_set_aside_when_rejected() {
    let (library, store) = new_library();
    let playthrough = Playthrough::at(KEYED_MAZE).walked(3);
    store
        .write(
            SLOT,
            &forged(&playthrough.text(), r#""par":"#, r#""par":1"#),
        )
        .unwrap();
    assert!(library.saved(playthrough.launch()).unwrap().play().is_err());
    library.reject(&library.furthest(playthrough.launch()).unwrap());
    assert_one_notice(&library, "does not replay");
    assert_eq!(store.list().unwrap(), ["save-maze.clew.damaged"]);
}

#[test]
fn a_full_store_gives_one_notice_keeps_the_old_save_and_recovers() {
    let (library, store) = new_library();
    let mut playthrough = Playthrough::at(KEYED_MAZE).walked(3).saved_in(&library);
    store.set_capacity(Some(10));
    for _ in 0..5 {
        playthrough = playthrough.walked(1).saved_in(&library);
    }
    assert_one_notice(&library, "full");
    let saved = |library: &Library| library.games_in_progress()[0].action_count();
    assert_eq!(
        (saved(&Library::new(store.clone())), saved(&library)),
        (3, 8)
    );

    let name = library.bookmark().unwrap().to_string();
    store.set_capacity(Some(store.read(&name).unwrap().unwrap().len() * 7 / 4));
    library.flush();
    assert_eq!(saved(&Library::new(store)), 8);
    assert_one_notice(&library, "working again");
}

#[test]
fn results_that_a_full_store_refused_are_entered_once_it_has_room() {
    let (library, store) = new_library();
    let run = Playthrough::descent(1).walked(3).saved_in(&library);
    let daily = Playthrough::daily("2027-01-01")
        .walked(3)
        .saved_in(&library);
    store.set_capacity(Some(0));
    daily.finished(10).record_in(&library);
    library.give_up(&run.replay, &run.game);
    let later_visit = Library::new(store.clone());
    assert_eq!(
        (later_visit.listings().len(), library.listings().len()),
        (2, 0)
    );

    store.set_capacity(None);
    library.flush();
    let records = later_visit.records();
    assert_eq!(
        records.daily(date("2027-01-01"), false).unwrap().finishes,
        1
    );
    assert_eq!(
        (
            records.descents(false).len(),
            later_visit.recent_replays().len()
        ),
        (1, 1)
    );
    assert_eq!(later_visit.listings(), []);
}

#[test]
fn a_game_that_was_deleted_while_it_waited_stays_deleted() {
    let (library, store) = new_library();
    store.set_capacity(Some(0));
    let [kept, _] =
        ["seed=1", "seed=2"].map(|link| Playthrough::at(link).walked(3).saved_in(&library));
    library.delete(&library.listings()[0].id);
    store.set_capacity(None);
    let launches: Vec<_> = library
        .games_in_progress()
        .iter()
        .map(|game| game.launch().clone())
        .collect();
    assert_eq!(launches, [kept.launch().clone()]);
}

#[test]
fn a_folder_that_cannot_be_made_gives_one_notice_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let library = Library::new(FileStore::new(file.path().join("clew")));
    let playthrough = Playthrough::at("seed=1").walked(3).saved_in(&library);
    assert!(
        playthrough
            .finished(10)
            .record_in(&library)
            .replay
            .is_some()
    );
    assert_eq!(library.settings(), Settings::default());
    assert_one_notice(&library, "not being saved");
}

#[test]
fn a_game_too_long_to_read_back_keeps_its_last_save() {
    let (library, _) = new_library();
    let playthrough = Playthrough::at("seed=1").walked(3).saved_in(&library);
    playthrough
        .after(vec![Action::Wait; 1_100_000], 0)
        .saved_in(&library);
    assert_one_notice(&library, "too long");
    assert_eq!(library.games_in_progress()[0].action_count(), 3);
}
