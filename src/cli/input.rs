//! Reading the file that a command names.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::{Failure, progress};
use crate::{
    formats::{self, AnyMaze, OpenOptions, Opened, disk},
    puzzle::{self, Level},
    shape::Maze,
};

/// What a file holds.
pub(super) enum Content {
    Maze(Opened),
    Shaped(Maze),
    Puzzle(Level),
}

impl From<AnyMaze> for Content {
    fn from(maze: AnyMaze) -> Self {
        match maze {
            AnyMaze::Tiles(opened) => Self::Maze(opened),
            AnyMaze::Cells(maze) => Self::Shaped(maze),
        }
    }
}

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

/// The map or the puzzle in the file at `path`.
pub(super) fn open_any(path: &Path, options: &OpenOptions) -> Result<Content, Failure> {
    let (bytes, name) = (read(path, disk::read)?, name(path));
    if !puzzle::is_puzzle_file(&bytes) {
        let maze =
            progress::busy("Reading", || formats::open_any(&bytes, options)).map(Content::from);
        maze.map_err(
            |cause| match !options.costs && reads_as_costs(&bytes, options) {
                true => Failure::UnreadCosts { name, cause },
                false => Failure::Malformed { name, cause },
            },
        )
    } else if *options == OpenOptions::default() {
        let level = formats::decode_text(&bytes).parse().map(Content::Puzzle);
        level.map_err(|cause| Failure::MalformedPuzzle { name, cause })
    } else {
        Err(Failure::PuzzleReadingOptions)
    }
}

/// Whether `--costs` is all that a file lacks, and it has a number that no maze with a route drawn on it has.
fn reads_as_costs(bytes: &[u8], options: &OpenOptions) -> bool {
    let options = OpenOptions {
        costs: true,
        ..options.clone()
    };
    formats::open(bytes, &options).is_ok_and(|Opened { map, .. }| {
        map.grid
            .size()
            .positions()
            .any(|pos| map.grid.get(pos).cost() > 2)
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
