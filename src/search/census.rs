//! Counting a map's dead ends, junctions and loops.

use std::task::Poll;

use super::Flood;
use crate::map::{Direction, Grid, Pos, Size};
use crate::shape::Maze;

/// The shape of a map in numbers. Locks count as open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Figures {
    /// Tiles with one way out.
    pub dead_ends: u32,
    /// Tiles with three or four ways out, except on open ground: any walkable square of four tiles.
    pub junctions: u32,
    /// Islands of wall that can be walked round. A perfect maze and an empty room have none.
    pub loops: u32,
}

impl Figures {
    /// Those of a maze of cells. A loop is a passage more than it takes to connect them.
    pub fn of_cells(maze: &Maze) -> Self {
        let (mut figures, mut flood) = (Self::default(), Flood::dry(maze));
        let (mut parts, mut ways_out) = (0, 0);
        for cell in maze.layout().cells() {
            if !flood.has_reached(cell) {
                parts += 1;
                flood.pour(cell);
                while flood.spread(maze).is_some() {}
            }
            let ways = maze.count_ways(cell);
            figures.dead_ends += u32::from(ways == 1);
            figures.junctions += u32::from(ways >= 3);
            ways_out += ways;
        }
        figures.loops = ways_out / 2 + parts - maze.layout().count() as u32;
        figures
    }
}

/// Floods each connected part of a map in turn, and counts as it goes.
#[derive(Clone, Debug)]
pub struct Census {
    flood: Flood,
    /// Every walkable tile before this one in reading order has been reached.
    cursor: Pos,
    figures: Figures,
    /// Parts + steps - tiles - open squares, which by Euler's formula ends as the number of loops.
    balance: i64,
}

impl Census {
    /// Starts on a map of `size`.
    pub fn new(size: Size) -> Self {
        Self {
            flood: Flood::of_size(size),
            cursor: Pos::default(),
            figures: Figures::default(),
            balance: 0,
        }
    }

    /// Looks at up to `budget` tiles of `grid`, which must stay the same from call to call.
    pub fn advance(&mut self, grid: &Grid, budget: usize) -> Poll<Figures> {
        for _ in 0..budget {
            if let Some((pos, _)) = self.flood.spread(grid) {
                self.count(grid, pos);
            } else if grid.size().contains(self.cursor) {
                self.look_for_a_new_part(grid);
            } else {
                self.figures.loops = self.balance as u32;
                return Poll::Ready(self.figures);
            }
        }
        Poll::Pending
    }

    /// The figures of `grid`, in one go.
    pub fn of(grid: &Grid) -> Figures {
        let mut census = Self::new(grid.size());
        loop {
            if let Poll::Ready(figures) = census.advance(grid, usize::MAX) {
                return figures;
            }
        }
    }

    fn look_for_a_new_part(&mut self, grid: &Grid) {
        if grid.get(self.cursor).is_walkable() & !self.flood.has_reached(self.cursor) {
            self.flood.pour(self.cursor);
            self.balance += 1;
        }
        self.cursor.x += 1;
        if !grid.size().contains(self.cursor) {
            self.cursor = Pos::new(0, self.cursor.y + 1);
        }
    }

    fn count(&mut self, grid: &Grid, pos: Pos) {
        let ways = grid.ways_from(pos);
        let is_square = |way| grid.has_square(pos, way);
        self.figures.dead_ends += u32::from(ways.len() == 1);
        self.figures.junctions +=
            u32::from(ways.len() >= 3 && !Direction::ALL.into_iter().any(is_square));
        // Each step and each square is counted at its top left tile.
        let steps =
            i64::from(ways.contains(Direction::East)) + i64::from(ways.contains(Direction::South));
        self.balance += steps - 1 - i64::from(is_square(Direction::East));
    }
}
