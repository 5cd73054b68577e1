//! Other grids, masks and ends in `clew generate`, `clew solve` and `clew convert`.

use std::{io::ErrorKind, path::Path};

use serde::Serialize;

use super::{Failure, input, output::Output, progress, searching};
use crate::{
    formats::{AnyExport, OpenOptions, Subject, disk, open_mask},
    generate::{MapRequest, ShapedGeneration},
    grade::{Effort, Grade},
    paper::SheetSetup,
    search::{self, Answer, Cost, Figures, Route, SearchOptions, Solution},
    shape::{Cell, Mask, Maze, Outline},
};

/// Writes a maze.
pub(super) fn generate(
    request: &MapRequest,
    picture: Option<Mask>,
    solution: bool,
    sheet: &SheetSetup,
    output: &Output,
) -> Result<(), Failure> {
    let format = output.format_for(Some(request.grid.unwrap_or_default()))?;
    let options = request.resolve_shaped(picture)?;
    let mut generation = ShapedGeneration::new(&options);
    progress::measured("Generating", |budget| {
        (
            generation.advance(budget, &mut ()).map(drop),
            generation.percent_done(),
        )
    });
    let maze = generation.into_maze()?;
    let route = solution.then(|| search::solve(&maze)).flatten();
    output.export(&AnyExport {
        format,
        subject: Subject::Cells(&maze, route.as_ref()),
        seed: Some(options.seed()),
        stem: &output.stem(),
        sheet,
    })
}

pub(super) fn read_mask(name: &str) -> Result<Mask, Failure> {
    let path = Path::new(name);
    match input::read(path, disk::read) {
        Ok(bytes) => open_mask(&bytes).map_err(|cause| Failure::Unusable {
            name: input::name(path),
            cause,
        }),
        Err(Failure::Read { cause, .. }) if cause.kind() == ErrorKind::NotFound => {
            Err(Outline::unknown(name).into())
        }
        Err(other) => Err(other),
    }
}

pub(super) fn no_route(maze: &Maze) -> Failure {
    Failure::NoRoute {
        from: name(maze.start),
        to: name(maze.goal),
        why: String::new(),
    }
}

fn name(Cell(number): Cell) -> String {
    format!("cell {number}")
}

/// What a search finds from the start to the goal, and how many cells it expands.
fn find(maze: &Maze, options: SearchOptions) -> Result<(Solution<Cell>, usize), Failure> {
    let Answer { outcome, expanded } =
        progress::busy("Solving", || search::find_in_maze(maze, options))?;
    let found = searching::solution(outcome, [maze.start, maze.goal], name, None)?;
    Ok((found, expanded))
}

/// Writes `maze`, which was read from `file`.
fn rewrite(
    maze: &Maze,
    route: Option<&Route<Cell>>,
    file: &Path,
    output: &Output,
) -> Result<(), Failure> {
    let export = AnyExport {
        format: output.format_for(maze.layout().kind())?,
        subject: Subject::Cells(maze, route),
        seed: None,
        stem: &output.stem(),
        sheet: &output.sheet.setup(),
    };
    output.check_keeps(file, Some((&export, &OpenOptions::default())))?;
    output.export(&export)
}

pub(super) fn convert(
    maze: &Maze,
    file: &Path,
    solution: bool,
    output: &Output,
) -> Result<(), Failure> {
    let route =
        solution.then(|| find(maze, SearchOptions::default()).map(|(found, _)| found.route));
    rewrite(maze, route.transpose()?.as_ref(), file, output)
}

#[derive(Serialize)]
struct Report {
    cells: usize,
    steps: u32,
    cost: Cost,
    cheapest: bool,
    expanded: usize,
    grade: Grade,
    #[serde(flatten)]
    figures: Figures,
    path: Vec<[f64; 2]>,
    solution: Vec<u32>,
}

pub(super) fn solve(
    maze: &Maze,
    options: SearchOptions,
    file: &Path,
    json: bool,
    output: &Output,
) -> Result<(), Failure> {
    let (found, expanded) = find(maze, options)?;
    let route = &found.route;
    if !json {
        rewrite(maze, Some(route), file, output)?;
        searching::remark_on(&found);
        return Ok(());
    }
    output.check_keeps(file, None)?;
    let (layout, cells) = (maze.layout(), route.cells().iter());
    // The grade is the maze's, so it is measured along the same route whichever search is chosen.
    let usual = (options != SearchOptions::default())
        .then(|| search::solve(maze))
        .flatten();
    let report = Report {
        cells: layout.count(),
        steps: route.steps(),
        cost: found.cost,
        cheapest: found.is_cheapest,
        expanded,
        grade: Effort::of_cells(maze, usual.as_ref().unwrap_or(route)).grade(),
        figures: Figures::of_cells(maze),
        path: cells
            .clone()
            .map(|&cell| layout.centre(cell).in_units())
            .collect(),
        solution: cells.map(|cell| cell.0).collect(),
    };
    output.write(|out| {
        serde_json::to_writer(&mut *out, &report)?;
        writeln!(out)
    })
}
