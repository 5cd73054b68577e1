//! Symmetric shadowcasting: one open tile sees another exactly when the other sees it.

use crate::map::{Direction, Pos};

/// A line from the eye: `across` tiles sideways for every `out` tiles forward.
#[derive(Clone, Copy)]
struct Slope {
    across: i32,
    out: i32,
}

/// The part of one row of tiles that the eye can see, between two lines.
#[derive(Clone, Copy)]
struct Beam {
    depth: i32,
    left: Slope,
    right: Slope,
}

/// Calls `reveal` with the tiles in line of sight, up to `reach` rows away. A few come twice.
pub(super) fn cast(
    eye: Pos,
    reach: i32,
    is_opaque: impl Fn(Pos) -> bool,
    mut reveal: impl FnMut(Pos),
) {
    reveal(eye);
    let mut beams = Vec::with_capacity(8);
    for forward in Direction::ALL {
        let sideways = forward.clockwise();
        beams.push(Beam {
            depth: 1,
            left: Slope { across: -1, out: 1 },
            right: Slope { across: 1, out: 1 },
        });
        while let Some(Beam {
            depth,
            mut left,
            right,
        }) = beams.pop()
        {
            // A line through the very edge of a tile does not count as touching it.
            let first = (2 * depth * left.across + left.out).div_euclid(2 * left.out);
            let last = -(right.out - 2 * depth * right.across).div_euclid(2 * right.out);
            let mut pass_on = |left, right| {
                if depth < reach {
                    beams.push(Beam {
                        depth: depth + 1,
                        left,
                        right,
                    });
                }
            };
            let mut was_open = false;
            for column in first..last + 1 {
                let pos = eye.steps(forward, depth).steps(sideways, column);
                let opaque = is_opaque(pos);
                let holds_centre = column * left.out >= depth * left.across
                    && column * right.out <= depth * right.across;
                if opaque || holds_centre {
                    reveal(pos);
                }
                let edge = Slope {
                    across: 2 * column - 1,
                    out: 2 * depth,
                };
                if opaque && was_open {
                    pass_on(left, edge);
                } else if !opaque && !was_open && column > first {
                    left = edge;
                }
                was_open = !opaque;
            }
            if was_open {
                pass_on(left, right);
            }
        }
    }
}
