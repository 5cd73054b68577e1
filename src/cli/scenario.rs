//! `clew solve --scenario`.

use std::path::Path;

use serde::Serialize;

use super::{Failure, input, output::Output};
use crate::{
    formats::{disk, scenario},
    map::Grid,
    search::{Cost, SearchMap, SearchOptions, Searcher},
};

/// The answer to one query. Its cost and steps are null if there is no route.
#[derive(Serialize)]
struct Line {
    start: [i32; 2],
    goal: [i32; 2],
    cost: Option<Cost>,
    published: f64,
    steps: Option<u32>,
    expanded: usize,
}

pub(super) fn run(
    grid: &Grid,
    file: &Path,
    options: SearchOptions,
    output: &Output,
) -> Result<(), Failure> {
    let name = input::name(file);
    let queries = scenario::read(&input::read(file, disk::read)?, grid);
    let queries = queries.map_err(|cause| Failure::Unusable { name, cause })?;
    let mut searcher = Searcher::new(SearchMap::of_tiles(grid), options.with_diagonals())?;
    output.check_keeps(file, None)?;
    let mut unanswered = 0;
    output.write(|out| {
        for query in &queries {
            let found = searcher.find(query.start, query.goal).into_solution();
            unanswered += usize::from(found.is_none());
            let line = Line {
                start: [query.start.x, query.start.y],
                goal: [query.goal.x, query.goal.y],
                cost: found.as_ref().map(|found| found.cost),
                published: query.published,
                steps: found.map(|found| found.route.steps()),
                expanded: searcher.expanded(),
            };
            serde_json::to_writer(&mut *out, &line)?;
            writeln!(out)?;
        }
        Ok(())
    })?;
    match unanswered {
        0 => Ok(()),
        _ => Err(Failure::Unanswered(unanswered, queries.len())),
    }
}
