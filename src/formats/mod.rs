//! Maps as files.
//!
//! [`open()`] reads a map of tiles in any format, and [`export`] writes one. [`open_any()`] and
//! [`AnyExport`] take in the other grids and the `graph` format too.

mod any_export;
mod any_format;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
mod ends;
mod error;
mod format;
mod graph;
mod legend;
mod limits;
mod lines;
mod matrix;
mod micromouse;
mod moving_ai;
mod open;
mod open_any;
mod pack;
mod page;
mod picture;
mod reading;

pub mod scenario;
mod symbols;
mod terrain_text;
pub mod text;
mod tiled;
mod typed;
mod write;

pub use any_export::{AnyExport, Subject, export};
pub use any_format::AnyFormat;
pub use error::{Ambiguity, Fault, OpenError};
pub use format::{Export, Format};
pub use limits::MAX_FILE_BYTES;
pub use lines::decode as decode_text;
pub use open::{open, open_pixels};
pub use open_any::{AnyMaze, open_any};
pub use pack::{MAX_PACKED_TILES, UnpackError, can_pack, pack, pack_cells, unpack, unpack_cells};
pub use picture::{open_mask, open_mask_pixels};
pub use reading::{End, OpenOptions, Opened, Reading};
pub use write::write_sheet;
