//! `clew generate`.

use super::{
    Failure,
    flags::MapFlags,
    output::{Output, remark},
    puzzle, shaped,
};
use crate::{
    formats::{AnyExport, Subject},
    generate::{MapRequest, Seed, generate},
    modes,
    options::Options,
    puzzle::Request,
    search::shortest_route,
    session::{GameSpec, RULES},
};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Draw the shortest route
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: MapFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let map = MapRequest::from_options(&args.map.0)?;
    let seed = match Request::from_options(&args.map.0)? {
        Some(request) => {
            puzzle::generate(&request, args.solution, &args.output)?;
            request.seed
        }
        None => generate_maze(args, &map)?,
    };
    if map.seed.is_none() {
        remark(format_args!("seed {seed}"));
    }
    Ok(())
}

/// Writes a maze, and returns its seed.
fn generate_maze(args: &Args, request: &MapRequest) -> Result<Seed, Failure> {
    // This refuses rules from a later Clew, whose map might be another.
    let rules = Options::default().with(RULES, args.map.0.get::<String>(RULES)?);
    GameSpec::read(modes::ALL, rules, None)?;
    if request.shaping_option().is_some() {
        return shaped::generate(request, args.solution, &args.output);
    }
    let options = request.resolve()?;
    let format = args.output.format()?;
    let map = generate(&options);
    let route = args
        .solution
        .then(|| shortest_route(&map.grid, map.entrance, map.exit))
        .flatten();
    args.output.export(&AnyExport {
        format,
        subject: Subject::Tiles(&map, route.as_ref()),
        seed: Some(options.seed()),
        stem: &args.output.stem(),
    })?;
    Ok(options.seed().clone())
}
