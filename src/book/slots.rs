//! Sharing a page among several mazes.

use crate::grade::Grade;
use crate::paper::MM;
use crate::shape::{Point, Rect};

const GUTTER: i32 = 8 * MM;

/// The most mazes of `grade` that a page holds with passages wide enough for a pencil.
pub(super) fn most_on_a_page(grade: Grade) -> usize {
    match grade.get() {
        ..=5 => 6,
        6 | 7 => 4,
        8 => 2,
        _ => 1,
    }
}

/// The same for answers, which need only be read.
pub(super) fn most_answers_on_a_page(grade: Grade) -> usize {
    match grade.get() {
        ..=5 => 12,
        6..=8 => 6,
        _ => 4,
    }
}

/// The part of `body` for the maze at `index`, on a page that has room for `count`.
pub(super) fn slot(body: Rect, count: usize, index: usize) -> Rect {
    let columns = match count {
        ..=3 => 1,
        4..=6 => 2,
        _ => 3,
    };
    let rows = count.div_ceil(columns);
    let pitch = Point::new(
        (body.extent().x + GUTTER) / columns as i32,
        (body.extent().y + GUTTER) / rows as i32,
    );
    let min = body.min
        + Point::new(
            pitch.x * (index % columns) as i32,
            pitch.y * (index / columns) as i32,
        );
    Rect {
        min,
        max: min + pitch - Point::new(GUTTER, GUTTER),
    }
}
