//! Where a command's result goes, and in what format.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

use super::Failure;
use crate::{
    formats::text,
    map::{Grid, Pos},
};

/// Text under one of these names would only be a broken picture.
const PICTURE_EXTENSIONS: [&str; 5] = ["png", "svg", "jpg", "jpeg", "gif"];
const BUFFER_BYTES: usize = 64 * 1024;

#[derive(Debug, clap::Args)]
pub(super) struct Output {
    /// The format of the map (default: text)
    #[arg(long, value_name = "NAME")]
    format: Option<Format>,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum Format {
    /// One character a tile
    Text,
}

impl Format {
    pub fn write(self, out: &mut dyn Write, grid: &Grid, route: &[Pos]) -> io::Result<()> {
        match self {
            Self::Text => text::write(out, grid, route),
        }
    }
}

impl Output {
    /// The format asked for, or else the one that the file's extension implies.
    pub fn format(&self) -> Result<Format, Failure> {
        let extension = self
            .output
            .as_deref()
            .and_then(Path::extension)
            .unwrap_or_default();
        let extension = extension.to_string_lossy().to_lowercase();
        match self.format {
            Some(format) => Ok(format),
            None if PICTURE_EXTENSIONS.contains(&&*extension) => Err(Failure::Picture(extension)),
            None => Ok(Format::Text),
        }
    }

    /// Sends what `content` writes to the file or to standard output.
    pub fn write(
        &self,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let path = self
            .output
            .as_deref()
            .filter(|&path| path != "-" && path != "/dev/stdout");
        let result = match path {
            None => buffered(io::stdout().lock(), content),
            Some(path) if is_stream(path) => File::options()
                .append(true)
                .open(path)
                .and_then(|stream| buffered(stream, content)),
            Some(path) => replace(path, content),
        };
        finish(result, path)
    }
}

/// Names what could not be written. A reader that stops early, as `head` does, is no failure.
pub(super) fn finish(result: io::Result<()>, path: Option<&Path>) -> Result<(), Failure> {
    match result {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            let name = path.map_or("standard output".to_owned(), |path| {
                path.display().to_string()
            });
            Err(Failure::Write { name, cause })
        }
        _ => Ok(()),
    }
}

fn buffered(
    sink: impl Write,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, sink);
    content(&mut out)?;
    out.flush()
}

/// Whether `path` is a device, a pipe or an open descriptor, which a rename would destroy or miss.
fn is_stream(path: &Path) -> bool {
    path == "/dev/stderr"
        || path.starts_with("/dev/fd")
        || fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Writes beside `path` and renames, so that a failed write leaves the old file whole.
fn replace(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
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
    let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    buffered(draft.as_file(), content)?;
    draft.persist(&path)?;
    Ok(())
}
