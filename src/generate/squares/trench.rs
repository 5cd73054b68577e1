//! The lattice, for a walk that steps through the grid's own slots.

use crate::generate::{
    Observer,
    canvas::Canvas,
    dice::Dice,
    lattice::Lattice,
    quick_dice::{Roll, Wheel},
    topology::{Diggable, Topology},
};
use crate::map::{Direction, Directions, Grid, Map, Offset, Pos, Slot, Tile};

#[derive(Clone, Debug)]
pub(in crate::generate) struct Trench {
    lattice: Lattice,
    /// The slot of the top left tile, and the offset of the row below.
    origin: (Slot, Offset),
    /// Each step waits for the last, so looking its offset up separately would slow every one.
    steps: Wheel<(Offset, Direction)>,
}

#[derive(Clone, Copy)]
pub(in crate::generate) struct Ways {
    solid: Directions,
    /// The sides on which the next cell is three tiles away, and not two.
    thick: Directions,
}

impl Trench {
    pub fn new(grid: &Grid) -> Self {
        Self {
            lattice: Lattice::new(grid.size()),
            origin: (grid.slot(Pos::default()), grid.offset(Direction::South)),
            steps: Wheel::new(|way| (grid.offset(way), way)),
        }
    }
}

impl Topology for Trench {
    type Map = Map;
    type Place = Pos;

    #[inline]
    fn count(&self) -> usize {
        self.lattice.cells.area()
    }
}

impl Diggable for Trench {
    type Ways = Ways;

    fn any_cell(&self, dice: &mut Dice) -> Slot {
        let (tile, (origin, down)) = (
            self.lattice.tile_of(self.lattice.random_cell(dice)),
            self.origin,
        );
        Slot(origin.along(down, tile.y).0 + tile.x as usize)
    }

    #[inline(always)]
    fn place_in(&self, map: &Map, cell: Slot) -> Pos {
        map.grid.pos_of(cell)
    }

    #[inline(always)]
    fn ways_on(&self, Map { grid, .. }: &Map, cell: Slot) -> Option<(Ways, u32)> {
        let is_solid = |way, distance| grid[cell.along(grid.offset(way), distance)] == Tile::Wall;
        let thick = match self.lattice.has_seam() {
            true => self.lattice.thick_sides(grid.pos_of(cell)),
            false => Directions::default(),
        };
        // The usual case gets its own code, compiled with constant distances.
        let solid = match thick.is_empty() {
            true => Directions::passing(|way| is_solid(way, 2)),
            false => Directions::passing(|way| is_solid(way, 2 + i32::from(thick.contains(way)))),
        };
        (!solid.is_empty()).then(|| (Ways { solid, thick }, solid.len()))
    }

    #[inline(always)]
    fn open(&self, canvas: &mut Canvas<impl Observer>, cell: Slot) {
        canvas.set_slot(cell, Tile::Corridor);
    }

    #[inline(always)]
    fn dig(
        &self,
        canvas: &mut Canvas<impl Observer>,
        cell: Slot,
        ways: Ways,
        mut roll: Roll,
    ) -> Slot {
        let (offset, way) = roll.spin(&self.steps, ways.solid);
        canvas.set_slot(cell.along(offset, 1), Tile::Corridor);
        if !ways.thick.is_empty() && ways.thick.contains(way) {
            std::hint::cold_path();
            canvas.set_slot(cell.along(offset, 2), Tile::Corridor);
            return cell.along(offset, 3);
        }
        cell.along(offset, 2)
    }
}
