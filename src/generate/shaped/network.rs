//! A layout as every kind of [topology](crate::generate::topology).

use std::sync::Arc;

use super::strands::Strands;
use crate::generate::{
    Observer,
    canvas::Canvas,
    dice::Dice,
    quick_dice::Roll,
    topology::{Diggable, Neighbours, Topology, Walls},
};
use crate::map::{Slot, Tile};
use crate::shape::{Cell, Layout, Links, Maze, Side, Sides};

/// What an algorithm joins: a layout's cells, or on a weave its strands. Copies share their lists.
#[derive(Clone, Debug)]
pub(super) struct Network {
    links: Arc<Links>,
    strands: Option<Arc<Strands>>,
    middle: Slot,
    /// The bits of a wall's number that hold its side. The rest hold the later of its cells.
    side_bits: u32,
}

#[inline]
fn node(Slot(index): Slot) -> Cell {
    Cell(index as u32)
}

impl Network {
    /// `woven` is the strands, if there are any, and the links between them.
    pub fn new(layout: &Layout, woven: Option<(Strands, Links)>) -> Self {
        let (strands, links) = woven
            .map(|(strands, links)| (Arc::new(strands), Arc::new(links)))
            .unzip();
        let links = links.unwrap_or_else(|| layout.links().clone());
        let side_bits = links.most_earlier().next_power_of_two().ilog2();
        let mut network = Self {
            links,
            strands,
            middle: Slot(0),
            side_bits,
        };
        let middle = layout.cell_at(layout.span().centre());
        network.middle = network.slot_of(middle.unwrap_or(Cell(layout.count() as u32 / 2)));
        network
    }

    pub fn slot_of(&self, cell: Cell) -> Slot {
        let strands = self.strands.as_ref();
        Slot(strands.map_or(cell, |it| it.of(cell)).index())
    }

    #[inline(always)]
    fn open_cells(&self, canvas: &mut Canvas<impl Observer<Cell>, Maze>, slot: Slot) {
        let first = self.place_of(slot);
        let Some(strands) = &self.strands else {
            return canvas.put(first, Tile::Corridor);
        };
        if canvas.map.tile(first) != Tile::Wall {
            return;
        }
        canvas.put(first, Tile::Corridor);
        for &[from, to] in strands
            .cells(node(slot))
            .array_windows()
            .filter(|[from, to]| from != to)
        {
            let side = canvas.map.layout().links().side_to(from, to);
            canvas.put(to, Tile::Corridor);
            canvas.join(from, side.expect("a strand's cells are neighbours"));
        }
    }

    #[inline(always)]
    fn open_wall(&self, canvas: &mut Canvas<impl Observer<Cell>, Maze>, slot: Slot, side: Side) {
        let Some(strands) = &self.strands else {
            return canvas.join(node(slot), side);
        };
        let (cell, side) = strands.door(node(slot), side);
        canvas.join(cell, side);
    }

    #[inline(always)]
    fn split_wall(&self, number: u32) -> (Slot, Side) {
        (
            Slot((number >> self.side_bits) as usize),
            Side((number % (1 << self.side_bits)) as u8),
        )
    }
}

impl<O: Observer<Cell>> Canvas<'_, O, Maze> {
    /// Changes what is in a cell.
    #[inline]
    pub fn put(&mut self, cell: Cell, tile: Tile) {
        self.map.set_tile(cell, tile);
        self.observer.tile_changed(cell, tile);
    }

    /// Opens a passage.
    #[inline]
    pub fn join(&mut self, cell: Cell, side: Side) {
        let other = self.map.open(cell, side);
        self.observer.joined(cell, other);
    }
}

impl Topology for Network {
    type Map = Maze;
    type Place = Cell;

    #[inline]
    fn count(&self) -> usize {
        self.links.cells()
    }
}

impl Diggable for Network {
    type Ways = Sides;

    fn any_cell(&self, dice: &mut Dice) -> Slot {
        self.random_cell(dice)
    }

