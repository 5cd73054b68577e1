//! `clew convert`.

use std::path::PathBuf;

use super::{
    Failure,
    input::{self, Content},
    output::{Output, remark},
    shaped,
};
use crate::{
    formats::{AnyExport, AnyFormat, Format, OpenOptions, Opened, Subject},
    map::{Map, Tile},
    search::cheapest_route,
};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The map, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    reading: OpenOptions,
    /// Draw the shortest route, or on terrain the cheapest
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let format = args.output.format()?;
    let Opened {
        map,
        remark: how_read,
    } = match input::open_any(&args.file, &args.reading)? {
        Content::Maze(opened) => opened,
        Content::Shaped(maze) => {
            return shaped::convert(&maze, &args.file, args.solution, &args.output);
        }
        Content::Puzzle(_) => return Err(Failure::NotAMaze(input::name(&args.file))),
    };
    let solve = || {
        cheapest_route(&map.grid, map.entrance, map.exit)
            .map(|found| found.route)
            .ok_or_else(|| Failure::no_route(&map, how_read.as_ref()))
    };
    let route = args.solution.then(solve).transpose()?;
    let export = AnyExport {
        format,
        subject: Subject::Tiles(&map, route.as_ref()),
        seed: None,
        stem: &args.output.stem(),
        sheet: &args.output.sheet.setup(),
    };
    args.output
        .check_keeps(&args.file, Some((&export, &args.reading)))?;
    args.output.export(&export)?;
    how_read.iter().for_each(remark);
    left_out(format, &map).iter().for_each(remark);
    Ok(())
}

/// What `format` cannot hold of `map`.
fn left_out(format: AnyFormat, map: &Map) -> Option<&'static str> {
    let ends = [map.entrance, map.exit].map(|end| map.grid.get(end));
    let is_unmarked =
        |tile: &Tile| tile.key().or(tile.lock()).is_some() || map.entrance == map.exit;
    match format {
        AnyFormat::Map(Format::Matrix) if map.grid.has_terrain() => {
            Some("a matrix holds no start, goal, key or lock")
        }
        AnyFormat::Map(Format::Matrix) => {
            Some("a matrix holds the walls only, and no start, goal, key or lock")
        }
        AnyFormat::Map(Format::Text) if ends.iter().any(is_unmarked) => {
            Some("text cannot mark an end that shares its tile with a key, a lock or the other end")
        }
        _ => None,
    }
}
