//! How far each square is from the exit when most of the rules are left out.

use super::level::Level;
use super::state::{Cell, MAX_SIDE};
use super::tile::Tile;
use crate::map::Direction;

/// A number of moves for each square.
#[derive(Clone, Debug)]
pub(super) struct Distances(Vec<u16>);

impl Distances {
    const CUT_OFF: u16 = u16::MAX;

    /// A\*'s estimate: the moves to the exit if only walls and arrows barred the way, and a slide
    /// could stop anywhere. Every real move is one of those, so it never estimates too much.
    pub fn lower_bounds(level: &Level) -> Self {
        Self::flood(level, true)
    }

    /// How far the exit looks: the steps to it if all but the walls were floor.
    pub fn by_eye(level: &Level) -> Self {
        Self::flood(level, false)
    }

    /// The distance from `cell`, or `None` if it has no way to the exit.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        let distance = self.0[cell.index()];
        (distance != Self::CUT_OFF).then_some(distance.into())
    }

    /// The distance from `cell`. One that is walled off is as the crow flies, and further than any
    /// that is not.
    pub fn apparent(&self, level: &Level, cell: Cell) -> u32 {
        let walled_off = || MAX_SIDE.pow(2) + cell.pos().distance(level.exit());
        self.get(cell).unwrap_or_else(walled_off)
    }

    /// Works back from the exit, through the squares from which one move could end on each.
    fn flood(level: &Level, with_elements: bool) -> Self {
        let mut distances = vec![Self::CUT_OFF; Cell::count(level.size().height)];
        distances[level.exit.index()] = 0;
        let mut queue = Vec::with_capacity(level.size().area());
        queue.push(level.exit);
        let bars = |cell, direction| {
            let tile = level.tile(cell);
            tile == Tile::Wall || with_elements && tile.opposes(direction)
        };
        let mut next = 0;
        while let Some(&cell) = queue.get(next) {
            next += 1;
            let entered = if with_elements {
                level.landing(cell)
            } else {
                cell
            };
            for direction in Direction::ALL {
                let mut from = entered.step(direction.opposite());
                while !bars(entered, direction) && !bars(from, direction) {
                    if distances[from.index()] == Self::CUT_OFF {
                        distances[from.index()] = distances[cell.index()] + 1;
                        queue.push(from);
                    }
                    if !with_elements || level.tile(from) != Tile::Ice {
                        break;
                    }
                    from = from.step(direction.opposite());
                }
            }
        }
        Self(distances)
    }
}
