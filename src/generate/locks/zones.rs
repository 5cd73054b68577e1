//! Which parts of a locked map a loop may join.

use std::task::Poll;

use crate::{
    generate::{
        Observer,
        canvas::{Canvas, GLANCE, Progress, Work},
    },
    map::{Direction, Grid, Layer, Map, Pos},
    search::Flood,
};

/// Each lock begins a zone, so that no loop leads round it. So does the mouth of each key's nook,
/// so that no loop puts the key on the direct way. A map without keys is one zone.
#[derive(Clone, Debug, Default)]
pub(in crate::generate) struct Zones(Option<Layer<u8>>);

impl Zones {
    /// Whether a new passage may link two walkable tiles.
    pub fn may_join(&self, grid: &Grid, from: Pos, to: Pos) -> bool {
        self.0
            .as_ref()
            .is_none_or(|zones| zones.get(from) == zones.get(to) && grid.get(to).lock().is_none())
    }

    /// Adds a newly dug tile to the zone of `from`.
    pub fn extend(&mut self, from: Pos, dug: Pos) {
        if let Some(zones) = &mut self.0 {
            zones.set(dug, zones.get(from));
        }
    }
}

/// A flood from the entrance that numbers the zones from 1.
#[derive(Clone, Debug)]
pub(in crate::generate) struct Zoning {
    flood: Flood,
    mouths: Vec<Pos>,
    zones: Layer<u8>,
    newest: u8,
    progress: Progress,
}

impl Zoning {
    pub fn new(map: &Map, mouths: Vec<Pos>) -> Self {
        let size = map.grid.size();
        Self {
            flood: Flood::new(&map.grid, map.entrance),
            mouths,
            zones: Layer::new(size),
            newest: 0,
            progress: Progress {
                done: 0,
                total: size.area() / 2,
            },
        }
    }

    pub fn into_zones(self) -> Zones {
        Zones(Some(self.zones))
    }
}

impl Work for Zoning {
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        for _ in 0..GLANCE {
            let Some((pos, steps)) = self.flood.spread(canvas.grid()) else {
                return Poll::Ready(());
            };
            self.progress.done += 1;
            let zone = if steps == 0
                || canvas.grid().get(pos).lock().is_some()
                || self.mouths.contains(&pos)
            {
                self.newest += 1;
                self.newest
            } else {
                // Only tiles nearer the entrance are numbered yet, and they all agree.
                let beside = Direction::ALL.map(|way| self.zones.get(pos.step(way)));
                beside.into_iter().fold(0, u8::max)
            };
            self.zones.set(pos, zone);
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        self.progress
    }
}
