//! Endless: one maze with no border, crossed from beacon to beacon on a lantern's oil.
//!
//! The world is a pure function of the seed, a [`Region`] at a time. A [`Journey`] plays an
//! ordinary [`Level`](super::Level) on a window of regions, and moves the window when it must.

mod beacons;
mod explored;
mod journey;
mod lantern;
mod place;
mod terrain;
mod window;

pub use journey::Journey;
pub use lantern::Lantern;
pub use place::{Region, WorldPos};
pub use terrain::Terrain;
