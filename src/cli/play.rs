//! `clew play`.

use std::path::{Path, PathBuf};

use super::{
    Failure,
    flags::GameFlags,
    input::{self, Content},
    output::remark,
    shaped,
};
use crate::{
    formats::{OpenOptions, Opened},
    generate::MapRequest,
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
    let (options, request) = (args.game.0.clone(), MapRequest::from_options(&args.game.0)?);
    let name_of = |path: &Path| input::name(path.file_name().map_or(path, Path::new));
    let Some(path) = &args.file else {
        if let Some(picture) = request.mask_file() {
            let (map, options) = OpenedMap::in_outline(
                shaped::read_mask(picture)?,
                name_of(picture.as_ref()),
                options,
            )?;
            return Ok(GameSpec::read(modes::ALL, options, Some(map))?);
        }
        let spec = GameSpec::read(modes::ALL, options, None)?;
        return Ok(spec.mode().check_available(spec.setup()).map(|()| spec)?);
    };
    let (map, how_read) = match input::open_any(path, &args.reading)? {
        Content::Shaped(maze) => (OpenedMap::of_cells(maze, name_of(path))?, None),
        Content::Maze(Opened { map, remark }) => (OpenedMap::new(map, name_of(path)), remark),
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
    let spec = GameSpec::read(modes::ALL, options, Some(map.clone()))?;
    if spec.mode().is_a_game(&spec.setup().options) && !spec.is_playable() {
        return Err(map
            .shape()
            .map_or(Failure::no_route(map.map(), how_read.as_ref()), |maze| {
                shaped::no_route(maze)
            }));
    }
    how_read.iter().for_each(remark);
    Ok(spec)
}
