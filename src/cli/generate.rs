//! `clew generate`.

use super::{Failure, output::Output, remark};
use crate::{
    generate::{MapRequest, generate},
    search::{Route, shortest_route},
};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Draw the shortest route with *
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
    let route = route.as_ref().map_or(&[][..], Route::tiles);
    args.output
        .write(|out| format.write(out, &map.grid, route))?;
    if args.map.seed.is_none() {
        remark(format_args!("seed {}", options.seed()));
    }
    Ok(())
}
