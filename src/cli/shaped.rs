//! Other grids, masks and ends in `clew generate`, `clew solve` and `clew convert`.

use std::{io::ErrorKind, path::Path};

use serde::Serialize;

use super::{
    Failure, input,
    output::{Output, remark},
};
use crate::{
    formats::{AnyExport, OpenOptions, Subject, disk, open_mask},
    generate::{MapRequest, generate_shaped},
    grade::{Effort, Grade},
    map::Keys,
    paper::SheetSetup,
    search::{self, Figures, Route, Search},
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
    let maze = generate_shaped(&options)?;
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
        Ok(bytes) => open_mask(&bytes).map_err(|cause| Failure::Mask {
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
    Failure::NoRouteBetweenCells {
        from: maze.start.0,
        to: maze.goal.0,
    }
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
    let route = solution.then(|| search::solve(maze).ok_or_else(|| no_route(maze)));
    rewrite(maze, route.transpose()?.as_ref(), file, output)
}

#[derive(Serialize)]
struct Report {
    cells: usize,
    steps: u32,
    expanded: usize,
    grade: Grade,
    #[serde(flatten)]
    figures: Figures,
    path: Vec<[f64; 2]>,
    solution: Vec<u32>,
}

pub(super) fn solve(maze: &Maze, file: &Path, json: bool, output: &Output) -> Result<(), Failure> {
    let mut search = Search::between_cells(maze, maze.start, maze.goal, Keys::NONE);
    let route = search.finish(maze).ok_or_else(|| no_route(maze))?;
    if !json {
        rewrite(maze, Some(&route), file, output)?;
        remark(crate::msg!("steps", count = route.steps()));
        return Ok(());
    }
    output.check_keeps(file, None)?;
    let (layout, cells) = (maze.layout(), route.cells().iter());
    let report = Report {
        cells: layout.count(),
        steps: route.steps(),
        expanded: search.expanded(),
        grade: Effort::of_cells(maze, &route).grade(),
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
