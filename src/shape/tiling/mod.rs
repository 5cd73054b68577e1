//! The ways to cut the plane into cells. All is worked out from a site's number, with no tables.

mod rings;
mod rows;
mod site;
mod turn;

use std::ops::Range;

use super::{Curve, GridKind, Point, Rect};
use crate::map::Size;
use rings::Rings;
use rows::Rows;
use site::Around;
pub use site::Site;

/// A grid of one kind and size, whose top left is at the origin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiling(Pattern);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Pattern {
    Rows(Rows),
    Rings(Rings),
}

macro_rules! either {
    ($tiling:expr, $pattern:ident => $value:expr) => {
        match &$tiling.0 {
            Pattern::Rows($pattern) => $value,
            Pattern::Rings($pattern) => $value,
        }
    };
}

impl Tiling {
    /// The tiling with about as many sites as a grid of `squares`, and its proportions unless it
    /// is round.
    pub(crate) fn like(kind: GridKind, squares: Size) -> Self {
        Self(match kind {
            GridKind::Round => Pattern::Rings(Rings::with_about(squares.area())),
            _ => Pattern::Rows(Rows::like(kind, squares)),
        })
    }

    /// A round tiling that reaches `radius` from its middle.
    pub(crate) fn round(radius: i32) -> Self {
        Self(Pattern::Rings(Rings::reaching(radius)))
    }

    /// The tiling whose [`frame`](Self::frame) is `frame`. Each side must be from 1 to 16,384.
    pub(crate) fn framed(kind: GridKind, frame: Size) -> Self {
        Self(match kind {
            GridKind::Round => Pattern::Rings(Rings::new(frame.height)),
            _ => Pattern::Rows(Rows::new(kind, frame)),
        })
    }

    /// Its kind.
    pub fn kind(&self) -> GridKind {
        match &self.0 {
            Pattern::Rows(rows) => rows.kind,
            Pattern::Rings(_) => GridKind::Round,
        }
    }

    /// Its columns and rows. Round, it is the sites of the outer ring by the rings round the centre.
    pub fn frame(&self) -> Size {
        either!(self, it => it.frame())
    }

    /// How many sites it has. They are numbered in reading order, or outward and clockwise.
    pub fn sites(&self) -> u32 {
        either!(self, it => it.sites())
    }

    /// The rectangle that it fills.
    pub fn bounds(&self) -> Rect {
        Rect::default().including(either!(self, it => it.extent()))
    }

    /// A point near its middle, about which left and right mirror each other.
    pub fn middle(&self) -> Point {
        either!(self, it => it.middle())
    }

    /// The centre of `site`.
    #[inline]
    pub fn centre(&self, site: Site) -> Point {
        either!(self, it => it.centre(site))
    }

    /// What lies beyond each side of `site`, clockwise: a site, or nothing at the tiling's edge.
    /// A square's begin at north, and a hexagon's at north-east.
    #[inline]
    pub(crate) fn around(&self, site: Site) -> Around {
        either!(self, it => it.around(site))
    }

    /// One item of [`Self::around`].
    #[inline]
    pub(crate) fn beyond(&self, site: Site, side: usize) -> Option<Site> {
        match &self.0 {
            Pattern::Rows(rows) => rows.beyond(site, side),
            Pattern::Rings(rings) => rings.around(site)[side],
        }
    }

    /// One side of `site`, counted as in [`Self::around`]. It runs clockwise round the site.
    #[inline]
    pub(crate) fn side(&self, site: Site, side: usize) -> Curve {
        either!(self, it => it.side(site, side))
    }

    /// The way from the centre of `from` to that of its neighbour `to`, clear of all walls.
    pub(crate) fn course(&self, from: Site, to: Site) -> [Option<Curve>; 2] {
        match &self.0 {
            Pattern::Rows(rows) => [Some(Curve::line(rows.centre(from), rows.centre(to))), None],
            Pattern::Rings(rings) => rings.course(from, to),
        }
    }

    /// The site that holds `point`.
    pub fn site_at(&self, point: Point) -> Option<Site> {
        let is_within = self.bounds().contains(point);
        is_within.then(|| either!(self, it => it.site_at(point)))?
    }

    /// Runs of site numbers that take in every site that touches `area`, and few others.
    pub(crate) fn sites_near(&self, area: Rect) -> Vec<Range<u32>> {
        let Rect { min, max } = self.bounds();
        let area = Rect {
            min: Point::new(area.min.x.max(min.x), area.min.y.max(min.y)),
            max: Point::new(area.max.x.min(max.x), area.max.y.min(max.y)),
        };
        if area.min.x > area.max.x || area.min.y > area.max.y {
            return Vec::new();
        }
        either!(self, it => it.sites_near(area))
    }
}
