//! The few strokes that everything on paper is made of.

use super::{Lettering, Rgb};
use crate::shape::{Curve, Point, Rect};

/// A millimetre of a page.
pub const MM: i32 = 1000;

/// Where a drawing that has its own units lies on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The place of its origin.
    pub origin: [f64; 2],
    /// The length of its unit.
    pub scale: f64,
}

impl View {
    /// The page itself.
    pub const PAGE: Self = Self::at(Point::new(0, 0), 1.0);

    /// One whose origin is at `point`.
    pub const fn at(point: Point, scale: f64) -> Self {
        Self {
            origin: [point.x as f64, point.y as f64],
            scale,
        }
    }

    /// Where `point` lies on the page.
    pub fn place(self, point: Point) -> Point {
        let [x, y] = self.exactly(point).map(|at| at.round() as i32);
        Point::new(x, y)
    }

    pub(super) fn exactly(self, Point { x, y }: Point) -> [f64; 2] {
        [
            self.origin[0] + self.scale * f64::from(x),
            self.origin[1] + self.scale * f64::from(y),
        ]
    }

    /// The view whose origin is this one's `point`, and whose unit is `unit` of this one's.
    #[must_use]
    pub fn within(self, point: Point, unit: i32) -> Self {
        Self {
            origin: self.exactly(point),
            scale: self.scale * f64::from(unit),
        }
    }

    /// A layer of lines with round ends, `width` of its units thick.
    pub fn lines(self, colour: Rgb, width: impl Into<f64>) -> Layer {
        Layer {
            name: None,
            colour,
            width: Some(width.into()),
            view: self,
        }
    }

    /// A layer of blocks.
    pub fn blocks(self, colour: Rgb) -> Layer {
        Layer {
            name: None,
            colour,
            width: None,
            view: self,
        }
    }
}

/// Strokes that look alike.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub(super) name: Option<&'static str>,
    pub(super) colour: Rgb,
    /// Blocks have none.
    pub(super) width: Option<f64>,
    pub(super) view: View,
}

impl Layer {
    /// The same with a name, by which it can be picked out of an SVG.
    #[must_use]
    pub fn named(self, name: &'static str) -> Self {
        Self {
            name: Some(name),
            ..self
        }
    }
}

/// Something to draw on.
pub trait Pen {
    /// Starts a layer over those before it.
    fn begin(&mut self, layer: Layer);
    /// Adds to a layer of lines. One of no length is a disc.
    fn line(&mut self, curve: Curve);
    /// Adds to a layer of blocks.
    fn block(&mut self, area: Rect);
    /// Writes one line of words, which ends the layer.
    fn write(&mut self, words: &str, at: Point, lettering: Lettering);

    /// Adds a line through these points.
    fn path(&mut self, points: &[[i32; 2]]) {
        for &[[x, y], [to_x, to_y]] in points.array_windows() {
            self.line(Curve::line(Point::new(x, y), Point::new(to_x, to_y)));
        }
    }

    /// Adds the block between two corners.
    fn block_between(&mut self, [x, y]: [i32; 2], [to_x, to_y]: [i32; 2]) {
        self.block(Rect {
            min: Point::new(x, y),
            max: Point::new(to_x, to_y),
        });
    }

    /// Draws a disc, in a layer of its own.
    fn disc(&mut self, view: View, centre: [i32; 2], diameter: i32, colour: Rgb) {
        self.begin(view.lines(colour, diameter));
        self.path(&[centre; 2]);
    }
}

/// Calls `draw` with the first index of each run of true values, and the one after its last.
pub(super) fn each_run(values: impl Iterator<Item = bool>, mut draw: impl FnMut(i32, i32)) {
    let mut first = 0;
    for (index, value) in (0..).zip(values.chain([false])) {
        if !value {
            if first < index {
                draw(first, index);
            }
            first = index + 1;
        }
    }
}
