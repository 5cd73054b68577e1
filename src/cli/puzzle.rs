//! Puzzles in `clew generate` and `clew solve`.

use std::path::Path;

use serde::Serialize;

use super::{
    Failure,
    output::{Output, remark},
};
use crate::{
    formats::{AnyFormat, Format},
    grade::Grade,
    puzzle::{Elements, Generator, Level, Play, Request, Solver},
};

fn check_is_text(output: &Output) -> Result<(), Failure> {
    match output.format()? {
        AnyFormat::Map(Format::Text) => Ok(()),
        other => Err(Failure::PuzzleFormat(other.name())),
    }
}

/// Prints a new puzzle. With `solution` its answer is a field, so that it can still be read.
pub(super) fn generate(request: &Request, solution: bool, output: &Output) -> Result<(), Failure> {
    check_is_text(output)?;
    let made = Generator::new(request).finish();
    let text = match solution {
        true => made.level.to_text_with(&made.answer),
        false => made.level.to_string(),
    };
    output.write(|out| out.write_all(text.as_bytes()))?;
    if request.elements_used() != request.elements {
        remark("keys were added: cracks matter only when there is a reason to come back");
    }
    let lacking = |&element: &_| !made.level.elements().contains(element);
    let lacking: Elements = request.elements.iter().filter(lacking).collect();
    if !lacking.is_empty() {
        remark(format_args!(
            "the nearest puzzle found has no {lacking}; try another seed, or a higher grade"
        ));
    }
    if made.grade != request.grade {
        remark(format_args!(
            "the nearest puzzle found is grade {}; try another seed, or other elements",
            made.grade
        ));
    }
    Ok(())
}

#[derive(Serialize)]
struct Report {
    width: u32,
    height: u32,
    steps: u32,
    moves: String,
    expanded: usize,
    grade: Option<u8>,
    path: Vec<[i32; 2]>,
}

/// Prints `level`, which was read from `file`, with its answer.
pub(super) fn solve(level: Level, file: &Path, json: bool, output: &Output) -> Result<(), Failure> {
    check_is_text(output)?;
    output.check_keeps(file, None)?;
    let mut solver = Solver::new(&level, &level.start());
    let answer = solver.finish()?;
    let expanded = solver.expanded();
    // Frees its memory before grading takes more.
    drop(solver);
    if !json {
        output.write(|out| out.write_all(level.to_text_with(&answer).as_bytes()))?;
        remark(crate::msg!("steps", count = answer.steps()));
        return Ok(());
    }

    let (size, grade) = (level.size(), level.grade().ok());
    let mut play = Play::new(level);
    for &step in answer.iter() {
        play.make(step, &mut ());
    }
    let path = play.history().iter().map(|state| state.hero());
    let report = Report {
        width: size.width,
        height: size.height,
        steps: answer.steps(),
        moves: answer.to_string(),
        expanded,
        grade: grade.map(Grade::get),
        path: path.map(|pos| [pos.x, pos.y]).collect(),
    };
    output.write(|out| {
        serde_json::to_writer(&mut *out, &report)?;
        writeln!(out)
    })
}
