//! A maze's plan: its cells on a map of tiles, two tiles to the [`UNIT`].
//!
//! For square cells that is the maze itself. On other grids each cell still has a tile of its own,
//! the nearest to its centre, so whatever keeps track of tiles can keep track of cells. Only the
//! maze then says which of them are joined.

use super::{Cell, GridKind, Layout, Maze, Point, UNIT};
use crate::map::{Grid, Map, Pos, Size, Tile};

const TILE: i32 = UNIT / 2;

impl Layout {
    /// Whether its plan is the whole truth about a maze on it.
    pub fn is_square(&self) -> bool {
        self.kind() == Some(GridKind::Square)
    }

    /// Whether its cells are squares, which a plan needs no margin to hold.
    fn has_squares(&self) -> bool {
        matches!(self.kind(), Some(GridKind::Square | GridKind::Weave))
    }

    /// The point at the middle of the plan's first tile.
    fn corner(&self) -> Point {
        match self.has_squares() {
            true => Point::default(),
            false => self.bounds().min,
        }
    }

    /// The size of its plan.
    pub fn plan_size(&self) -> Size {
        match self.tiling().filter(|_| self.has_squares()) {
            Some(tiling) => Size::new(2 * tiling.frame().width + 1, 2 * tiling.frame().height + 1),
            None => {
                let last = self.tile_near(self.bounds().max);
                Size::new(last.x as u32 + 1, last.y as u32 + 1)
            }
        }
    }

    fn tile_near(&self, point: Point) -> Pos {
        let Point { x, y } = point - self.corner();
        Pos::new((x + TILE / 2) / TILE, (y + TILE / 2) / TILE)
    }

    /// The tile of `cell`.
    pub fn pos(&self, cell: Cell) -> Pos {
        self.tile_near(self.centre(cell))
    }

    /// The tile between those of two neighbours.
    pub(crate) fn pos_between(&self, from: Cell, to: Cell) -> Pos {
        let (from, to) = (self.pos(from), self.pos(to));
        Pos::new(from.x.midpoint(to.x), from.y.midpoint(to.y))
    }

    /// The cell that the middle of the tile at `pos` lies in.
    pub fn cell_under(&self, pos: Pos) -> Option<Cell> {
        self.cell_at(self.corner() + Point::new(pos.x * TILE, pos.y * TILE))
    }

    /// The cell whose own tile is `pos`.
    pub fn cell_of(&self, pos: Pos) -> Option<Cell> {
        self.cell_under(pos).filter(|&cell| self.pos(cell) == pos)
    }

    /// Where `point` lies on the plan, in tiles. It is for drawing.
    pub fn in_tiles(&self, point: Point) -> [f32; 2] {
        (point - self.corner())
            .in_units()
            .map(|units| 2.0 * units as f32)
    }

    /// The point that lies this many tiles into the plan.
    pub fn point_at(&self, [x, y]: [f32; 2]) -> Point {
        // Far enough to be outside any maze, and near enough for sums not to overflow.
        let [x, y] = [x, y].map(|tiles| (tiles.clamp(-1e5, 1e5) * TILE as f32) as i32);
        self.corner() + Point::new(x, y)
    }

    /// Shows on `plan` that `cell` holds `tile`.
    pub(crate) fn plot(&self, plan: &mut Grid, cell: Cell, tile: Tile) {
        let pos = self.pos(cell);
        if tile == Tile::Wall {
            pos.around().for_each(|pos| plan.set(pos, Tile::Wall));
        } else {
            plan.dig(pos);
            plan.set(pos, tile);
        }
    }

    /// Shows on `plan` that a passage joins two cells.
    pub(crate) fn plot_passage(&self, plan: &mut Grid, from: Cell, to: Cell) {
        let pos = self.pos_between(from, to);
        if !plan.get(pos).is_walkable() {
            plan.dig(pos);
        }
    }
}

impl Maze {
    /// Its plan, with earth outside its outline.
    pub fn plan(&self) -> Map {
        let layout = self.layout();
        let mut grid = Grid::new(layout.plan_size());
        layout
            .cells()
            .for_each(|cell| layout.plot(&mut grid, cell, self.tile(cell)));
        self.pairs()
            .for_each(|[from, to]| layout.plot_passage(&mut grid, from, to));
        self.plan_on(grid)
    }

    pub(crate) fn plan_on(&self, grid: Grid) -> Map {
        let [entrance, exit] = [self.start, self.goal].map(|cell| self.layout().pos(cell));
        Map {
            grid,
            entrance,
            exit,
        }
    }

    /// A square maze with a tile for each cell, wall and post, and earth outside its outline.
    pub fn to_map(&self) -> Option<Map> {
        self.layout().is_square().then(|| self.plan())
    }

    /// The tiles of the cells that a passage leads to from the one on `pos`, in the order of those cells.
    pub fn ways_from(&self, pos: Pos) -> Vec<Pos> {
        let layout = self.layout();
        let mut cells: Vec<_> = layout
            .cell_of(pos)
            .into_iter()
            .flat_map(|cell| self.ways(cell))
            .collect();
        cells.sort();
        cells.into_iter().map(|cell| layout.pos(cell)).collect()
    }
}
