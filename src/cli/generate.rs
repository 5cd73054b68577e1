//! `clew generate`.

use super::{
    Failure,
    flags::MapFlags,
    output::{Output, remark},
    progress, puzzle, shaped,
    sheet::SiteFlag,
};
use crate::{
    formats::{AnyExport, Subject},
    generate::{Generation, MapRequest, SEED, Seed},
    grade::{GRADE, Grade, request_of},
    modes,
    options::Options,
    paper::SheetSetup,
    puzzle::Request,
    search::shortest_route,
    session::{GameSpec, RULES},
    shape::Mask,
};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Draw the shortest route
    #[arg(long)]
    solution: bool,
    /// Write this many, to files numbered after -o: maze.svg gives maze-01.svg and so on
    #[arg(long, value_name = "N", requires = "output", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: Option<u16>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    site: SiteFlag,
    #[command(flatten)]
    map: MapFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let request = MapRequest::from_options(&args.map.0)?;
    let picture = request.mask_file().map(shaped::read_mask).transpose()?;
    let first = request.seed.clone().unwrap_or_else(Seed::fresh);
    let write = |seed: &Seed, output: &Output| {
        let options = args.map.0.clone().with(SEED, Some(seed));
        match Request::from_options(&options)? {
            Some(request) => puzzle::generate(
                &request,
                args.solution,
                &sheet_for(args, request.to_options())?,
                output,
            ),
            None => generate_maze(args, &options, picture.as_ref(), output),
        }
    };
    match args.count {
        None => write(&first, &args.output)?,
        Some(count) => {
            for number in 1..=count {
                let seed = if number == 1 {
                    first.clone()
                } else {
                    first.numbered("batch", number.into())
                };
                write(&seed, &args.output.numbered(number, count)?)?;
            }
        }
    }
    if request.seed.is_none() {
        remark(format_args!("seed {first}"));
    }
    Ok(())
}

/// Refuses rules from a later Clew, whose map might be another.
pub(super) fn check_rules(options: &Options) -> Result<(), Failure> {
    GameSpec::read(
        modes::ALL,
        Options::default().with(RULES, options.get::<String>(RULES)?),
        None,
    )?;
    Ok(())
}

/// What a sheet says of the maze that `options` settle.
fn sheet_for(args: &Args, options: Options) -> Result<SheetSetup, Failure> {
    let request = MapRequest::from_options(&options)?;
    let is_a_sheet = args
        .output
        .format_for(Some(request.grid.unwrap_or_default()))?
        .is_a_sheet();
    // No link can hold a picture.
    let site = args
        .site
        .site
        .as_ref()
        .filter(|_| is_a_sheet && request.mask_file().is_none());
    Ok(SheetSetup {
        design: args.output.sheet.design(),
        grade: options.get(&GRADE)?.map(Grade::get),
        outline: request.mask.and_then(|name| name.parse().ok()),
        link: match site {
            Some(site) => site.link_to(&GameSpec::read(modes::ALL, options, None)?),
            None => None,
        },
    })
}

fn generate_maze(
    args: &Args,
    options: &Options,
    picture: Option<&Mask>,
    output: &Output,
) -> Result<(), Failure> {
    check_rules(options)?;
    let (request, solution) = (
        progress::busy("Choosing", || request_of(options, picture))?,
        args.solution,
    );
    let sheet = &sheet_for(
        args,
        request
            .to_options()
            .with(&GRADE, options.get::<Grade>(&GRADE)?),
    )?;
    if request.shaping_option().is_some() {
        return shaped::generate(&request, picture.cloned(), solution, sheet, output);
    }
    let options = request.resolve()?;
    let format = output.format()?;
    let mut generation = Generation::new(&options);
    progress::measured("Generating", |budget| {
        (
            generation.advance(budget, &mut ()),
            generation.percent_done(),
        )
    });
    let map = generation.into_map();
    let route = solution
        .then(|| {
            progress::busy("Solving", || {
                shortest_route(&map.grid, map.entrance, map.exit)
            })
        })
        .flatten();
    output.export(&AnyExport {
        format,
        subject: Subject::Tiles(&map, route.as_ref()),
        seed: Some(options.seed()),
        stem: &output.stem(),
        sheet,
    })
}
