//! The lattice, for algorithms that keep a layer of their own with one value a cell.

use crate::generate::{
    Observer, Working,
    canvas::Canvas,
    dice::Dice,
    lattice::{Cell, Lattice},
    quick_dice::Roll,
    topology::{Neighbours, Topology},
    wilson::Wilson,
};
use crate::map::{Direction, Directions, Layer, Map, Pos, Size, Slot, Tile};
use crate::shape::{Side, Sides};

/// Slots are those of a [`Layer`] of cells, and sides are directions.
#[derive(Clone, Debug)]
pub(in crate::generate) struct Squares {
    lattice: Lattice,
    /// It holds nothing, and only does the sums for slots.
    slots: Layer<()>,
}

#[inline(always)]
fn direction(Side(side): Side) -> Direction {
    Direction::ALL[usize::from(side % 4)]
}

impl Squares {
    pub fn new(size: Size) -> Self {
        let lattice = Lattice::new(size);
        Self {
            lattice,
            slots: Layer::new(lattice.cells),
        }
    }
}

impl Topology for Squares {
    type Map = Map;
    type Place = Pos;

    #[inline]
    fn count(&self) -> usize {
        self.lattice.cells.area()
    }
}

impl Neighbours for Squares {
    fn table<V: Copy + Default>(&self, value: V) -> Vec<V> {
        Layer::filled(self.lattice.cells, value).into_values()
    }

    fn random_cell(&self, dice: &mut Dice) -> Slot {
        self.slots.slot(self.lattice.random_cell(dice))
    }

    fn middle_cell(&self) -> Slot {
        let Size { width, height } = self.lattice.cells;
        self.slots
            .slot(Cell::new(width as i32 / 2, height as i32 / 2))
    }

    #[inline(always)]
    fn place_of(&self, cell: Slot) -> Pos {
        self.lattice.tile_of(self.slots.pos_of(cell))
    }

    #[inline(always)]
    fn sides(&self, _: Slot) -> u8 {
        4
    }

    #[inline(always)]
    fn beside(&self, cell: Slot, side: Side) -> (Slot, Side) {
        let way = direction(side);
        (self.slots.beside(cell, way), Side(way.opposite() as u8))
    }

    #[inline(always)]
    fn choose(mut roll: Roll, Sides(bits): Sides) -> Side {
        Side(roll.direction(Directions::from_bits(bits)) as u8)
    }

    #[inline(always)]
    fn carve(&self, canvas: &mut Canvas<impl Observer>, cell: Slot, side: Option<Side>) {
        match side {
            Some(side) => self
                .lattice
                .carve(canvas, self.slots.pos_of(cell), direction(side)),
            None => canvas.set(self.place_of(cell), Tile::Corridor),
        }
    }
}

impl Wilson<Squares> {
    /// The way that the walk crosses `pos`, which may be a cell or the wall between two.
    pub fn working(&self, pos: Pos) -> Option<Working> {
        let Squares { lattice, slots } = self.cells();
        let corner = lattice.cell_of(pos);
        let cells = [
            corner,
            corner.step(Direction::East),
            corner.step(Direction::South),
        ];
        cells
            .into_iter()
            .filter(|&cell| lattice.cells.contains(cell))
            .find_map(|cell| {
                let way = direction(self.way_out(slots.slot(cell))?);
                let (from, to) = (lattice.tile_of(cell), lattice.tile_of(cell.step(way)));
                let is_on_the_way = from.distance(pos) + pos.distance(to) == from.distance(to);
                (is_on_the_way && pos != to).then_some(Working::Walk(way))
            })
    }
}
