//! Reading and painting the figures of `assets/masks/`, in whole numbers so that a seed keeps its maze.

use crate::map::{Layer, Pos};
use crate::shape::Point;

/// The straight pieces of each curve.
const PIECES: i32 = 8;

/// The indented lines under the heading `name`, and the rest of that heading.
pub(super) fn find<'a>(
    file: &'a str,
    name: &str,
) -> Option<(&'a str, impl Iterator<Item = &'a str> + use<'a>)> {
    let mut lines = file.lines();
    let heading = lines.find_map(|line| {
        line.strip_prefix('[')?
            .strip_prefix(name)?
            .strip_prefix(']')
    })?;
    Some((
        heading.trim(),
        lines
            .take_while(|line| line.starts_with(' '))
            .map(str::trim),
    ))
}

/// The line through points such as `0,0 ~5,0 5,5`, times `scale`. It bends toward a point marked
/// `~`, and passes halfway between two such. The first and last are unmarked.
pub(super) fn path(points: &str, scale: i32) -> Vec<Point> {
    let read = |word: &str| {
        let (x, y) = word.trim_start_matches('~').split_once(',')?;
        let point = Point::new(
            x.parse::<i32>().ok()? * scale,
            y.parse::<i32>().ok()? * scale,
        );
        Some((point, word.starts_with('~')))
    };
    let points = points
        .split_whitespace()
        .map(|word| read(word).expect("a figure's points are X,Y"));
    let (points, mut path): (Vec<_>, _) = (points.collect(), Vec::new());
    for (index, &(point, is_bend)) in points.iter().enumerate() {
        if !is_bend {
            path.push(point);
            continue;
        }
        let [from, to] = [points[index - 1], points[index + 1]].map(|(other, is_bend)| {
            if is_bend {
                other.midpoint(point)
            } else {
                other
            }
        });
        path.extend((0..PIECES).map(|done| {
            let left = PIECES - done;
            let blend = |from, bend, to| {
                (left * left * from + 2 * left * done * bend + done * done * to) / (PIECES * PIECES)
            };
            Point::new(blend(from.x, point.x, to.x), blend(from.y, point.y, to.y))
        }));
    }
    path
}

/// Sets the pixels inside `path` to `ink`.
pub(super) fn fill(pixels: &mut Layer<bool>, path: &[Point], ink: bool) {
    let (size, mut crossings) = (pixels.size(), Vec::new());
    for y in 0..size.height as i32 {
        crossings.clear();
        for (from, to) in path.iter().zip(path.iter().cycle().skip(1)) {
            if (from.y <= y) != (to.y <= y) {
                let x = from.x + (to.x - from.x) * (2 * (y - from.y) + 1) / (2 * (to.y - from.y));
                crossings.push(x.clamp(0, size.width as i32) as usize);
            }
        }
        crossings.sort_unstable();
        for &[left, right] in crossings.as_chunks().0 {
            pixels.row_mut(y as u32)[left..right].fill(ink);
        }
    }
}

/// Sets the pixels within `radius` of `path` to `ink`. A path of one point gives a disc.
pub(super) fn stroke(pixels: &mut Layer<bool>, path: &[Point], radius: i32, ink: bool) {
    let reach = i64::from(radius).pow(2);
    for (&from, &to) in path.iter().zip(path.iter().skip(1).chain(path.last())) {
        let (span, length) = (to - from, from.distance_squared(to) as i64);
        for y in from.y.min(to.y) - radius..=from.y.max(to.y) + radius {
            for x in from.x.min(to.x) - radius..=from.x.max(to.x) + radius {
                // The disc at the far end belongs to the next piece.
                let offset = Point::new(x, y) - from;
                let is_beside = (1..=length).contains(&offset.dot(span))
                    && offset.cross(span).pow(2) < reach * length;
                if is_beside || offset.dot(offset) < reach {
                    pixels.set(Pos::new(x, y), ink);
                }
            }
        }
    }
}
