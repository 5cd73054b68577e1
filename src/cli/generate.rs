//! `clew generate`.

use super::{
    Failure,
    flags::MapFlags,
    output::{Output, remark},
};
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
    map: MapFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let request = MapRequest::from_options(&args.map.0)?;
    let options = request.resolve()?;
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
    if request.seed.is_none() {
        remark(format_args!("seed {}", options.seed()));
    }
    Ok(())
}
