//! A player's folder as each release wrote it. Every later release must open all of it.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use clew::{
    formats::{OpenOptions, open},
    generate::{Algorithm, Difficulty},
    launch::Launch,
    opened::OpenedMap,
    storage::{Board, FileStore, Library, Settings, Store, UiScale},
};

use super::playthrough::*;
use crate::{bots::Temper, cli::clew, endless::ended_journey};

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/logic/released");
/// What `clew replay` said of each game when the folder was written.
const REPORTS: &str = "reports.txt";

fn changed_settings() -> Settings {
    Settings {
        volume_percent: 30,
        ui_scale: UiScale::Large,
        reduced_motion: true,
        high_contrast: true,
        full_screen: true,
        bindings: BTreeMap::from([("thread".into(), "T".into())]),
    }
}

fn finished_games() -> [Playthrough; 4] {
    let size = Difficulty::Easy.size(Algorithm::Prim);
    let maze = format!("algorithm=prim&size={size}&seed=7&keys=2&fog=true");
    let daily = Playthrough::daily("2027-01-01").walked(20).helped();
    [
        Playthrough::at(&maze).finished(140),
        daily.finished(0),
        Playthrough::by_bot(Temper::Reckless, 1, |_| false),
        ended_journey(1, 3),
    ]
}

fn unfinished_games() -> [Playthrough; 5] {
    let drawn = open(
        b"#######\n#<.#.>#\n#.....#\n#######\n",
        &OpenOptions::default(),
    );
    let map = OpenedMap::new(drawn.unwrap().map, "Ariadne’s yard");
    [
        Playthrough::at(KEYED_MAZE).walked(9),
        Playthrough::daily("2027-01-02").walked(5),
        Playthrough::new(Launch::Opened { map, fog: false }).walked(2),
        Playthrough::by_bot(Temper::Careful, u64::MAX, |run| run.depth() == 2).walked(3),
        Playthrough::at("mode=endless&seed=5")
            .finished(90)
            .walked(7),
    ]
}

/// Writes this release's folder, unless it has one.
pub fn add_this_release() -> io::Result<()> {
    let release = concat!(
        env!("CARGO_PKG_VERSION_MAJOR"),
        ".",
        env!("CARGO_PKG_VERSION_MINOR")
    );
    let folder = Path::new(RELEASES).join(release);
    if folder.exists() {
        return Ok(());
    }
    let (library, store) = new_library();
    library.save_settings(&changed_settings());
    for game in finished_games() {
        game.record_in(&library);
    }
    for game in unfinished_games() {
        game.saved_in(&library);
    }
    fs::create_dir_all(&folder)?;
    for name in store.list().unwrap() {
        if name.ends_with(".clew") {
            fs::write(folder.join(&name), store.read(&name).unwrap().unwrap())?;
        }
    }
    fs::write(folder.join(REPORTS), reports(&folder))
}

fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty(), "{folder:?}");
    paths
}

/// Plays back each save and replay in `folder`.
fn reports(folder: &Path) -> String {
    let mut reports = String::new();
    for path in paths_in(folder) {
        let name = path.file_name().unwrap().to_str().unwrap();
        if name.starts_with("save-") || name.starts_with("replay-") {
            let ran = clew("replay -", &fs::read_to_string(&path).unwrap());
            reports += &format!("{name}: {}{}", ran.out, ran.err);
        }
    }
    reports
}

#[test]
fn every_released_save_and_replay_plays_as_it_did() {
    for folder in paths_in(Path::new(RELEASES)) {
        let released = fs::read_to_string(folder.join(REPORTS)).unwrap();
        assert_eq!(reports(&folder), released);
    }
}

#[test]
fn every_released_folder_opens_whole() {
    for folder in paths_in(Path::new(RELEASES)) {
        let copy = tempfile::tempdir().unwrap();
        for path in paths_in(&folder) {
            fs::copy(&path, copy.path().join(path.file_name().unwrap())).unwrap();
        }
        let library = Library::new(FileStore::new(copy.path()));
        assert_eq!(library.settings(), changed_settings());

        let saves = library.games_in_progress();
        assert_eq!(saves.len(), 5);
        for (save, played) in saves.iter().rev().zip(unfinished_games()) {
            assert_eq!(save.launch(), played.launch());
            assert!(save.play().is_ok());
        }

        let shelf = library.recent_replays();
        assert_eq!(
            shelf.iter().flat_map(|entry| library.replay(entry)).count(),
            4
        );
        assert!(library.ghost(finished_games()[0].launch()).is_some());

        let records = library.records();
        let (
            Board {
                algorithm,
                difficulty,
                keys,
                ..
            },
            bests,
        ) = records.mazes(false)[0];
        assert_eq!(
            (algorithm, difficulty, keys, bests.fastest.stars),
            (Algorithm::Prim, Some(Difficulty::Easy), 2, 3)
        );
        assert!(records.daily(date("2027-01-01"), true).is_some());
        assert_eq!(records.descents(false)[0].seed, "1");
        assert_eq!(records.journeys(false)[0].beacons, 3);

        // Playing on replaces each old save, and makes no second one.
        for replay in saves {
            let game = replay.play().unwrap();
            Playthrough { replay, game }.walked(1).saved_in(&library);
        }
        assert_eq!(library.listings().len(), 5);
        assert_eq!(library.take_notices(), [""; 0]);
    }
}
