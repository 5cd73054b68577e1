//! The record of what the player has seen and walked, which outlasts the window.

use std::collections::BTreeMap;

use super::{Region, WorldPos, window::Window};
use crate::map::{Direction, Pos};
use crate::rules::Level;

#[derive(Clone, Default, Hash)]
pub struct Explored(BTreeMap<Region, Memory>);

/// What is remembered of one region.
#[derive(Clone, Default, Hash)]
struct Memory {
    /// A bit a tile, a word a row.
    seen: [u32; Region::SIDE as usize],
    /// Each tile that was walked, as its `x` and `y`, and the way that it was last left.
    footprints: Vec<([u8; 2], Direction)>,
}

impl Explored {
    pub fn see(&mut self, tile: WorldPos) {
        let (region, within) = tile.split();
        self.0.entry(region).or_default().seen[within.y as usize] |= 1 << within.x;
    }

    pub fn leave(&mut self, tile: WorldPos, heading: Direction) {
        let (region, within) = tile.split();
        let footprints = &mut self.0.entry(region).or_default().footprints;
        let place = [within.x as u8, within.y as u8];
        footprints.retain(|&(other, _)| other != place);
        footprints.push((place, heading));
    }

    /// Gives a fresh `level` on `window` all that is remembered there.
    pub fn recall(&self, window: Window, level: &mut Level) {
        for region in window.regions() {
            let Some(memory) = self.0.get(&region) else {
                continue;
            };
            let local = |x, y| window.local(region.tile(Pos::new(x, y)));
            for (y, row) in (0..).zip(memory.seen) {
                let columns = (0..Region::SIDE).filter(|x| row >> x & 1 == 1);
                columns.for_each(|x| level.recall_sight(local(x, y)));
            }
            for &([x, y], heading) in &memory.footprints {
                level.recall_footprint(local(x.into(), y.into()), heading);
            }
        }
    }
}
