//! `clew generate`.

use super::{
    Failure,
    flags::MapFlags,
    output::{Output, remark},
    puzzle, shaped,
};
use crate::{
    formats::{AnyExport, Subject},
    generate::{MapRequest, SEED, Seed, generate},
    grade::request_of,
    modes,
    options::Options,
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
    map: MapFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let request = MapRequest::from_options(&args.map.0)?;
    let picture = request.mask_file().map(shaped::read_mask).transpose()?;
    let first = request.seed.clone().unwrap_or_else(Seed::fresh);
    let write = |seed: &Seed, output: &Output| {
        let options = args.map.0.clone().with(SEED, Some(seed));
        match Request::from_options(&options)? {
            Some(request) => puzzle::generate(&request, args.solution, output),
            None => generate_maze(&options, picture.as_ref(), args.solution, output),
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

fn generate_maze(
    options: &Options,
    picture: Option<&Mask>,
    solution: bool,
    output: &Output,
) -> Result<(), Failure> {
    // This refuses rules from a later Clew, whose map might be another.
    let rules = Options::default().with(RULES, options.get::<String>(RULES)?);
    GameSpec::read(modes::ALL, rules, None)?;
    let request = request_of(options, picture)?;
    if request.shaping_option().is_some() {
        return shaped::generate(&request, picture.cloned(), solution, output);
    }
    let options = request.resolve()?;
    let format = output.format()?;
    let map = generate(&options);
    let route = solution
        .then(|| shortest_route(&map.grid, map.entrance, map.exit))
        .flatten();
    output.export(&AnyExport {
        format,
        subject: Subject::Tiles(&map, route.as_ref()),
        seed: Some(options.seed()),
        stem: &output.stem(),
    })
}
