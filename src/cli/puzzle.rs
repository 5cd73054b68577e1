//! Puzzles in `clew generate` and `clew solve`.

use std::path::Path;

use serde::Serialize;

use super::{
    Failure,
    output::{Output, remark},
    progress,
};
use crate::{
    formats::{AnyFormat, Format, write_sheet},
    generate::Seed,
    grade::Grade,
    paper::SheetSetup,
    puzzle::{Elements, Generator, Level, Moves, Play, PuzzleFigure, Request, Solver},
};

/// The format to write, which must be able to hold a puzzle of these `elements`.
fn format_for(elements: Elements, output: &Output) -> Result<Format, Failure> {
    match output.format()? {
        AnyFormat::Map(Format::Text) => Ok(Format::Text),
        AnyFormat::Map(format @ (Format::Svg | Format::Pdf)) => {
            Ok(elements.check_suits_a_pencil().map(|()| format)?)
        }
        other => Err(Failure::PuzzleFormat(other.name())),
    }
}

/// In text, an answer is a field, so that the puzzle can still be read.
fn write(
    level: &Level,
    answer: Option<&Moves>,
    seed: Option<&Seed>,
    sheet: &SheetSetup,
    output: &Output,
) -> Result<(), Failure> {
    let format = format_for(level.elements(), output)?;
    output.write(|out| match (format, answer) {
        (Format::Text, Some(answer)) => out.write_all(level.to_text_with(answer).as_bytes()),
        (Format::Text, None) => write!(out, "{level}"),
        _ => write_sheet(out, format, &PuzzleFigure::new(level, answer), seed, sheet),
    })
}

/// Prints a new puzzle.
pub(super) fn generate(
    request: &Request,
    solution: bool,
    sheet: &SheetSetup,
    output: &Output,
) -> Result<(), Failure> {
    format_for(request.elements, output)?;
    let made = progress::busy("Generating", || Generator::new(request).finish());
    let sheet = SheetSetup {
        grade: Some(made.grade.get()),
        ..sheet.clone()
    };
    write(
        &made.level,
        solution.then_some(&made.answer),
        Some(&request.seed),
        &sheet,
        output,
    )?;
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
    format_for(level.elements(), output)?;
    output.check_keeps(file, None)?;
    let mut solver = Solver::new(&level, &level.start());
    let answer = solver.finish()?;
    let expanded = solver.expanded();
    // Frees its memory before grading takes more.
    drop(solver);
    if !json {
        write(&level, Some(&answer), None, &output.sheet.setup(), output)?;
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
