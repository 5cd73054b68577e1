//! The eight sides of a tile: the four directions clockwise from north, then the diagonal after each.

use crate::{
    map::{Direction, Slot},
    shape::{Side, Sides},
};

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

/// The four directions.
pub(super) const STRAIGHT: Sides = Sides(0b1111);

/// The side between `way` and the next direction clockwise.
#[inline]
pub(super) fn diagonal_after(way: Direction) -> Side {
    Side(4 + way as u8)
}

/// The value through each side of a slot, among `values` that are laid out as in a layer.
#[inline(always)]
pub(super) fn around<T>(values: &[T], Slot(index): Slot, stride: usize) -> [&T; 8] {
    let three = |middle: usize| &values[middle - 1..middle + 2];
    let (above, beside, below) = (three(index - stride), three(index), three(index + stride));
    [
        &above[1], &beside[2], &below[1], &beside[0], &above[2], &below[2], &below[0], &above[0],
    ]
}

/// The ways out of each slot of a layer, in eight directions, from its `costs`.
pub(super) fn ways_of_all(costs: &[u8], stride: usize) -> Vec<u8> {
    let mut ways = vec![0; costs.len()];
    // The margin's are never asked for, so the rows can be taken as one long one, which is vectorised.
    let (first, count) = (stride + 1, costs.len().saturating_sub(2 * stride + 2));
    for (side, (dx, dy)) in STEPS.into_iter().enumerate() {
        let through = first.wrapping_add_signed(dy as isize * stride as isize + dx as isize);
        for (open, &cost) in ways[first..][..count]
            .iter_mut()
            .zip(costs.iter().skip(through))
        {
            *open |= if cost != 0 { 1 << side } else { 0 };
        }
    }
    ways.iter_mut()
        .for_each(|open| *open = without_cut_corners(Sides(*open)).0);
    ways
}

/// Those of the `open` sides that can be stepped through. A diagonal needs the two beside it.
#[inline(always)]
pub(super) fn without_cut_corners(Sides(open): Sides) -> Sides {
    let straight = open & STRAIGHT.0;
    let between = straight & (straight >> 1 | straight << 3);
    Sides(straight | open & between << 4)
}
