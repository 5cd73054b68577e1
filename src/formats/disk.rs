//! Reading map files within limits, and writing files whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::{
    MAX_FILE_BYTES,
    open::{START_BYTES, check_start},
};

const BUFFER_BYTES: usize = 64 * 1024;

/// Reads as much of `source` as [`open`](super::open) needs to accept or refuse it, so that a huge
/// file that is no map costs little, and an endless one ends.
pub fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let mut source = source.take(MAX_FILE_BYTES as u64 + 1);
    let mut bytes = Vec::new();
    source
        .by_ref()
        .take(START_BYTES as u64)
        .read_to_end(&mut bytes)?;
    if bytes.len() == START_BYTES && check_start(&bytes).is_ok() {
        source.read_to_end(&mut bytes)?;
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
}

impl Draft {
    /// Holds what `content` writes, ready to become the file at `path`.
    pub fn new(
        path: &Path,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Self> {
        // Resolving a link replaces the file that it points to, not the link.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        // A rename would also replace a read-only file, so ask for the right to write first.
        let permissions = match File::options().append(true).open(&path) {
            Ok(old) => Some(old.metadata()?.permissions()),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };

        // Created as any file is, because a temporary file would be private to its owner.
        let folder = path.parent().unwrap_or(&path);
        let file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        if let Some(permissions) = permissions {
            file.as_file().set_permissions(permissions)?;
        }
        buffered(file.as_file(), content)?;
        Ok(Self { file, path })
    }

    /// Puts the file in its place, in one step.
    pub fn commit(self) -> io::Result<()> {
        self.file.persist(&self.path)?;
        Ok(())
    }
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
