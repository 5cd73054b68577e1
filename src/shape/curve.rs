//! Straight lines and true arcs, of which outlines, walls and passages are made.

use std::f64::consts::TAU;

use super::Point;

/// A line or an arc, with a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curve {
    /// Where it begins.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// For an arc, the centre of its circle. It takes the shorter way round.
    pub about: Option<Point>,
}

impl Curve {
    /// A straight line.
    pub const fn line(from: Point, to: Point) -> Self {
        Self {
            from,
            to,
            about: None,
        }
    }

    /// An arc of under half a turn.
    pub const fn arc(from: Point, to: Point, centre: Point) -> Self {
        Self {
            from,
            to,
            about: Some(centre),
        }
    }

    /// The same, run backward.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            ..self
        }
    }

    /// The point `share` of the way along, from 0 to 1. It is for drawing, and may differ in its
    /// last digit between platforms.
    pub fn at(self, share: f64) -> Point {
        let point = |x: f64, y: f64| Point::new(x.round() as i32, y.round() as i32);
        let Some(centre) = self.about else {
            let span = self.to - self.from;
            return self.from + point(f64::from(span.x) * share, f64::from(span.y) * share);
        };
        let (spoke, (sin, cos)) = (self.from - centre, (self.turn() * share).sin_cos());
        let (x, y) = (f64::from(spoke.x), f64::from(spoke.y));
        centre + point(x * cos - y * sin, x * sin + y * cos)
    }

    /// The angle that it turns through, in radians clockwise.
    pub fn turn(self) -> f64 {
        self.about.map_or(0.0, |centre| {
            let (from, to) = (self.from - centre, self.to - centre);
            (from.cross(to) as f64).atan2(from.dot(to) as f64)
        })
    }

    /// Straight lines that follow it closely enough to pass for it.
    pub fn flattened(self) -> impl Iterator<Item = Self> {
        const PIECES_A_TURN: f64 = 96.0;
        let pieces = (self.turn().abs() / TAU * PIECES_A_TURN).ceil().max(1.0) as u32;
        let joint = move |index: u32| match index {
            0 => self.from,
            _ if index == pieces => self.to,
            _ => self.at(f64::from(index) / f64::from(pieces)),
        };
        (0..pieces).map(move |index| Self::line(joint(index), joint(index + 1)))
    }
}
