//! The rectangle of regions that exists as tiles at any one time.

use super::{Region, Terrain, WorldPos};
use crate::generate::{Algorithm, Seed};
use crate::map::{Grid, Layer, Pos, Size};

/// Regions kept beyond those of the player and the beacon, for routes that swing wide.
const MARGIN: i32 = 2;
/// The window moves before the player is this few tiles from its edge, which is out of view.
const CLEARANCE: i32 = 40;

/// Which regions are laid out, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    first: Pos,
    last: Pos,
}

/// The tiles of a window, and the generator of each of its regions.
pub struct Layout {
    pub grid: Grid,
    pub algorithms: Layer<Algorithm>,
}

impl Window {
    /// The window that holds both tiles, with a margin.
    pub fn holding(one: WorldPos, other: WorldPos) -> Self {
        let [a, b] = [one, other].map(|tile| tile.split().0.0);
        Self {
            first: Pos::new(a.x.min(b.x), a.y.min(b.y)).offset(-MARGIN, -MARGIN),
            last: Pos::new(a.x.max(b.x), a.y.max(b.y)).offset(MARGIN, MARGIN),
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

    /// Lays out every region, copying those that the `old` window has rather than making them.
    pub fn lay_out(self, seed: &Seed, old: Option<(Self, &Grid, &Layer<Algorithm>)>) -> Layout {
        let mut layout = Layout {
            grid: Grid::new(self.size(Region::SIDE)),
            algorithms: Layer::new(self.size(1)),
        };
        for region in self.regions() {
            let index = self.index(region);
            match old.filter(|(window, ..)| window.size(1).contains(window.index(region))) {
                Some((window, grid, algorithms)) => {
                    let source = window.index(region);
                    layout.place(index, algorithms.get(source), grid, source);
                }
                None => {
                    let Terrain { algorithm, grid } = Terrain::new(seed, region);
                    layout.place(index, algorithm, &grid, Pos::default());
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
    fn place(&mut self, to: Pos, algorithm: Algorithm, source: &Grid, from: Pos) {
        self.algorithms.set(to, algorithm);
        let side = Region::SIDE as usize;
        let [to, from] = [to, from].map(|index| Region(index).tile(Pos::default()).0);
        for y in 0..Region::SIDE {
            let row = &source.row((from.y + y) as u32)[from.x as usize..][..side];
            self.grid.row_mut((to.y + y) as u32)[to.x as usize..][..side].copy_from_slice(row);
        }
    }
}
