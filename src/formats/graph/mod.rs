//! The `graph` format: cells and passages as one JSON object, for a maze on any grid.

mod cells;
mod document;
mod tiles;
mod write;

pub(super) use cells::read as read_cells;
pub(super) use document::{Document, recognises};
pub(super) use tiles::read as read_tiles;
pub(super) use write::{write_cells, write_tiles};
