//! `clew generate`.

use super::{Failure, output::Output, remark};
use crate::{
    formats::Export,
    generate::{MapRequest, generate},
    search::shortest_route,
};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Draw the shortest route
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: MapRequest,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let options = args.map.resolve()?;
    let format = args.output.format()?;
    let map = generate(&options);
    let route = args
        .solution
        .then(|| shortest_route(&map.grid, map.entrance, map.exit))
        .flatten();
    args.output.export(&Export {
        format,
        map: &map,
        route: route.as_ref(),
        seed: Some(options.seed()),
        stem: &args.output.stem(),
    })?;
    if args.map.seed.is_none() {
        remark(format_args!("seed {}", options.seed()));
    }
    Ok(())
}
