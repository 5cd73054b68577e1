//! `clew book`.

use std::path::PathBuf;

use serde::Serialize;

use super::flags::MapFlags;
use super::output::{file_named, remark, write_to};
use super::sheet::{SheetFlags, SiteFlag};
use super::{Failure, generate, progress, shaped};
use crate::book::{Book, Grades, Making, Plan};
use crate::generate::MapRequest;
use crate::grade::{GRADE, Grade};
use crate::puzzle::ELEMENTS;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// How many mazes, up to 1000
    #[arg(long, value_name = "N", default_value_t = Plan::default().count)]
    count: usize,
    /// The grades of the first maze and the last (default: 1-6)
    #[arg(long, value_name = "A-B", conflicts_with = GRADE.name)]
    grades: Option<Grades>,
    /// Up to 6 mazes a page; those that would be too fine for a pencil get more room
    #[arg(long, value_name = "N", default_value_t = 1)]
    per_page: usize,
    /// Make every fourth maze a puzzle with ice, arrows, portals or keys
    #[arg(long, conflicts_with = ELEMENTS.name)]
    with_puzzles: bool,
    /// Print each maze's page, grade, par and the options that make it again, as one JSON object
    #[arg(long)]
    json: bool,
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    map: MapFlags,
    #[command(flatten)]
    sheet: SheetFlags,
    #[command(flatten)]
    site: SiteFlag,
}

#[derive(Serialize)]
struct Report {
    seed: String,
    pages: usize,
    mazes: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    page: Option<usize>,
    grade: Grade,
    par: u32,
    options: Vec<String>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let (options, path) = (&args.map.0, file_named(&args.output));
    if args.json && path.is_none() {
        return Err(Failure::BookAndReport);
    }
    if path
        .and_then(|path| path.extension())
        .is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf"))
    {
        return Err(Failure::BookFormat);
    }
    generate::check_rules(options)?;
    let map = MapRequest::from_options(options)?;
    let is_seeded = map.seed.is_some();
    let plan = Plan {
        count: args.count,
        grades: args.grades.or(options
            .get(&GRADE)?
            .map(|grade| Grades::between(grade, grade))),
        picture: map.mask_file().map(shaped::read_mask).transpose()?,
        map,
        puzzle: options.get(&ELEMENTS)?,
        has_puzzles: args.with_puzzles,
        per_page: args.per_page,
        design: args.sheet.design(),
        site: args.site.site.clone(),
    };
    let mut making = Making::new(plan)?;
    progress::measured("Choosing mazes", |budget| {
        (
            making.advance(budget),
            (100 * making.done() / args.count) as u8,
        )
    })?;
    let book = making.finish()?;
    write_to(path, |out| out.write_all(&book.to_pdf()))?;
    if !is_seeded {
        remark(format_args!("seed {}", book.seed()));
    }
    if !args.json {
        return Ok(());
    }
    write_to(None, |out| {
        serde_json::to_writer(&mut *out, &report(&book))?;
        writeln!(out)
    })
}

fn report(book: &Book) -> Report {
    let mazes = book
        .entries()
        .iter()
        .enumerate()
        .map(|(index, entry)| Listed {
            page: book.place_of(index).map(|(page, _)| page),
            grade: entry.grade,
            par: entry.par,
            options: entry
                .options
                .pairs()
                .flat_map(|(name, value)| [format!("--{name}"), value.into()])
                .collect(),
        });
    Report {
        seed: book.seed().to_string(),
        pages: book.page_count(),
        mazes: mazes.collect(),
    }
}
