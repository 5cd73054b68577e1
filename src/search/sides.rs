//! The eight sides of a tile: the four directions clockwise from north, then the diagonal after each.

use crate::{map::Slot, shape::Sides};

/// The step through each side.
pub(super) const STEPS: [(i32, i32); 8] = [
    (0, -1),
    (1, 0),
    (0, 1),
    (-1, 0),
    (1, -1),
    (1, 1),
    (-1, 1),
    (-1, -1),
];

/// The value through each side of a slot, among `values` that are laid out as in a layer.
#[inline(always)]
pub(super) fn around<T>(values: &[T], Slot(index): Slot, stride: usize) -> [&T; 8] {
    let three = |middle: usize| &values[middle - 1..middle + 2];
    let (above, beside, below) = (three(index - stride), three(index), three(index + stride));
    [
        &above[1], &beside[2], &below[1], &beside[0], &above[2], &below[2], &below[0], &above[0],
    ]
}

/// The sides that pass `test`.
#[inline(always)]
pub(super) fn passing(test: impl Fn(usize) -> bool) -> Sides {
    let bit = |side| u8::from(test(side)) << side;
    Sides(bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7))
}

/// Those of the `open` sides that can be stepped through. A diagonal needs the two beside it, and to be allowed at all.
#[inline(always)]
pub(super) fn without_cut_corners(Sides(open): Sides, diagonal: bool) -> Sides {
    let straight = open & 0b1111;
    let between = straight & (straight >> 1 | straight << 3);
    Sides(straight | if diagonal { open & between << 4 } else { 0 })
}
