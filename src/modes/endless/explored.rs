//! The record of what the player has seen and walked, which outlasts the window.

use std::collections::BTreeMap;

use super::{Region, window::Window};
use crate::map::{Direction, Pos, Size};
use crate::rules::Level;

const REGION: Size = Size::new(Region::SIDE as u32, Region::SIDE as u32);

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
    /// Takes down all that is known in a `level` on `window`, before it is dropped.
    pub fn record(&mut self, window: Window, level: &Level) {
        for region in window.regions() {
            let local = |within| window.local(region.tile(within));
            let mut memory = Memory::default();
            for within in REGION.positions().filter(|&pos| level.is_known(local(pos))) {
                memory.seen[within.y as usize] |= 1 << within.x;
                let footprint = level.trail().footprint(local(within));
                let place = [within.x as u8, within.y as u8];
                memory.footprints.extend(footprint.map(|way| (place, way)));
            }
            if memory.seen != [0; _] {
                self.0.insert(region, memory);
            }
        }
    }

    /// Gives a fresh `level` on `window` all that is remembered there.
    pub fn recall(&self, window: Window, level: &mut Level) {
        for region in window.regions() {
            let Some(memory) = self.0.get(&region) else {
                continue;
            };
            let local = |within| window.local(region.tile(within));
            let was_seen = |pos: &Pos| memory.seen[pos.y as usize] >> pos.x & 1 == 1;
            for within in REGION.positions().filter(was_seen) {
                level.recall_sight(local(within));
            }
            for &([x, y], heading) in &memory.footprints {
                level.recall_footprint(local(Pos::new(x.into(), y.into())), heading);
            }
        }
    }
}
