//! Real processes that share a folder. Each test starts itself again as its own child.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use clew::{
    modes,
    session::{
        replay::Playback,
        storage::{FileStore, SaveStore, Settings},
    },
};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::playthrough::*;

const CHILD: &str = "CLEW_TEST_CHILD";

fn saves_if_child() -> Option<SaveStore> {
    env::var_os(CHILD).map(|_| SaveStore::new(FileStore::for_user(), modes::ALL))
}

fn spawn_child(variable: &str, folder: &Path) -> Child {
    Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
        .env_remove("CLEW_DATA_DIR")
        .env(CHILD, "1")
        .env(variable, folder)
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Goes on from the save, and after each new one prints how many actions it holds.
fn save_until_killed(saves: &SaveStore) -> ! {
    let replay = saves.games_in_progress().remove(0);
    let mut playthrough = Playthrough::resuming(replay);
    loop {
        playthrough = playthrough.helped().saved_in(saves);
        eprintln!("{}", playthrough.replay.action_count());
    }
}

#[test]
fn a_hundred_kills_never_lose_the_save_or_leave_litter() {
    if let Some(saves) = saves_if_child() {
        save_until_killed(&saves);
    }
    let folder = tempfile::tempdir().unwrap();
    let saves = SaveStore::new(FileStore::new(folder.path()), modes::ALL);
    let playthrough = Playthrough::at(KEYED_MAZE).walked(9).saved_in(&saves);
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(5);
    for _ in 0..100 {
        let mut child = spawn_child("CLEW_DATA_DIR", folder.path());
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let mut counts = lines.map(|line| line.unwrap().parse::<usize>().unwrap());
        let first = counts.next().unwrap();
        thread::sleep(Duration::from_micros(chance.next_u64() % 5000));
        child.kill().unwrap();
        child.wait().unwrap();

        let promised = counts.last().unwrap_or(first);
        let saved = saves.saved(playthrough.spec()).unwrap();
        assert!((promised..=promised + 1).contains(&saved.action_count()));
        assert_eq!(Playback::play(&saved).unwrap().level().trail().steps(), 9);
        assert_eq!(saves.take_notices(), []);
        // The lock, and the save and the order with their backups.
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
    }
}

#[test]
fn two_processes_lose_no_records() {
    const GAMES: u32 = 60;
    if let Some(saves) = saves_if_child() {
        let playthrough = Playthrough::at("seed=1").finished(10);
        for _ in 0..GAMES {
            playthrough.record_in(&saves);
        }
        return assert_eq!(saves.take_notices(), []);
    }
    let folder = tempfile::tempdir().unwrap();
    for child in [(); 2].map(|()| spawn_child("CLEW_DATA_DIR", folder.path())) {
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    let saves = SaveStore::new(FileStore::new(folder.path()), modes::ALL);
    let bests = saves.usual_bests(false).unwrap();
    assert_eq!(bests.finishes, 2 * GAMES);
    assert_eq!(saves.recent_replays()[0].0.name, "replay-0120.clew");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux has XDG folders")]
fn the_data_folder_follows_xdg_data_home() {
    if let Some(saves) = saves_if_child() {
        return saves.save_settings(&Settings::default());
    }
    let folder = tempfile::tempdir().unwrap();
    spawn_child("XDG_DATA_HOME", folder.path()).wait().unwrap();
    assert!(folder.path().join("clew/settings.clew").is_file());
}
