//! Squares, hexagons and triangles, which all lie in rows.

use std::ops::Range;

use super::site::{Around, Site};
use crate::map::{Pos, Size};
use crate::shape::{Curve, GridKind, Point, Rect, UNIT};

/// One way that a site can look.
struct Form {
    /// Its centre, if it were in the first row and column.
    centre: Point,
    /// Clockwise: each corner as seen from the centre, and the columns and rows to the site beyond
    /// the side that begins there.
    sides: &'static [(Point, (i32, i32))],
}

const fn at(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

const SQUARE: Form = Form {
    centre: at(500, 500),
    sides: &[
        (at(-500, -500), (0, -1)),
        (at(500, -500), (1, 0)),
        (at(500, 500), (0, 1)),
        (at(-500, 500), (-1, 0)),
    ],
};
const HEXAGON: Form = Form {
    centre: at(537, 620),
    sides: &[
        (at(0, -620), (0, -1)),
        (at(537, -310), (1, 0)),
        (at(537, 310), (0, 1)),
        (at(0, 620), (-1, 1)),
        (at(-537, 310), (-1, 0)),
        (at(-537, -310), (-1, -1)),
    ],
};
/// Odd rows lie half a hexagon to the right.
const SHIFTED_HEXAGON: Form = Form {
    centre: at(1074, 620),
    sides: &[
        (at(0, -620), (1, -1)),
        (at(537, -310), (1, 0)),
        (at(537, 310), (1, 1)),
        (at(0, 620), (0, 1)),
        (at(-537, 310), (-1, 0)),
        (at(-537, -310), (0, -1)),
    ],
};
const POINTING_UP: Form = Form {
    centre: at(760, 877),
    sides: &[
        (at(0, -877), (1, 0)),
        (at(760, 439), (0, 1)),
        (at(-760, 439), (-1, 0)),
    ],
};
const POINTING_DOWN: Form = Form {
    centre: at(760, 439),
    sides: &[
        (at(-760, -439), (0, -1)),
        (at(760, -439), (1, 0)),
        (at(0, 877), (-1, 0)),
    ],
};

/// The distance between columns and between rows, and how far a site reaches past that.
const fn pitch_and_overhang(kind: GridKind) -> (Point, Point) {
    match kind {
        GridKind::Hex => (at(1074, 930), at(537, 310)),
        GridKind::Triangle => (at(760, 1316), at(760, 0)),
        _ => (at(UNIT, UNIT), at(0, 0)),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rows {
    pub kind: GridKind,
    frame: Size,
    pitch: Point,
    overhang: Point,
}

impl Rows {
    pub fn new(kind: GridKind, frame: Size) -> Self {
        let (pitch, overhang) = pitch_and_overhang(kind);
        Self {
            kind,
            frame,
            pitch,
            overhang,
        }
    }

    /// The shorter side is rounded first, and the longer makes up the number.
    pub fn like(kind: GridKind, squares: Size) -> Self {
        let (pitch, _) = pitch_and_overhang(kind);
        let rounded = |count: u32, by: u32| ((count + by / 2) / by).max(2);
        let sides = |short: u32, pitch: i32| {
            let short = rounded(short * UNIT as u32, pitch as u32);
            Size::new(short, rounded(squares.area() as u32, short))
        };
        let frame = match squares.width < squares.height {
            true => sides(squares.width, pitch.x),
            false => sides(squares.height, pitch.y).transposed(),
        };
        Self::new(kind, frame)
    }

    pub fn frame(&self) -> Size {
        self.frame
    }

    pub fn sites(&self) -> u32 {
        self.frame.area() as u32
    }

    pub fn extent(&self) -> Point {
        self.origin(Pos::new(self.frame.width as i32, self.frame.height as i32)) + self.overhang
    }

    pub fn middle(&self) -> Point {
        let between_mirrors = match self.kind {
            GridKind::Triangle => self.pitch.x,
            _ => self.pitch.x / 2,
        };
        let Point { x, y } = self.extent();
        at(x / 2 / between_mirrors * between_mirrors, y / 2)
    }

    #[inline]
    fn origin(&self, pos: Pos) -> Point {
        at(pos.x * self.pitch.x, pos.y * self.pitch.y)
    }

    #[inline]
    fn locate(&self, Site(number): Site) -> (Pos, &'static Form) {
        let width = self.frame.width;
        let pos = Pos::new((number % width) as i32, (number / width) as i32);
        let form = match self.kind {
            GridKind::Hex => [&HEXAGON, &SHIFTED_HEXAGON][pos.y as usize % 2],
            GridKind::Triangle => [&POINTING_UP, &POINTING_DOWN][(pos.x + pos.y) as usize % 2],
            _ => &SQUARE,
        };
        (pos, form)
    }

    #[inline]
    pub fn centre(&self, site: Site) -> Point {
        let (pos, form) = self.locate(site);
        self.origin(pos) + form.centre
    }

    #[inline]
    pub fn around(&self, site: Site) -> Around {
        let ((pos, form), mut around) = (self.locate(site), Around::default());
        for &(_, step) in form.sides {
            around.push(self.stepped(site, pos, step));
        }
        around
    }

    #[inline]
    pub fn beyond(&self, site: Site, side: usize) -> Option<Site> {
        let (pos, form) = self.locate(site);
        self.stepped(site, pos, form.sides[side].1)
    }

    #[inline]
    fn stepped(&self, site: Site, pos: Pos, (dx, dy): (i32, i32)) -> Option<Site> {
        let number = site
            .0
            .wrapping_add_signed(dy * self.frame.width as i32 + dx);
        self.frame
            .contains(pos.offset(dx, dy))
            .then_some(Site(number))
    }

    #[inline]
    pub fn side(&self, site: Site, side: usize) -> Curve {
        let (pos, form) = self.locate(site);
        let centre = self.origin(pos) + form.centre;
        let next = form.sides.get(side + 1).unwrap_or(&form.sides[0]);
        Curve::line(centre + form.sides[side].0, centre + next.0)
    }

    pub fn site_at(&self, point: Point) -> Option<Site> {
        let holds_point = |&site: &Site| {
            (0..self.locate(site).1.sides.len()).all(|side| {
                let Curve { from, to, .. } = self.side(site, side);
                (to - from).cross(point - from) >= 0
            })
        };
        self.runs(Rect::at(point))
            .flatten()
            .map(Site)
            .find(holds_point)
    }

    pub fn sites_near(&self, area: Rect) -> Vec<Range<u32>> {
        self.runs(area).collect()
    }

    fn runs(&self, area: Rect) -> impl Iterator<Item = Range<u32>> {
        let span = |low: i32, high: i32, pitch: i32, count: u32| {
            ((low - 1).max(0) / pitch) as u32..((high / pitch + 1) as u32).min(count)
        };
        let (low, Size { width, height }) = (area.min - self.overhang, self.frame);
        let columns = span(low.x, area.max.x, self.pitch.x, width);
        span(low.y, area.max.y, self.pitch.y, height)
            .map(move |row| row * width + columns.start..row * width + columns.end)
    }
}
