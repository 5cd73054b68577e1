//! Reading the file that a command names.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::Failure;
use crate::formats::{self, OpenOptions, Opened, disk};

/// Gives `reader` the file at `path`, or standard input for `-`.
pub(super) fn read<T>(
    path: &Path,
    reader: impl FnOnce(Box<dyn Read>) -> io::Result<T>,
) -> Result<T, Failure> {
    let content = if path == "-" {
        reader(Box::new(io::stdin()))
    } else {
        File::open(path).and_then(|file| reader(Box::new(file)))
    };
    content.map_err(|cause| Failure::Read {
        name: name(path),
        cause,
    })
}

/// The map in the file at `path`.
pub(super) fn open(path: &Path, options: &OpenOptions) -> Result<Opened, Failure> {
    formats::open(&read(path, disk::read)?, options).map_err(|cause| Failure::Malformed {
        name: name(path),
        cause,
    })
}

/// What to call `path` in a message.
pub(super) fn name(path: &Path) -> String {
    if path == "-" {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}
