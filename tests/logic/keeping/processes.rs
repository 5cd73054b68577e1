//! Real processes that share a folder. Each test starts itself again as its own child.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use clew::storage::{FileStore, Library, Settings};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::playthrough::*;

const CHILD: &str = "CLEW_TEST_CHILD";

fn library_if_child() -> Option<Library> {
    env::var_os(CHILD).map(|_| Library::new(FileStore::for_user()))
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
fn save_until_killed(library: &Library) -> ! {
    let replay = library.games_in_progress().remove(0);
    let game = replay.play().unwrap();
    let mut playthrough = Playthrough { replay, game };
    loop {
        playthrough = playthrough.helped().saved_in(library);
        eprintln!("{}", playthrough.replay.action_count());
    }
}

#[test]
fn a_hundred_kills_never_lose_the_save_or_leave_litter() {
    if let Some(library) = library_if_child() {
        save_until_killed(&library);
    }
    let folder = tempfile::tempdir().unwrap();
    let library = Library::new(FileStore::new(folder.path()));
    let playthrough = Playthrough::at(KEYED_MAZE).walked(9).saved_in(&library);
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
        let saved = library.saved(playthrough.launch()).unwrap();
        assert!((promised..=promised + 1).contains(&saved.action_count()));
        assert_eq!(saved.play().unwrap().level().trail().steps(), 9);
        assert_eq!(library.take_notices(), [""; 0]);
        // The lock, and the save and the order with their backups.
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
    }
}

#[test]
fn two_processes_lose_no_records() {
    const GAMES: u32 = 60;
    if let Some(library) = library_if_child() {
        let playthrough = Playthrough::at("seed=1").finished(10);
        for _ in 0..GAMES {
            playthrough.record_in(&library);
        }
        return assert_eq!(library.take_notices(), [""; 0]);
    }
    let folder = tempfile::tempdir().unwrap();
    for child in [(); 2].map(|()| spawn_child("CLEW_DATA_DIR", folder.path())) {
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    let library = Library::new(FileStore::new(folder.path()));
    let bests = library.records().maze(usual_board(), false).unwrap();
    assert_eq!(bests.finishes, 2 * GAMES);
    assert_eq!(library.recent_replays()[0].name, "replay-0120.clew");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux has XDG folders")]
fn the_data_folder_follows_xdg_data_home() {
    if let Some(library) = library_if_child() {
        return library.save_settings(&Settings::default());
    }
    let folder = tempfile::tempdir().unwrap();
    spawn_child("XDG_DATA_HOME", folder.path()).wait().unwrap();
    assert!(folder.path().join("clew/settings.clew").is_file());
}
