//! Maps as files. Each format keeps its reader and its writer together.
//!
//! [`open`] reads any of them, and [`export`] writes one.

mod cells;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
mod ends;
mod error;
mod format;
mod matrix;
mod moving_ai;
mod open;
mod pack;
mod page;
mod picture;
mod reading;
mod sketch;
mod svg;
mod symbols;
pub mod text;
mod thin_wall;
mod tiled;

pub(crate) use ends::ground_under;
pub use error::{Ambiguity, Fault, OpenError};
pub use format::{Export, Format, export};
pub use open::{MAX_FILE_BYTES, open, open_pixels};
pub use pack::{MAX_PACKED_TILES, UnpackError, can_pack, pack, unpack};
pub use reading::{End, OpenOptions, Opened, Reading};
