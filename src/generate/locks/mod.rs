//! Locks on the way to the exit, their keys off it, and the zones that loops must keep to.

mod clearing;
mod lockable;
mod placing;
mod zones;

pub(super) use clearing::Clearing;
pub(super) use placing::LockPlacing;
pub(super) use zones::{Zones, Zoning};
