//! `clew play`.

use std::path::{Path, PathBuf};

use super::{
    Failure,
    flags::GameFlags,
    input::{self, Content},
    output::remark,
};
use crate::{
    formats::{OpenOptions, Opened},
    modes,
    puzzle::LAYOUT,
    rules::OpenedMap,
    session::GameSpec,
};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A map or a puzzle to play, or - for standard input (default: a generated map)
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: OpenOptions,
    #[command(flatten)]
    game: GameFlags,
}

/// The game that `args` ask for.
pub(super) fn spec(args: &Args) -> Result<GameSpec, Failure> {
    let options = args.game.0.clone();
    let Some(path) = &args.file else {
        let spec = GameSpec::read(modes::ALL, options, None)?;
        return Ok(spec.mode().check_available(spec.setup()).map(|()| spec)?);
    };
    let Opened {
        map,
        remark: how_read,
    } = match input::open_any(path, &args.reading)? {
        Content::Shaped(_) => return Err(Failure::ShapeNotPlayable(input::name(path))),
        Content::Maze(opened) => opened,
        Content::Puzzle(level) => {
            let spec = GameSpec::read(
                modes::ALL,
                options.with(&LAYOUT, Some(level.to_code())),
                None,
            )?;
            if spec.is_playable() {
                level.solve()?;
            }
            return Ok(spec);
        }
    };
    let map = OpenedMap::new(map, input::name(path.file_name().map_or(path, Path::new)));
    let spec = GameSpec::read(modes::ALL, options, Some(map.clone()))?;
    if spec.mode().is_a_game(&spec.setup().options) && !spec.is_playable() {
        return Err(Failure::no_route(map.map(), how_read.as_ref()));
    }
    how_read.iter().for_each(remark);
    Ok(spec)
}
