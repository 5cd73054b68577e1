//! `clew solve`.

use std::path::PathBuf;

use serde::{Serialize, Serializer};

use super::{
    Failure,
    input::{self, Content},
    output::{Output, remark},
    progress, puzzle, scenario,
    searching::{self, SearchFlags},
    shaped,
};
use crate::{
    formats::{AnyExport, AnyFormat, OpenOptions, Opened, Subject},
    grade::{Effort, Grade},
    map::Pos,
    search::{self, Answer, Census, Cost, Figures, SearchOptions, Strategy, cheapest_route},
};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The map or puzzle, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    reading: OpenOptions,
    /// Print width, height, steps, cost, cheapest, expanded, grade, dead_ends, junctions, loops and path as one JSON object, in place of the map; for a puzzle, its steps, moves and grade
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Answer each line of a Moving AI scenario on the map, with diagonals: one JSON object a line
    #[arg(long, value_name = "FILE.scen", conflicts_with = "format")]
    scenario: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    search: SearchFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    width: u32,
    height: u32,
    steps: u32,
    cost: Cost,
    cheapest: bool,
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
    let (format, options) = (args.output.format()?, args.search.options()?);
    if args.file == *"-" && args.scenario.as_ref() == Some(&args.file) {
        return Err(Failure::BothFromStandardInput);
    }
    let (file, output) = (&args.file, &args.output);
    match (input::open_any(file, &args.reading)?, &args.scenario) {
        (Content::Maze(opened), None) => solve(&opened, format, options, args),
        (Content::Maze(opened), Some(scenario)) => {
            output.check_keeps(file, None)?;
            scenario::run(&opened.map.grid, scenario, options, output)
        }
        (_, Some(_)) => Err(Failure::ScenarioWithoutTiles(input::name(file))),
        (Content::Shaped(maze), None) => shaped::solve(&maze, options, file, args.json, output),
        (Content::Puzzle(_), None) if args.search != SearchFlags::default() => {
            Err(Failure::PuzzleSearchOptions)
        }
        (Content::Puzzle(level), None) => puzzle::solve(level, file, args.json, output),
    }
}

fn solve(
    opened: &Opened,
    format: AnyFormat,
    options: SearchOptions,
    args: &Args,
) -> Result<(), Failure> {
    let (map, how_read) = (&opened.map, opened.remark.as_ref());
    if !args.json && format == AnyFormat::Graph && options.has_diagonals() {
        return Err(Failure::DiagonalsInGraph);
    }
    let (grid, ends) = (&map.grid, [map.entrance, map.exit]);
    let Answer { outcome, expanded } = progress::busy("Solving", || {
        search::find(grid, map.entrance, map.exit, options)
    })?;
    let found = searching::solution(outcome, ends, |pos| pos.to_string(), how_read)?;
    let draws_lines = format.is_a_sheet() || format.is_a_level();
    let crossed =
        (options.strategy == Strategy::Theta && !draws_lines).then(|| found.route.tile_by_tile());
    let export = AnyExport {
        format,
        subject: Subject::Tiles(map, crossed.as_ref().or(Some(&found.route))),
        seed: None,
        stem: &args.output.stem(),
        sheet: &args.output.sheet.setup(),
    };
    let written = (!args.json).then_some((&export, &args.reading));
    args.output.check_keeps(&args.file, written)?;
    how_read.iter().for_each(remark);
    if !args.json {
        args.output.export(&export)?;
        searching::remark_on(&found);
        return Ok(());
    }

    // The grade is the map's, so it is measured along the same route whichever search is chosen.
    let usual =
        (options != SearchOptions::default()).then(|| cheapest_route(grid, map.entrance, map.exit));
    let usual = usual.flatten();
    let report = progress::busy("Measuring", || Report {
        width: grid.size().width,
        height: grid.size().height,
        steps: found.route.steps(),
        cost: found.cost,
        cheapest: found.is_cheapest,
        expanded,
        grade: Effort::of_tiles(grid, &usual.as_ref().unwrap_or(&found).route).grade(),
        figures: Census::of(grid),
        path: found.route.tiles(),
    });
    args.output.write(|out| {
        serde_json::to_writer(&mut *out, &report)?;
        writeln!(out)
    })
}
