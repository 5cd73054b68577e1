//! Maps as files.
//!
//! [`open()`] reads any format, and [`export`] writes one.

#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
mod ends;
mod error;
mod format;
mod legend;
mod limits;
mod lines;
mod matrix;
mod micromouse;
mod moving_ai;
mod open;
mod pack;
mod page;
mod picture;
mod reading;
mod svg;
mod symbols;
pub mod text;
mod tiled;
mod typed;
mod write;

pub(crate) use ends::ground_under;
pub use error::{Ambiguity, Fault, OpenError};
pub use format::{Export, Format};
pub use limits::MAX_FILE_BYTES;
pub use lines::decode as decode_text;
pub use open::{open, open_pixels};
pub use pack::{MAX_PACKED_TILES, UnpackError, can_pack, pack, unpack};
pub use reading::{End, OpenOptions, Opened, Reading};
pub use write::export;
