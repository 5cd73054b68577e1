//! `clew play`.

use std::path::{Path, PathBuf};

use super::{Failure, input, remark};
use crate::{
    daily::Date,
    formats::{OpenOptions, Opened},
    generate::MapRequest,
    lab::{LabSetup, SearchRequest},
    launch::{Launch, LaunchError, Mode},
    opened::OpenedMap,
};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A map file to play, or - for standard input (default: a generated map)
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: OpenOptions,
    /// What to play
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    mode: Mode,
    /// Show only what is in line of sight (descent and endless always do)
    #[arg(long)]
    fog: bool,
    /// The day of the daily maze (default: today, in UTC)
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    #[command(flatten)]
    map: MapRequest,
    #[command(flatten)]
    searches: SearchRequest,
}

/// The game that `args` ask for.
pub(super) fn launch(args: &Args) -> Result<Launch, Failure> {
    let launch = match &args.file {
        Some(path) => launch_file(path, args)?,
        None => Launch::new(args.mode, &args.map, args.fog)?,
    };
    Ok(launch.with_date(args.date)?.with_searches(args.searches)?)
}

fn launch_file(path: &Path, args: &Args) -> Result<Launch, Failure> {
    if !matches!(args.mode, Mode::Maze | Mode::Lab) || args.map != MapRequest::default() {
        return Err(Failure::FileOptions);
    }
    let Opened {
        map,
        remark: how_read,
    } = input::open(path, &args.reading)?;
    let name = input::name(path.file_name().map_or(path, Path::new));
    let map = OpenedMap::new(map, name);
    let launch = match args.mode {
        Mode::Lab if args.fog => return Err(LaunchError::FogInLab.into()),
        Mode::Lab => Launch::Lab(LabSetup::opened(map)),
        _ if map.par().is_none() => return Err(Failure::no_route(map.map(), how_read.as_deref())),
        _ => Launch::Opened { map, fog: args.fog },
    };
    how_read.iter().for_each(remark);
    Ok(launch)
}
