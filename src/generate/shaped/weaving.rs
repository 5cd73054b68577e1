//! A weave's crossings. They are placed before anything is carved, so any algorithm can join the rest.

use super::strands::Strands;
use crate::generate::dice::Dice;
use crate::shape::{Cell, Layout};

/// How often a crossing is made where there is room for one.
const CROSSING_PERCENT: u8 = 60;
/// A square's sides are numbered clockwise from north. Sides that are two apart make an axis.
const EAST_AND_SOUTH: [usize; 2] = [1, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Plain,
    /// It is beside a bridge, and one of the two passages begins in it.
    Arm,
    /// It has a passage along this axis, and another goes under it.
    Bridge(u8),
}

#[derive(Clone, Debug)]
pub(super) struct Crossings(Vec<Role>);

impl Crossings {
    pub fn new(cells: usize) -> Self {
        Self(vec![Role::Plain; cells])
    }

    /// May make a bridge of `cell`. The eight cells round it must all be there, so that a way round
    /// is left for each turn that the crossing rules out.
    pub fn consider(&mut self, layout: &Layout, cell: Cell, dice: &mut Dice) {
        let is_plain = |cell: Cell| self.0[cell.index()] == Role::Plain;
        let is_free = |side: usize| {
            let arm = layout.beyond(cell, side);
            arm.is_some_and(|arm| is_plain(arm) && layout.beyond(arm, (side + 1) % 4).is_some())
        };
        // What is in the way has nearly always been placed to the north or the west.
        if is_plain(cell) && [0, 3, 1, 2].into_iter().all(is_free) && dice.chance(CROSSING_PERCENT)
        {
            for arm in (0..4).filter_map(|side| layout.beyond(cell, side)) {
                self.0[arm.index()] = Role::Arm;
            }
            self.0[cell.index()] = Role::Bridge(dice.below(2) as u8);
        }
    }

    #[inline]
    fn goes_under(&self, cell: Cell, side: usize) -> bool {
        matches!(self.0[cell.index()], Role::Bridge(axis) if usize::from(axis) != side % 2)
    }

    /// The cell that a passage from `cell` would come to, if `next` lies beyond its `side`.
    #[inline]
    pub fn leads_to(&self, layout: &Layout, cell: Cell, side: usize, next: Cell) -> Option<Cell> {
        match (self.goes_under(cell, side), self.goes_under(next, side)) {
            (true, _) => None,
            (_, true) => layout.beyond(next, side),
            _ => Some(next),
        }
    }

    /// Adds the strand that begins at `cell`, if one does.
    #[inline]
    pub fn add_strand(&self, layout: &Layout, cell: Cell, strands: &mut Strands) {
        let across = |side| {
            let bridge = layout
                .beyond(cell, side)
                .filter(|it| matches!(self.0[it.index()], Role::Bridge(_)))?;
            let far = layout.beyond(bridge, side)?;
            Some([
                cell,
                if self.goes_under(bridge, side) {
                    far
                } else {
                    bridge
                },
                far,
            ])
        };
        let strand = match self.0[cell.index()] {
            Role::Plain => Some([cell; 3]),
            Role::Arm => EAST_AND_SOUTH.into_iter().find_map(across),
            Role::Bridge(_) => None,
        };
        strand.into_iter().for_each(|strand| strands.add(strand));
    }
}
