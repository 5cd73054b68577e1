//! Where a straight scan stops: at a wall, or at a *jump point*, where the line beside has just opened up.

use super::bits::Bits;
use crate::map::{Direction, Pos, Size};

/// The stops in one direction, with the map turned so that going that way is going up through the bits.
#[derive(Clone, Debug)]
struct Turned {
    stops: Bits,
    /// The bit of the tile at 0,0, and what a step east or south adds to it.
    origin: isize,
    per_step: [isize; 2],
}

impl Turned {
    /// `corner` is the bit of the margin's top left tile.
    fn new(open: &Bits, corner: isize, per_step: [isize; 2]) -> Self {
        let openings = |at, side| open.word(at, side) & !open.word_behind(at, side);
        Self {
            stops: open.make_like(|at| !open.word(at, 0) | openings(at, -1) | openings(at, 1)),
            origin: corner + per_step[0] + per_step[1],
            per_step,
        }
    }
}

/// The stops in each direction, in half a byte a tile.
#[derive(Clone, Debug)]
pub struct Stops([Turned; 4]);

impl Stops {
    /// `costs` has a value for each slot of a map of `size`, which is 0 for a wall.
    pub fn new(size: Size, costs: &[u8]) -> Self {
        let rows = Bits::of_rows(costs, size.width as usize + 2);
        let columns = rows.transposed();
        let (row, column, last) = (rows.line(), columns.line(), rows.count() - 1);
        Self([
            Turned::new(&columns.reversed(), last, [-column, -1]),
            Turned::new(&rows, 0, [1, row]),
            Turned::new(&columns, 0, [column, 1]),
            Turned::new(&rows.reversed(), last, [-1, -row]),
        ])
    }

    /// The steps from `pos` to the first stop. The margin sees that there is one.
    #[inline(always)]
    pub fn distance(&self, pos: Pos, way: Direction) -> u32 {
        let Turned {
            stops,
            origin,
            per_step,
        } = &self.0[way as usize];
        let bit = origin + pos.x as isize * per_step[0] + pos.y as isize * per_step[1];
        stops.to_next(bit as usize)
    }
}