    #[inline(always)]
    fn place_in(&self, _: &Maze, cell: Slot) -> Cell {
        self.place_of(cell)
    }

    #[inline(always)]
    fn ways_on(&self, maze: &Maze, cell: Slot) -> Option<(Sides, u32)> {
        let is_solid = |next: Cell| maze.tile(self.place_of(Slot(next.index()))) == Tile::Wall;
        let links = self.links.of(node(cell)).iter().rev();
        let ways = Sides(links.fold(0, |bits, link| bits << 1 | u8::from(is_solid(link.cell()))));
        (ways != Sides::default()).then(|| (ways, ways.len()))
    }

    #[inline(always)]
    fn open(&self, canvas: &mut Canvas<impl Observer<Cell>, Maze>, cell: Slot) {
        self.open_cells(canvas, cell);
    }

    #[inline(always)]
    fn dig(
        &self,
        canvas: &mut Canvas<impl Observer<Cell>, Maze>,
        cell: Slot,
        ways: Sides,
        roll: Roll,
    ) -> Slot {
        let side = Self::choose(roll, ways);
        self.open_wall(canvas, cell, side);
        self.beside(cell, side).0
    }
}

impl Neighbours for Network {
    fn table<V: Copy + Default>(&self, value: V) -> Vec<V> {
        vec![value; self.count()]
    }

    fn random_cell(&self, dice: &mut Dice) -> Slot {
        Slot(dice.below(self.count() as u32) as usize)
    }

    fn middle_cell(&self) -> Slot {
        self.middle
    }

    #[inline(always)]
    fn place_of(&self, cell: Slot) -> Cell {
        self.strands
            .as_ref()
            .map_or(node(cell), |it| it.cells(node(cell))[0])
    }

    #[inline(always)]
    fn sides(&self, cell: Slot) -> u8 {
        self.links.of(node(cell)).len() as u8
    }

    #[inline(always)]
    fn beside(&self, cell: Slot, side: Side) -> (Slot, Side) {
        let link = self.links.on(node(cell), side);
        (Slot(link.cell().index()), link.back())
    }

    #[inline(always)]
    fn choose(mut roll: Roll, sides: Sides) -> Side {
        sides.member(roll.below(sides.len()))
    }

    #[inline(always)]
    fn carve(
        &self,
        canvas: &mut Canvas<impl Observer<Cell>, Maze>,
        cell: Slot,
        side: Option<Side>,
    ) {
        self.open_cells(canvas, cell);
        if let Some(side) = side {
            self.open_wall(canvas, cell, side);
        }
    }
}

impl Walls for Network {
    type Wall = (Slot, Side);

    fn cell_numbers(&self) -> u32 {
        self.count() as u32
    }

    fn wall_numbers(&self) -> u32 {
        self.cell_numbers() << self.side_bits
    }

    fn count_walls(&self) -> usize {
        self.links.pairs()
    }

    #[inline(always)]
    fn cells_beside(&self, number: u32) -> (u32, u32) {
        let (cell, Side(side)) = self.split_wall(number);
        let links = if cell.0 < self.count() {
            self.links.of(node(cell))
        } else {
            &[]
        };
        let other = links
            .get(usize::from(side))
            .map_or(u32::MAX, |link| link.cell().0);
        let near = cell.0 as u32;
        (
            near,
            std::hint::select_unpredictable(other < near, other, u32::MAX),
        )
    }

    #[inline(always)]
    fn wall(&self, number: u32) -> Option<Self::Wall> {
        Some(self.split_wall(number))
    }

    #[inline(always)]
    fn place_of_wall(&self, (cell, _): Self::Wall) -> Cell {
        self.place_of(cell)
    }

    #[inline(always)]
    fn remove(&self, canvas: &mut Canvas<impl Observer<Cell>, Maze>, (cell, side): Self::Wall) {
        self.carve(canvas, cell, Some(side));
        self.open_cells(canvas, self.beside(cell, side).0);
    }

    fn cell_number(&self, cell: Cell) -> u32 {
        self.slot_of(cell).0 as u32
    }
}
