//! A player's folder as each release wrote it. Every later release must open all of it.

mod first;
mod second;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use clew::{
    modes,
    session::storage::{FileStore, SaveStore, Store},
};
use tempfile::TempDir;

use super::playthrough::new_saves;
use crate::cli::clew;

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/logic/released");
/// What `clew replay` said of each game when the folder was written.
const REPORTS: &str = "reports.txt";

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
    second::fill(&saves);
    fs::create_dir_all(&folder)?;
    for name in store.list().unwrap() {
        if name.ends_with(".clew") {
            fs::write(folder.join(&name), store.read(&name).unwrap().unwrap())?;
        }
    }
    fs::write(folder.join(REPORTS), reports(&folder))
}

/// Opens a copy of a release's folder, which lasts as long as the `TempDir`.
fn opened(release: &str) -> (SaveStore, TempDir) {
    let copy = tempfile::tempdir().unwrap();
    for path in paths_in(&Path::new(RELEASES).join(release)) {
        fs::copy(&path, copy.path().join(path.file_name().unwrap())).unwrap();
    }
    (
        SaveStore::new(FileStore::new(copy.path()), modes::ALL),
        copy,
    )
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
