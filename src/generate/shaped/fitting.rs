//! How a mask lies on a tiling, and the size that it needs.

use crate::map::{Pos, Size};
use crate::shape::{GridKind, Mask, Point, Tiling, UNIT};

/// How many cells thick a mask's parts are on average, in tenths: the least that keeps their
/// shape, and what leaves room for a maze in them.
pub(super) const LEAST_THICKNESS: u64 = 12;
pub(super) const ROOMY_THICKNESS: u64 = 26;

/// The bits after the point, in the pixels to a thousandth of a unit.
const FRACTION: u32 = 24;

/// The cells that a size in tiles has on the square grid.
pub(super) fn squares(size: Size) -> Size {
    Size::new((size.width - 1) / 2, (size.height - 1) / 2)
}

/// The size in tiles that just holds `mask`, if its longer side is to be `cells` long.
pub(super) fn size_for(mask: &Mask, cells: u64) -> Size {
    let Size { width, height } = mask.size();
    let tiles = |side: u32| {
        let cells = (cells * u64::from(side)).div_ceil(width.max(height).into());
        2 * cells.clamp(2, u32::MAX as u64 / 4) as u32 + 1
    };
    Size::new(tiles(width), tiles(height))
}

fn longer_side(mask: &Mask) -> u64 {
    mask.size().width.max(mask.size().height).into()
}

/// The cells along the longer side of `mask` that make it `tenths` thick. A strip's thickness is
/// twice its area over its perimeter.
pub(super) fn length_for_thickness(mask: &Mask, tenths: u64) -> u64 {
    (tenths * longer_side(mask) * mask.perimeter()).div_ceil(20 * mask.area())
}

/// The cells along the longer side of `mask` that give it about `cells` in all.
pub(super) fn length_for_cells(mask: &Mask, cells: usize) -> u64 {
    (cells as u64 * longer_side(mask).pow(2) / mask.area()).isqrt()
}

/// The cells along the longer side of `mask`, when it is as large as fits `size`.
pub(super) fn length_within(mask: &Mask, size: Size) -> u64 {
    let Size { width, height } = squares(size);
    let extent = fitted(mask, Point::new(width as i32 * UNIT, height as i32 * UNIT));
    (extent.x.max(extent.y) / UNIT) as u64
}

/// The largest extent within `room` that has the proportions of `mask`.
fn fitted(mask: &Mask, room: Point) -> Point {
    let Size { width, height } = mask.size();
    let side = |own: i32, other: i32, pixels: u32, other_pixels: u32| {
        (i64::from(other) * i64::from(pixels) / i64::from(other_pixels)).clamp(1, own.into()) as i32
    };
    Point::new(
        side(room.x, room.y, width, height),
        side(room.y, room.x, height, width),
    )
}

/// A mask in the middle of a tiling.
#[derive(Clone, Debug)]
pub(super) struct Fitted {
    mask: Mask,
    corner: Point,
    scale: i64,
}

impl Fitted {
    /// `mask` as large as fits `size`, and a tiling that covers it.
    pub fn new(mask: Mask, kind: GridKind, size: Size) -> (Self, Tiling) {
        let cells = squares(size);
        let extent = fitted(
            &mask,
            Point::new(cells.width as i32 * UNIT, cells.height as i32 * UNIT),
        );
        let half = extent.midpoint(Point::default());
        let tiling = match kind {
            GridKind::Round => {
                Tiling::round(half.distance_squared(Point::default()).isqrt() as i32)
            }
            _ => Tiling::like(kind, cells),
        };
        let scale = ((longer_side(&mask) as i64) << FRACTION) / i64::from(extent.x.max(extent.y));
        (
            Self {
                corner: tiling.middle() - half,
                scale,
                mask,
            },
            tiling,
        )
    }

    /// Whether the mask covers most of the cell round `centre`. Five samples smooth a ragged edge.
    #[inline]
    pub fn covers(&self, centre: Point) -> bool {
        const SPREAD: i32 = UNIT / 4;
        let Point { x, y } = centre - self.corner;
        let pixel = |at: i32| ((i64::from(at) * self.scale) >> FRACTION) as i32;
        let sample = |(dx, dy)| {
            self.mask
                .covers(Pos::new(pixel(x + dx * SPREAD), pixel(y + dy * SPREAD)))
        };
        [(0, 0), (-1, -1), (1, -1), (1, 1), (-1, 1)]
            .into_iter()
            .filter(|&at| sample(at))
            .count()
            >= 3
    }
}
