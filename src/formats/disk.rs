//! Reading map files within limits, and writing files whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::NamedTempFile;

use super::limits::{self, MAX_FILE_BYTES, START_BYTES};

const BUFFER_BYTES: usize = 64 * 1024;
/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// The drafts that exist, so that a process that is interrupted can remove them.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every [`Draft`] and ends the process, before another can be begun or committed.
pub(crate) fn discard_drafts_and_exit(status: i32) -> ! {
    let drafts = drafts();
    for path in drafts.iter() {
        // There is nobody left to tell.
        let _ = fs::remove_file(path);
    }
    std::process::exit(status)
}

/// Reads as much of `source` as [`open`](super::open()) needs to accept or refuse it, so that a huge
/// file that is no map costs little, and an endless one ends.
pub fn read(mut source: impl Read) -> io::Result<Vec<u8>> {
    let (mut bytes, mut wanted) = (Vec::new(), START_BYTES);
    // Checking each time that the length has doubled keeps the checks linear.
    while (&mut source).take(wanted as u64).read_to_end(&mut bytes)? == wanted
        && limits::check(&bytes).is_ok()
    {
        wanted = bytes.len().min(MAX_FILE_BYTES + 1 - bytes.len());
    }
    Ok(bytes)
}

/// Writes named files, as [`export`](super::export) gives them, into `folder`. None replaces an old
/// one until all have been written.
pub fn write_files(folder: &Path, files: &[(String, Vec<u8>)]) -> io::Result<()> {
    let draft = |(name, bytes): &(String, Vec<u8>)| {
        Draft::new(&folder.join(name), |out| out.write_all(bytes))
    };
    let drafts: Vec<Draft> = files.iter().map(draft).collect::<io::Result<_>>()?;
    drafts.into_iter().try_for_each(Draft::commit)
}

/// A file that is written beside the one it is to replace. Dropping it leaves no trace.
#[derive(Debug)]
pub struct Draft {
    file: NamedTempFile,
    path: PathBuf,
    _listed: Listed,
}

/// A path's place in [`DRAFTS`].
#[derive(Debug)]
struct Listed(PathBuf);

impl Drop for Listed {
    fn drop(&mut self) {
        drafts().retain(|path| *path != self.0);
    }
}

impl Draft {
    /// Holds what `content` writes, ready to become the file at `path`.
    pub fn new(
        path: &Path,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Self> {
        let path = follow_links(path)?;
        // A rename would also replace a read-only file, so ask for the right to write first.
        let permissions = match File::options().append(true).open(&path) {
            Ok(old) => Some(old.metadata()?.permissions()),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };

        // Created as any file is, because a temporary file would be private to its owner.
        let folder = path.parent().unwrap_or(&path);
        let mut drafts = drafts();
        let file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        drafts.push(file.path().into());
        drop(drafts);
        let draft = Self {
            _listed: Listed(file.path().into()),
            file,
            path,
        };
        if let Some(permissions) = permissions {
            draft.file.as_file().set_permissions(permissions)?;
        }
        buffered(draft.file.as_file(), content)?;
        Ok(draft)
    }

    /// Puts the file in its place, in one step.
    pub fn commit(self) -> io::Result<()> {
        let _uninterrupted = drafts();
        self.file.persist(&self.path)?;
        Ok(())
    }
}

/// The file that `path` leads to, which need not exist yet. Replacing that leaves a link a link.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Sends what `content` writes to `sink` in large pieces.
pub(crate) fn buffered(
    sink: impl Write,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, sink);
    content(&mut out)?;
    out.flush()
}
