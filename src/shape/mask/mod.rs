//! Outlines for a maze to fill: built in, typed, or from a picture.

mod bitmap;
mod figure;
mod letters;
mod outline;

pub use bitmap::Mask;
pub use letters::MAX_LETTERS;

pub use outline::Outline;
