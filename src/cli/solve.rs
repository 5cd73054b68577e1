//! `clew solve`.

use std::path::PathBuf;

use serde::{Serialize, Serializer};

use super::{
    Failure,
    input::{self, Content},
    output::{Output, remark},
    puzzle, shaped,
};
use crate::{
    formats::{AnyExport, OpenOptions, Opened, Subject},
    grade::{Effort, Grade},
    map::Pos,
    search::{Census, Figures, Search},
};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The map or puzzle, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    reading: OpenOptions,
    /// Print width, height, steps, expanded, grade, dead_ends, junctions, loops and path as one JSON object, in place of the map; for a puzzle, its steps, moves and grade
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
    grade: Grade,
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
    let Opened {
        map,
        remark: how_read,
    } = match input::open_any(&args.file, &args.reading)? {
        Content::Maze(opened) => opened,
        Content::Shaped(maze) => return shaped::solve(&maze, &args.file, args.json, &args.output),
        Content::Puzzle(level) => return puzzle::solve(level, &args.file, args.json, &args.output),
    };
    let mut search = Search::new(&map.grid, map.entrance, map.exit);
    let Some(route) = search.finish(&map.grid) else {
        return Err(Failure::no_route(&map, how_read.as_ref()));
    };
    let expanded = search.expanded();
    // Frees its memory before the census and the writer take theirs.
    drop(search);
    let export = AnyExport {
        format,
        subject: Subject::Tiles(&map, Some(&route)),
        seed: None,
        stem: &args.output.stem(),
        sheet: &args.output.sheet.setup(),
    };
    let written = (!args.json).then_some((&export, &args.reading));
    args.output.check_keeps(&args.file, written)?;
    how_read.iter().for_each(remark);
    let steps = route.steps();

    if args.json {
        let size = map.grid.size();
        let report = Report {
            width: size.width,
            height: size.height,
            steps,
            expanded,
            grade: Effort::of_tiles(&map.grid, &route).grade(),
            figures: Census::of(&map.grid),
            path: route.tiles(),
        };
        return args.output.write(|out| {
            serde_json::to_writer(&mut *out, &report)?;
            writeln!(out)
        });
    }
    args.output.export(&export)?;
    // Standard output holds only the map, so that it can be read again.
    remark(crate::msg!("steps", count = steps));
    Ok(())
}
