//! Endless: one maze with no border, crossed from beacon to beacon on a lantern's oil.
//!
//! The world is a pure function of the seed, a [`Region`] at a time. A [`Journey`] plays an
//! ordinary [`Level`](crate::rules::Level) on a window of regions, and moves the window when it must.

mod beacons;
mod event;
mod explored;
mod journey;
mod lantern;
mod mode;
mod place;
mod rules;
mod terrain;
mod window;

pub use event::EndlessEvent;
pub use journey::Journey;
pub use lantern::Lantern;
pub use mode::{Endless, JourneyResult, Journeys};
pub use place::{Region, WorldPos};
pub use rules::JourneyFigures;
pub use terrain::Terrain;
