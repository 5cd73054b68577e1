//! The rectangle of regions that exists as tiles at any one time.

use super::{Ground, Region, Terrain, Thing, World, WorldPos};
use crate::map::{Grid, Pos, Size};

/// Regions kept beyond those of the player and the beacons, for routes that swing wide.
const MARGIN: i32 = 2;
/// The window moves before the player is this few tiles from its edge, which is out of view.
const CLEARANCE: i32 = 40;

/// Which regions are laid out, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    first: Pos,
    last: Pos,
}

/// What a window holds.
pub struct Layout {
    pub grid: Grid,
    /// Of each region, row by row.
    pub grounds: Vec<&'static Ground>,
    /// What lay at first in the regions that had to be made.
    pub things: Vec<(WorldPos, Thing)>,
}

impl Window {
    /// The window that holds the player and the beacons, with a margin.
    pub fn holding(player: WorldPos, beacons: &[WorldPos]) -> Self {
        let Region(here) = player.split().0;
        let (mut first, mut last) = (here, here);
        for Region(Pos { x, y }) in beacons.iter().map(|tile| tile.split().0) {
            first = Pos::new(first.x.min(x), first.y.min(y));
            last = Pos::new(last.x.max(x), last.y.max(y));
        }
        Self {
            first: first.offset(-MARGIN, -MARGIN),
            last: last.offset(MARGIN, MARGIN),
        }
    }

    /// The tile of the world that is at `pos` in this window.
    pub fn world(self, pos: Pos) -> WorldPos {
        Region(self.first).tile(pos)
    }

    /// Where a tile of the world is in this window, or would be if it reached so far.
    pub fn local(self, tile: WorldPos) -> Pos {
        let WorldPos(origin) = self.world(Pos::default());
        tile.0.offset(-origin.x, -origin.y)
    }

    pub fn holds(self, tile: WorldPos) -> bool {
        self.size(Region::SIDE).contains(self.local(tile))
    }

    pub fn regions(self) -> impl Iterator<Item = Region> {
        let indices = self.size(1).positions();
        indices.map(move |index| Region(index.offset(self.first.x, self.first.y)))
    }

    /// Whether the player can stand at `pos` without seeing the window's edge.
    pub fn has_room_at(self, pos: Pos) -> bool {
        let corners = [-CLEARANCE, CLEARANCE].map(|reach| pos.offset(reach, reach));
        let size = self.size(Region::SIDE);
        corners.into_iter().all(|corner| size.contains(corner))
    }

    /// The place among [`Self::regions`] of the one that holds `pos`, or of the nearest to it.
    pub fn region_number(self, pos: Pos) -> usize {
        let (Region(index), size) = (WorldPos(pos).split().0, self.size(1));
        let within = |index: i32, count: u32| index.clamp(0, count as i32 - 1) as u32;
        (within(index.y, size.height) * size.width + within(index.x, size.width)) as usize
    }

    /// Lays out every region, copying those that the `old` window has rather than making them.
    pub fn lay_out(self, world: &World, old: Option<(Self, &Grid)>) -> Layout {
        let mut layout = Layout {
            grid: Grid::new(self.size(Region::SIDE)),
            grounds: self.regions().map(|region| world.ground(region)).collect(),
            things: Vec::new(),
        };
        for region in self.regions() {
            let index = self.index(region);
            match old.filter(|(window, _)| window.size(1).contains(window.index(region))) {
                Some((window, grid)) => layout.place(index, grid, window.index(region)),
                None => {
                    let Terrain { grid, things, .. } = world.terrain(region);
                    layout.place(index, &grid, Pos::default());
                    let in_world = |(within, thing)| (region.tile(within), thing);
                    layout.things.extend(things.into_iter().map(in_world));
                }
            }
        }
        layout
    }

    fn index(self, region: Region) -> Pos {
        region.0.offset(-self.first.x, -self.first.y)
    }

    /// Its size, when each region counts for `side` each way.
    fn size(self, side: i32) -> Size {
        let span = |first: i32, last: i32| ((last - first + 1) * side) as u32;
        Size::new(
            span(self.first.x, self.last.x),
            span(self.first.y, self.last.y),
        )
    }
}

impl Layout {
    /// Copies the region at index `from` of `source` to index `to`.
    fn place(&mut self, to: Pos, source: &Grid, from: Pos) {
        let side = Region::SIDE as usize;
        let [to, from] = [to, from].map(|index| Region(index).tile(Pos::default()).0);
        for y in 0..Region::SIDE {
            let row = &source.row((from.y + y) as u32)[from.x as usize..][..side];
            self.grid.row_mut((to.y + y) as u32)[to.x as usize..][..side].copy_from_slice(row);
        }
    }
}
