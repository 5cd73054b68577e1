//! Reading a maze on any grid.

use super::open::check_has_costs;
use super::{OpenError, OpenOptions, Opened, ends, graph, limits, lines, open, picture};
use crate::shape::Maze;
use crate::{msg, text::Message};

/// A maze from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyMaze {
    /// A map of tiles.
    Tiles(Opened),
    /// A graph that is no map of tiles. There may be no route through it.
    Cells(Maze),
}

/// Like [`open()`], but reads the `graph` format too.
pub fn open_any(bytes: &[u8], options: &OpenOptions) -> Result<AnyMaze, OpenError> {
    let start = &bytes[..bytes.len().min(limits::START_BYTES)];
    if !picture::recognises(bytes) && lines::decode(start).trim_start().starts_with('{') {
        limits::check(bytes)?;
        let text = lines::decode(bytes);
        if graph::recognises(&text) {
            return open_graph(&text, options);
        }
    }
    open(bytes, options).map(AnyMaze::Tiles)
}

fn open_graph(text: &str, options: &OpenOptions) -> Result<AnyMaze, OpenError> {
    let refuse = |cause: Message| OpenError::Graph(msg!("graph-damaged", cause));
    if options.names_symbols() || options.invert {
        return Err(OpenError::Graph(msg!("graph-no-symbols")));
    }
    let graph = graph::Document::parse(text).map_err(refuse)?;
    match graph::read_tiles(&graph) {
        Some(sketch) => {
            check_has_costs(ends::choose(sketch, options)?, options).map(AnyMaze::Tiles)
        }
        None if options.costs => Err(OpenError::NoCosts),
        None if options.from.or(options.to).is_some() => {
            Err(OpenError::Graph(msg!("graph-no-tiles")))
        }
        None => graph::read_cells(&graph)
            .map(AnyMaze::Cells)
            .map_err(refuse),
    }
}
