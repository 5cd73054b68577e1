//! A store that is a folder, with a file for each entry.

use std::{
    env,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use directories::ProjectDirs;

use super::{Lock, Store};
use crate::session::envelope;

const LOCK: &str = ".lock";
/// Only the holder of the lock writes, so one name will do, and kills cannot pile drafts up.
const DRAFT: &str = ".draft";

/// A folder of files, made when it is first used.
#[derive(Clone, Debug)]
pub struct FileStore {
    folder: Option<PathBuf>,
}

impl FileStore {
    /// A store in `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: Some(folder.into()),
        }
    }

    /// The store in `CLEW_DATA_DIR`, or else in the platform's data folder. For a user who has no
    /// home folder, it refuses everything.
    pub fn for_user() -> Self {
        let chosen = env::var_os("CLEW_DATA_DIR").filter(|folder| !folder.is_empty());
        let usual = || Some(ProjectDirs::from("", "", "Clew")?.data_dir().to_owned());
        Self {
            folder: chosen.map(PathBuf::from).or_else(usual),
        }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.folder.as_ref().ok_or(ErrorKind::PermissionDenied)?;
        Ok(folder.join(name))
    }

    fn create(&self, name: &str) -> io::Result<File> {
        fs::create_dir_all(self.path("")?)?;
        File::create(self.path(name)?)
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

impl Store for FileStore {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        unless_missing(File::open(self.path(name)?).and_then(envelope::read_text))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let written = self.create(DRAFT).and_then(|mut draft| {
            draft.write_all(text.as_bytes())?;
            // Or a power cut could keep the rename and lose the bytes.
            draft.sync_data()?;
            fs::rename(self.path(DRAFT)?, self.path(name)?)
        });
        if written.is_err() {
            let _ = self.remove(DRAFT);
        }
        written
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path(name)?)).map(drop)
    }

    fn list(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for file in unless_missing(fs::read_dir(self.path("")?))?
            .into_iter()
            .flatten()
        {
            let name = file?.file_name().into_string().ok();
            names.extend(name.filter(|name| !name.starts_with('.')));
        }
        Ok(names)
    }

    /// A folder that cannot be locked may still be read, and a write will say what is wrong.
    fn lock(&self) -> Option<Lock> {
        let file = self.create(LOCK).ok()?;
        file.lock().ok()?;
        // A draft that is there now was left by a process that died.
        let _ = self.remove(DRAFT);
        Some(Box::new(file))
    }
}
