//! The lattice of cells among tiles, as each kind of [topology](super::topology).

mod bands;
mod table;
mod trench;

pub(super) use bands::Bands;
pub(super) use table::Squares;
pub(super) use trench::Trench;
