//! A player's folder as each release wrote it. Every later release must open all of it.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use clew::{
    formats::{OpenOptions, open},
    generate::{Algorithm, Difficulty},
    modes::{
        self,
        descent::Runs,
        endless::Journeys,
        maze::{Board, Boards},
    },
    options::Options,
    rules::OpenedMap,
    session::{
        GameSpec, RULES,
        replay::Playback,
        storage::{FileStore, SaveStore, Settings, Store, UiScale},
    },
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
        language: None,
        music_percent: None,
        sound_guide: None,
        walking_letters: Default::default(),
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
        Playthrough::new(
            GameSpec::read(
                modes::ALL,
                Options::default().with(RULES, Some(1)),
                Some(map),
            )
            .unwrap(),
        )
        .walked(2),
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
    let (saves, store) = new_saves();
    saves.save_settings(&changed_settings());
    for game in finished_games() {
        game.record_in(&saves);
    }
    for game in unfinished_games() {
        game.saved_in(&saves);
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
        let saves = SaveStore::new(FileStore::new(copy.path()), modes::ALL);
        assert_eq!(saves.settings(), changed_settings());

        let games = saves.games_in_progress();
        assert_eq!(games.len(), 5);
        for (save, played) in games.iter().rev().zip(unfinished_games()) {
            assert_eq!(save.spec(), played.spec());
            assert!(Playback::play(save).is_ok());
        }

        let finished = saves.recent_replays();
        assert_eq!(
            finished
                .iter()
                .flat_map(|(entry, _)| saves.replay(entry))
                .count(),
            4
        );
        assert!(saves.ghost(finished_games()[0].spec()).is_some());

        let records = saves.records();
        let (
            Board {
                algorithm,
                difficulty,
                keys,
                ..
            },
            bests,
        ) = records.get::<Boards>(false).0[0];
        assert_eq!(
            (algorithm, difficulty, keys, bests.fastest.stars),
            (Algorithm::Prim, Some(Difficulty::Easy), 2, 3)
        );
        assert!(saves.daily_bests("2027-01-01", true).is_some());
        assert_eq!(records.get::<Runs>(false).0[0].seed, "1");
        assert_eq!(records.get::<Journeys>(false).0[0].beacons, 3);

        // Playing on replaces each old save, and makes no second one.
        for replay in games {
            Playthrough::resuming(replay).walked(1).saved_in(&saves);
        }
        assert_eq!(saves.listings().len(), 5);
        assert_eq!(saves.take_notices(), []);
    }
}
