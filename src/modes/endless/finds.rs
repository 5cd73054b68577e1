//! What lies in the window, and what has been picked up.

use std::collections::{BTreeMap, BTreeSet};

use super::{Thing, WorldPos, window::Window};

#[derive(Clone, Default, Hash)]
pub struct Finds {
    lying: BTreeMap<WorldPos, Thing>,
    /// Tiles that stay bare when their region is made again.
    cleared: BTreeSet<WorldPos>,
    taken: BTreeMap<Thing, u32>,
}

impl Finds {
    /// Keeps what is in a new `window`, and adds the `fresh` things of regions that were just made.
    pub fn move_to(&mut self, window: Window, fresh: Vec<(WorldPos, Thing)>) {
        self.lying.retain(|&tile, _| window.holds(tile));
        let still_there = |(tile, _): &(WorldPos, Thing)| !self.cleared.contains(tile);
        self.lying.extend(fresh.into_iter().filter(still_there));
    }

    pub fn lying(&self) -> impl Iterator<Item = (WorldPos, Thing)> {
        self.lying.iter().map(|(&tile, &thing)| (tile, thing))
    }

    pub fn at(&self, tile: WorldPos) -> Option<Thing> {
        self.lying.get(&tile).copied()
    }

    /// Removes whatever is on `tile`, for good.
    pub fn clear(&mut self, tile: WorldPos) -> Option<Thing> {
        let thing = self.lying.remove(&tile)?;
        self.cleared.insert(tile);
        Some(thing)
    }

    /// The same, and counts it as picked up.
    pub fn take(&mut self, tile: WorldPos) {
        if let Some(thing) = self.clear(tile) {
            *self.taken.entry(thing).or_default() += 1;
        }
    }

    /// How many have been picked up.
    pub fn taken(&self, thing: Thing) -> u32 {
        self.taken.get(&thing).copied().unwrap_or_default()
    }
}
