//! What the classic algorithms need to know of the cells that they join.
//!
//! Each algorithm asks in the terms that suit it, so that the lattice of tiles can answer from the
//! arrangement in memory that is fastest for that one.

use super::{Observer, canvas::Canvas, dice::Dice, quick_dice::Roll};
use crate::map::Slot;
use crate::shape::{Side, Sides};

/// Cells, and the map that they are carved in.
pub(super) trait Topology {
    type Map;
    /// What an observer is told of: a tile or a cell.
    type Place: Copy;

    fn count(&self) -> usize;
}

/// For a walk that reads from the map itself where it has been.
pub(super) trait Diggable: Topology {
    /// The ways from one cell to those beside it that are still solid.
    type Ways: Copy;

    fn any_cell(&self, dice: &mut Dice) -> Slot;

    fn place_in(&self, map: &Self::Map, cell: Slot) -> Self::Place;

    /// The ways on from `cell`, and how many there are, if there are any.
    fn ways_on(&self, map: &Self::Map, cell: Slot) -> Option<(Self::Ways, u32)>;

    fn open(&self, canvas: &mut Canvas<impl Observer<Self::Place>, Self::Map>, cell: Slot);

    /// Opens the wall on one of `ways`, and returns the cell beyond it.
    fn dig(
        &self,
        canvas: &mut Canvas<impl Observer<Self::Place>, Self::Map>,
        cell: Slot,
        ways: Self::Ways,
        roll: Roll,
    ) -> Slot;
}

/// For an algorithm that keeps a table of its own, with a slot for each cell.
pub(super) trait Neighbours: Topology {
    /// `value` for each cell, and the default at any slot that is no cell.
    fn table<V: Copy + Default>(&self, value: V) -> Vec<V>;

    fn random_cell(&self, dice: &mut Dice) -> Slot;

    fn middle_cell(&self) -> Slot;

    fn place_of(&self, cell: Slot) -> Self::Place;

    /// How many sides `cell` has.
    fn sides(&self, cell: Slot) -> u8;

    /// The slot beyond `side`, which may be no cell, and its side that faces back.
    fn beside(&self, cell: Slot, side: Side) -> (Slot, Side);

    /// One of `sides`, which must not be empty.
    fn choose(roll: Roll, sides: Sides) -> Side;

    /// Opens `cell`, and its wall on `side` if there is one.
    fn carve(
        &self,
        canvas: &mut Canvas<impl Observer<Self::Place>, Self::Map>,
        cell: Slot,
        side: Option<Side>,
    );
}

/// For an algorithm that takes the walls by number. Cells have numbers too, and both kinds may
/// have gaps.
pub(super) trait Walls: Topology {
    type Wall: Copy;

    /// A limit to the cells' numbers.
    fn cell_numbers(&self) -> u32;

    /// A limit to the walls' numbers.
    fn wall_numbers(&self) -> u32;

    /// About how many walls there are.
    fn count_walls(&self) -> usize;

    /// The cells on the two sides of the wall with any `number`. If the second is past the limit,
    /// there is no such wall.
    fn cells_beside(&self, number: u32) -> (u32, u32);

    /// The wall with a `number` whose cells are within the limit, if there is one.
    fn wall(&self, number: u32) -> Option<Self::Wall>;

    fn place_of_wall(&self, wall: Self::Wall) -> Self::Place;

    /// Opens `wall` and both its cells.
    fn remove(&self, canvas: &mut Canvas<impl Observer<Self::Place>, Self::Map>, wall: Self::Wall);

    /// The number of the cell at `place`.
    fn cell_number(&self, place: Self::Place) -> u32;
}
