//! `clew solve`.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use serde::{Serialize, Serializer};

use super::{Failure, output::Output, remark};
use crate::{
    formats::text::{self, Drawing, ReadError},
    map::{Grid, Pos},
    search::{Census, Figures, Search},
};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The map, or - for standard input
    file: PathBuf,
    /// Start here, counting from 0,0 at the top left (default: the entrance <)
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    from: Option<Pos>,
    /// End here (default: the exit >)
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: Option<Pos>,
    /// Print width, height, steps, expanded, dead_ends, junctions, loops and path as one JSON object, in place of the map
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Report<'a> {
    width: u32,
    height: u32,
    steps: u32,
    expanded: usize,
    #[serde(flatten)]
    figures: Figures,
    #[serde(serialize_with = "as_pairs")]
    path: &'a [Pos],
}

fn as_pairs<S: Serializer>(path: &[Pos], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(path.iter().map(|pos| [pos.x, pos.y]))
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let format = args.output.format()?;
    let Drawing {
        grid,
        entrance,
        exit,
    } = load(&args.file)?;
    let from = check_end(
        &grid,
        "--from",
        args.from.or(entrance).ok_or(ReadError::NoEntrance),
    )?;
    let to = check_end(&grid, "--to", args.to.or(exit).ok_or(ReadError::NoExit))?;

    let mut search = Search::new(&grid, from, to);
    let route = search.finish(&grid).ok_or(Failure::NoRoute { from, to })?;
    let steps = route.steps();

    if args.json {
        let size = grid.size();
        let report = Report {
            width: size.width,
            height: size.height,
            steps,
            expanded: search.expanded(),
            figures: Census::of(&grid),
            path: route.tiles(),
        };
        return args.output.write(|out| {
            serde_json::to_writer(&mut *out, &report)?;
            writeln!(out)
        });
    }
    args.output
        .write(|out| format.write(out, &grid, route.tiles()))?;
    // Standard output holds only the map, so that it can be read again.
    remark(format_args!(
        "{steps} step{}",
        if steps == 1 { "" } else { "s" }
    ));
    Ok(())
}

fn check_end(grid: &Grid, flag: &'static str, end: Result<Pos, ReadError>) -> Result<Pos, Failure> {
    let pos = end.map_err(|missing| Failure::NoEnd { missing, flag })?;
    let size = grid.size();
    if !size.contains(pos) {
        Err(Failure::Outside { flag, pos, size })
    } else if !grid.get(pos).is_walkable() {
        Err(Failure::Solid { flag, pos })
    } else {
        Ok(pos)
    }
}

fn load(path: &Path) -> Result<Drawing, Failure> {
    let (name, bytes) = if path == "-" {
        ("standard input".to_owned(), read_up_to_limit(io::stdin()))
    } else {
        (
            path.display().to_string(),
            File::open(path).and_then(read_up_to_limit),
        )
    };
    match bytes {
        Err(cause) => Err(Failure::Read { name, cause }),
        Ok(bytes) if bytes.len() > text::MAX_BYTES => Err(Failure::TooLarge { name }),
        // Bytes that are not UTF-8 become a character that is no tile, so they get a line and column.
        Ok(bytes) => text::read_drawing(&String::from_utf8_lossy(&bytes))
            .map_err(|cause| Failure::Malformed { name, cause }),
    }
}

/// Stops one byte past the limit, so that an endless input ends too.
fn read_up_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(text::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
