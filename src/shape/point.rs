//! Points and rectangles of the plane, in whole numbers so that they are the same everywhere.

use std::ops::{Add, Sub};

/// The side of a square cell. A cell of any grid has about the same area.
pub const UNIT: i32 = 1000;

/// A place or a displacement, in thousandths of a [`UNIT`]. `y` grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Rightward.
    pub x: i32,
    /// Downward.
    pub y: i32,
}

impl Point {
    /// The point `x` to the right and `y` down.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The square of the distance to `other`.
    #[inline]
    pub const fn distance_squared(self, other: Self) -> u64 {
        (self.x.abs_diff(other.x) as u64).pow(2) + (self.y.abs_diff(other.y) as u64).pow(2)
    }

    /// Its coordinates in units, as a file gives them.
    pub fn in_units(self) -> [f64; 2] {
        [self.x, self.y].map(|at| f64::from(at) / f64::from(UNIT))
    }

    /// The point halfway to `other`.
    pub const fn midpoint(self, other: Self) -> Self {
        Self::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }

    /// The dot product.
    pub const fn dot(self, other: Self) -> i64 {
        self.x as i64 * other.x as i64 + self.y as i64 * other.y as i64
    }

    /// The cross product, which is positive if `other` lies clockwise of this.
    pub const fn cross(self, other: Self) -> i64 {
        self.x as i64 * other.y as i64 - self.y as i64 * other.x as i64
    }

    /// The displacement of `length` in this one's direction. Zero stays zero.
    #[must_use]
    pub fn with_length(self, length: i32) -> Self {
        let own = self.distance_squared(Self::default()).isqrt().max(1) as i64;
        let scaled = |part: i32| (i64::from(part) * i64::from(length) / own) as i32;
        Self::new(scaled(self.x), scaled(self.y))
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// An upright rectangle, its edges included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Rect {
    /// The rectangle that is just `point`.
    pub const fn at(point: Point) -> Self {
        Self {
            min: point,
            max: point,
        }
    }

    /// The smallest rectangle that holds this one and `point`.
    #[inline]
    #[must_use]
    pub fn including(self, point: Point) -> Self {
        Self {
            min: Point::new(self.min.x.min(point.x), self.min.y.min(point.y)),
            max: Point::new(self.max.x.max(point.x), self.max.y.max(point.y)),
        }
    }

    /// This rectangle with `margin` more on every side.
    #[must_use]
    pub const fn grown(self, margin: i32) -> Self {
        Self {
            min: Point::new(
                self.min.x.saturating_sub(margin),
                self.min.y.saturating_sub(margin),
            ),
            max: Point::new(
                self.max.x.saturating_add(margin),
                self.max.y.saturating_add(margin),
            ),
        }
    }

    /// Whether `point` lies in it or on its edge.
    pub fn contains(self, point: Point) -> bool {
        self.including(point) == self
    }

    /// Its width and height.
    pub fn extent(self) -> Point {
        self.max - self.min
    }

    /// Its middle.
    pub const fn centre(self) -> Point {
        self.min.midpoint(self.max)
    }
}
