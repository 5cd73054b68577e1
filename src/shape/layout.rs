//! A maze's cells: where they lie, and which of them a passage could join.

use std::{num::NonZeroU32, sync::Arc};

use super::{Cell, Curve, GridKind, Links, Point, Rect, Site, Tiling, UNIT};

/// The most cells of a shaped maze: those of a square one of 4097x4097 tiles.
pub const MAX_CELLS: usize = 1 << 22;

/// The most sites of a tiling. Rings that cover a long mask are mostly empty.
pub(crate) const MAX_SITES: usize = 2 * MAX_CELLS;

/// No cell reaches further from its centre.
const CELL_REACH: i32 = UNIT;

/// The cells of a maze, which stay the same while it is carved and played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// A graph from another program may have none.
    tiling: Option<Tiling>,
    centres: Vec<Point>,
    sites: Vec<Site>,
    /// For each site, one more than its cell's number.
    cells: Vec<Option<NonZeroU32>>,
    links: Arc<Links>,
    /// The rectangle round the centres.
    span: Rect,
    longest_link_squared: u64,
}

impl Layout {
    /// A layout with no cells yet, and room for `cells`.
    pub(crate) fn new(tiling: Option<Tiling>, cells: usize) -> Self {
        Self {
            centres: Vec::with_capacity(cells),
            sites: Vec::with_capacity(cells),
            cells: vec![None; tiling.as_ref().map_or(0, Tiling::sites) as usize],
            links: Arc::new(Links::with_capacity(0, 0)),
            span: Rect::default(),
            longest_link_squared: 1,
            tiling,
        }
    }

    /// Adds a cell, which has a site if the layout has a tiling.
    #[inline]
    pub(crate) fn add(&mut self, centre: Point, site: Option<Site>) {
        self.span = match self.centres.is_empty() {
            true => Rect::at(centre),
            false => self.span.including(centre),
        };
        self.centres.push(centre);
        if let Some(site) = site {
            self.sites.push(site);
            self.cells[site.index()] = NonZeroU32::new(self.centres.len() as u32);
        }
    }

    /// Adds the next cell's `neighbours` to `links`, which are to become this layout's.
    #[inline]
    pub(crate) fn link(&mut self, links: &mut Links, neighbours: &[Cell]) {
        let centre = self.centres[links.cells()];
        for &other in neighbours {
            let length = centre.distance_squared(self.centre(other));
            self.longest_link_squared = self.longest_link_squared.max(length);
        }
        links.push(neighbours);
    }

    pub(crate) fn set_links(&mut self, links: Links) {
        self.links = Arc::new(links);
    }

    #[inline]
    pub(crate) fn links(&self) -> &Arc<Links> {
        &self.links
    }

    /// The square of the greatest distance between the centres of two neighbours.
    #[inline]
    pub(crate) fn longest_link_squared(&self) -> u64 {
        self.longest_link_squared
    }

    /// The grid that the cells lie on. A graph from another program may have none.
    #[inline]
    pub fn tiling(&self) -> Option<&Tiling> {
        self.tiling.as_ref()
    }

    /// The kind of its [tiling](Self::tiling).
    pub fn kind(&self) -> Option<GridKind> {
        self.tiling().map(Tiling::kind)
    }

    /// How many cells there are.
    #[inline]
    pub fn count(&self) -> usize {
        self.centres.len()
    }

    /// Every cell, in order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.count() as u32).map(Cell)
    }

    /// The centre of `cell`.
    #[inline]
    pub fn centre(&self, cell: Cell) -> Point {
        self.centres[cell.index()]
    }

    /// The smallest rectangle that holds every cell's centre.
    pub fn span(&self) -> Rect {
        self.span
    }

    /// A rectangle that holds all of every cell.
    pub fn bounds(&self) -> Rect {
        self.span.grown(CELL_REACH)
    }

    /// Where `cell` lies on the tiling, if there is one.
    #[inline]
    pub fn site(&self, cell: Cell) -> Option<Site> {
        self.sites.get(cell.index()).copied()
    }

    /// The cell on `site`, unless the mask left it out.
    #[inline]
    pub fn cell_on(&self, site: Site) -> Option<Cell> {
        Some(Cell((*self.cells.get(site.index())?)?.get() - 1))
    }

    /// The cell that holds `point`, found in a time that does not depend on their number. With no
    /// tiling, cells have no extent and none is found.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.cell_on(self.tiling()?.site_at(point)?)
    }

    /// Each cell that touches `area`, and some that come within a cell of it, in a time that
    /// depends only on the area. With no tiling there are none.
    pub fn cells_in(&self, area: Rect) -> impl Iterator<Item = Cell> {
        let runs = self.tiling().map(|tiling| tiling.sites_near(area));
        let cells = runs.into_iter().flatten().flatten();
        cells
            .filter_map(|site| self.cell_on(Site(site)))
            .filter(move |&cell| area.grown(CELL_REACH).contains(self.centre(cell)))
    }

    /// The sides of `cell`, clockwise and end to end, each with the cell beyond it.
    pub fn outline(&self, cell: Cell) -> impl Iterator<Item = (Curve, Option<Cell>)> {
        self.tiling()
            .zip(self.site(cell))
            .into_iter()
            .flat_map(move |(tiling, site)| {
                let around = tiling.around(site);
                (0..around.len()).map(move |side| {
                    (
                        tiling.side(site, side),
                        around[side].and_then(|site| self.cell_on(site)),
                    )
                })
            })
    }

    /// Gives `draw` the sides of `cell` that have no cell beyond them, each with its number.
    #[inline]
    pub fn rim(&self, cell: Cell, mut draw: impl FnMut(usize, Curve)) {
        if let Some((tiling, site)) = self.tiling().zip(self.site(cell)) {
            for (side, beyond) in tiling.around(site).iter().enumerate() {
                if beyond.and_then(|site| self.cell_on(site)).is_none() {
                    draw(side, tiling.side(site, side));
                }
            }
        }
    }

    /// The cell beyond one side of the [outline](Self::outline) of `cell`.
    #[inline]
    pub(crate) fn beyond(&self, cell: Cell, side: usize) -> Option<Cell> {
        self.cell_on(self.tiling()?.beyond(self.site(cell)?, side)?)
    }
}
