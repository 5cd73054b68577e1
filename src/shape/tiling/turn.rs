//! Points on a circle. A platform's sine may differ in its last digit, and a mask would then keep
//! other cells, so this one is in whole numbers.

use crate::shape::Point;

/// The bits after the point.
const FRACTION: u32 = 30;
const ONE: i64 = 1 << FRACTION;
const QUARTER_TURN: i64 = 1_686_629_713;

/// The sine of an angle from 0 to a quarter turn, by Taylor's series.
#[inline]
fn sine(angle: i64) -> i64 {
    let square = (angle * angle) >> FRACTION;
    let term = |rest: i64, divisor: i64| ONE - ((square * rest) >> FRACTION) / divisor;
    (angle * [156, 110, 72, 42, 20, 6].into_iter().fold(ONE, term)) >> FRACTION
}

/// The point at `radius` from the origin, `part / whole` of a turn clockwise from the top.
#[inline]
pub(super) fn on_circle(radius: i32, part: u32, whole: u32) -> Point {
    let (quarters, rest) = (4 * part / whole, 4 * part % whole);
    let angle = QUARTER_TURN * i64::from(rest) / i64::from(whole);
    let [sin, cos] = [angle, QUARTER_TURN - angle]
        .map(|angle| ((sine(angle) * i64::from(radius) + ONE / 2) >> FRACTION) as i32);
    match quarters % 4 {
        0 => Point::new(sin, -cos),
        1 => Point::new(cos, sin),
        2 => Point::new(-sin, cos),
        _ => Point::new(-cos, -sin),
    }
}
