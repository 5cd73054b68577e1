//! A maze of square cells as a map of tiles.

use super::{Cell, GridKind, Maze, UNIT};
use crate::map::{Grid, Map, Pos, Size, Tile};

impl Maze {
    /// The tile of `cell` in [`Self::to_map`].
    pub fn pos(&self, cell: Cell) -> Pos {
        let centre = self.layout().centre(cell);
        Pos::new(2 * centre.x / UNIT, 2 * centre.y / UNIT)
    }

    /// The tile between those of two neighbours.
    pub(crate) fn pos_between(&self, from: Cell, to: Cell) -> Pos {
        let (from, to) = (self.pos(from), self.pos(to));
        Pos::new(from.x.midpoint(to.x), from.y.midpoint(to.y))
    }

    /// A square maze with a tile for each cell, wall and post, and earth outside its outline.
    pub fn to_map(&self) -> Option<Map> {
        let layout = self.layout();
        let frame = layout
            .tiling()
            .filter(|it| it.kind() == GridKind::Square)?
            .frame();
        let mut grid = Grid::new(Size::new(2 * frame.width + 1, 2 * frame.height + 1));
        for cell in layout.cells() {
            grid.dig(self.pos(cell));
            grid.set(self.pos(cell), self.tile(cell));
        }
        for [from, to] in self.pairs() {
            grid.set(self.pos_between(from, to), Tile::Corridor);
        }
        Some(Map {
            grid,
            entrance: self.pos(self.start),
            exit: self.pos(self.goal),
        })
    }
}
