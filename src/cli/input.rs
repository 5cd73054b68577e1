//! Opening the map file that a command names.

use std::{fs::File, io, path::Path};

use super::{Failure, Launch, remark};
use crate::{
    formats::{self, OpenOptions, Opened, disk},
    lab::LabSetup,
    launch::{LaunchError, Mode},
    map::Map,
    opened::OpenedMap,
    search::{Route, Search},
};

/// A map from a file, with a route through it.
pub(super) struct Solved {
    pub opened: Opened,
    pub route: Route,
    pub expanded: usize,
}

/// Reads the file at `path`, or standard input for `-`.
fn open(path: &Path, options: &OpenOptions) -> Result<Opened, Failure> {
    let name = name(path);
    let bytes = if path == "-" {
        disk::read(io::stdin())
    } else {
        File::open(path).and_then(disk::read)
    };
    match bytes {
        Ok(bytes) => {
            formats::open(&bytes, options).map_err(|cause| Failure::Malformed { name, cause })
        }
        Err(cause) => Err(Failure::Read { name, cause }),
    }
}

/// Reads a file and finds its shortest route.
pub(super) fn solve(path: &Path, options: &OpenOptions) -> Result<Solved, Failure> {
    let opened = open(path, options)?;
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
pub(super) fn launch(
    path: &Path,
    options: &OpenOptions,
    mode: Mode,
    fog: bool,
) -> Result<Launch, Failure> {
    let Opened {
        map,
        remark: how_read,
    } = open(path, options)?;
    let (from, to) = (map.entrance, map.exit);
    let map = OpenedMap::new(map, name(path.file_name().map_or(path, Path::new)));
    let launch = match mode {
        Mode::Lab if fog => return Err(LaunchError::FogInLab.into()),
        Mode::Lab => Launch::Lab(LabSetup::opened(map)),
        _ if map.par().is_none() => {
            return Err(Failure::NoRoute {
                from,
                to,
                remark: how_read,
            });
        }
        _ => Launch::Opened { map, fog },
    };
    how_read.iter().for_each(remark);
    Ok(launch)
}

fn name(path: &Path) -> String {
    if path == "-" {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}
