//! Opening the map file that a command names.

use std::{fs::File, io, path::Path, sync::Arc};

use super::{Failure, Launch, remark};
use crate::{
    formats::{self, OpenOptions, Opened, disk},
    map::Map,
    search::{Route, Search},
};

/// A map from a file, with a route through it.
pub(super) struct Solved {
    pub opened: Opened,
    pub route: Route,
    pub expanded: usize,
}

/// Reads the file at `path`, or standard input for `-`, and finds its shortest route.
pub(super) fn solve(path: &Path, options: &OpenOptions) -> Result<Solved, Failure> {
    let name = name(path);
    let bytes = if path == "-" {
        disk::read(io::stdin())
    } else {
        File::open(path).and_then(disk::read)
    };
    let opened = match bytes {
        Ok(bytes) => {
            formats::open(&bytes, options).map_err(|cause| Failure::Malformed { name, cause })?
        }
        Err(cause) => return Err(Failure::Read { name, cause }),
    };
    let Map {
        grid,
        entrance,
        exit,
    } = &opened.map;
    let mut search = Search::new(grid, *entrance, *exit);
    let route = search.finish(grid).ok_or_else(|| Failure::NoRoute {
        from: *entrance,
        to: *exit,
        remark: opened.remark.clone(),
    })?;
    let expanded = search.expanded();
    Ok(Solved {
        opened,
        route,
        expanded,
    })
}

/// The game that `clew play FILE` starts.
pub(super) fn launch(path: &Path, options: &OpenOptions, fog: bool) -> Result<Launch, Failure> {
    let opened = solve(path, options)?.opened;
    opened.remark.iter().for_each(remark);
    Ok(Launch::Opened {
        map: Arc::new(opened.map),
        name: name(path.file_name().map_or(path, Path::new)),
        fog,
    })
}

fn name(path: &Path) -> String {
    if path == "-" {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}
