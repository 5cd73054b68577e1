//! Straight lines between tiles.

use std::cmp::Ordering;

use crate::map::Pos;

/// The tiles that the line between the middles of two tiles goes through, after `from`. Where it passes exactly
/// through a corner, it steps diagonally.
pub(super) fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
    // Positive when the line leaves this tile by a side before it would by the top or bottom.
    let (mut pos, mut lead) = (from, across - down);
    std::iter::from_fn(move || {
        if pos == to {
            return None;
        }
        (pos, lead) = match lead.cmp(&0) {
            Ordering::Greater => (pos.offset(dx, 0), lead - 2 * down),
            Ordering::Less => (pos.offset(0, dy), lead + 2 * across),
            Ordering::Equal => (pos.offset(dx, dy), 2 * (across - down)),
        };
        Some(pos)
    })
}

/// Whether the line between the middles of two tiles touches only open ones, even at a corner.
pub(super) fn is_in_sight(from: Pos, to: Pos, is_open: impl Fn(Pos) -> bool) -> bool {
    let mut last = from;
    line(from, to).all(|pos| {
        let last = std::mem::replace(&mut last, pos);
        let is_straight = last.x == pos.x || last.y == pos.y;
        let corners = [Pos::new(last.x, pos.y), Pos::new(pos.x, last.y)];
        is_open(pos) && (is_straight || corners.into_iter().all(&is_open))
    })
}

/// Where a jump from `from` to `to` turns along a row or column. It goes diagonally first, or where there are no
/// diagonals, up or down.
pub(super) fn bend(from: Pos, to: Pos, diagonal: bool) -> Option<Pos> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let steps = dx.abs().min(dy.abs());
    let bend = match diagonal {
        true => from.offset(dx.signum() * steps, dy.signum() * steps),
        false => from.offset(0, dy),
    };
    (bend != from && bend != to).then_some(bend)
}
