//! Endless: one maze with no border, crossed from beacon to beacon on a lantern's oil.
//!
//! The [`World`] is a pure function of the seed, a [`Region`] at a time. A [`Journey`] plays an
//! ordinary [`Level`](crate::rules::Level) on a window of regions, and moves the window when it must.
//! An [`Edition`] holds all that differs between versions of the rules.

mod beacons;
mod edition;
mod event;
mod explored;
mod finds;
mod hint;
mod journey;
mod land;
mod lantern;
mod leg;
mod mode;
mod outlook;
mod place;
mod records;
mod rules;
mod terrain;
mod window;
mod world;

pub use edition::{Dwindling, Edition, Refill, Scoring, Spacing};
pub use event::EndlessEvent;
pub use hint::Hint;
pub use journey::Journey;
pub use land::{Ground, Land, Thing};
pub use lantern::Lantern;
pub use mode::Endless;
pub use outlook::{Beacon, Find};
pub use place::{Region, WorldPos};
pub use records::{JourneyResult, Journeys, ScoredJourney, ScoredJourneys};
pub use rules::JourneyFigures;
pub use terrain::Terrain;
pub use world::World;
