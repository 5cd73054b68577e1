//! A layout with passages, keys and two ends.

use std::sync::Arc;

use super::{Cell, Layout, Side, Sides};
use crate::map::Tile;

/// A maze on any grid and in any outline. Copies share their layout, and take two bytes a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    layout: Arc<Layout>,
    open: Vec<Sides>,
    tiles: Vec<Tile>,
    /// Where the player starts.
    pub start: Cell,
    /// Where the maze ends.
    pub goal: Cell,
}

impl Maze {
    /// A maze with no passages, and `tile` in every cell.
    pub(crate) fn filled(layout: Layout, tile: Tile) -> Self {
        Self {
            open: vec![Sides::default(); layout.count()],
            tiles: vec![tile; layout.count()],
            layout: Arc::new(layout),
            start: Cell(0),
            goal: Cell(0),
        }
    }

    /// Its cells, and where they lie.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn shared_layout(&self) -> Arc<Layout> {
        self.layout.clone()
    }

    /// What is in `cell`: wall until it is carved, and then corridor, an end, a key or a lock.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index()]
    }

    /// Every cell's [tile](Self::tile), in order.
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The cells that a passage leads to from `cell`.
    #[inline]
    pub fn ways(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let links = self.layout.links();
        self.open_sides(cell)
            .iter()
            .map(move |side| links.on(cell, side).cell())
    }

    /// How many passages `cell` has.
    #[inline]
    pub fn count_ways(&self, cell: Cell) -> u32 {
        self.open_sides(cell).len()
    }

    /// Whether a passage joins two cells.
    #[inline]
    pub fn joins(&self, from: Cell, to: Cell) -> bool {
        let side = self.layout.links().side_to(from, to);
        side.is_some_and(|side| self.open_sides(from).contains(side))
    }

    /// Every passage once, with its lower cell first.
    pub fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        let onward = |cell| {
            self.ways(cell)
                .filter(move |&to| to > cell)
                .map(move |to| [cell, to])
        };
        self.layout.cells().flat_map(onward)
    }

    #[inline]
    pub(crate) fn open_sides(&self, cell: Cell) -> Sides {
        self.open[cell.index()]
    }

    #[inline]
    pub(crate) fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell.index()] = tile;
    }

    /// Opens a passage on `side` of `cell`, and returns the cell that it leads to.
    #[inline]
    pub(crate) fn open(&mut self, cell: Cell, side: Side) -> Cell {
        let link = self.layout.links().on(cell, side);
        for (cell, side) in [(cell, side), (link.cell(), link.back())] {
            self.open[cell.index()] = self.open[cell.index()].with(side);
        }
        link.cell()
    }

    /// Makes `cell` solid again. Its neighbours must be cleared too.
    pub(crate) fn clear(&mut self, cell: Cell) {
        (self.open[cell.index()], self.tiles[cell.index()]) = (Sides::default(), Tile::Wall);
    }
}
