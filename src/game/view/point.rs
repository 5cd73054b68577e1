//! Points: positions in tiles, whole at a tile's centre, with `y` growing downward.

use bevy::prelude::*;

use crate::map::{Direction, Pos};
use crate::shape::{Cell, Curve, Layout, Maze};

/// The point at the centre of a tile.
pub fn point_of(pos: Pos) -> Vec2 {
    IVec2::new(pos.x, pos.y).as_vec2()
}

/// The tile that a point lies on.
pub fn tile_of(point: Vec2) -> Pos {
    Pos::new(point.x.round() as i32, point.y.round() as i32)
}

/// One step that way, in tiles.
pub fn unit(direction: Direction) -> Vec2 {
    IVec2::from(direction.delta()).as_vec2()
}

/// The points that a walker goes through in one step, after that of `from`. A ring's follow its arc.
pub fn course(shape: Option<&Maze>, from: Pos, to: Pos) -> Vec<Vec2> {
    let among_cells = |maze: &Maze| {
        let layout = maze.layout();
        let lines = maze
            .course(layout.cell_of(from)?, layout.cell_of(to)?)
            .flat_map(Curve::flattened);
        Some(lines.map(|line| layout.in_tiles(line.to).into()).collect())
    };
    shape
        .and_then(among_cells)
        .unwrap_or_else(|| vec![point_of(to)])
}

/// The point in the middle of `cell`.
pub fn centre_of(layout: &Layout, cell: Cell) -> Vec2 {
    layout.in_tiles(layout.centre(cell)).into()
}

/// The point at which whatever is on `pos` stands, in one copy of the map.
pub fn spot(shape: Option<&Maze>, pos: Pos) -> Vec2 {
    let layout = shape.map(Maze::layout);
    layout
        .and_then(|layout| Some(centre_of(layout, layout.cell_of(pos)?)))
        .unwrap_or(point_of(pos))
}

/// The tile that is meant by pointing at `point`: its own, or that of its cell.
pub fn place_at(shape: Option<&Maze>, point: Vec2) -> Pos {
    let layout = shape.map(Maze::layout);
    layout
        .and_then(|layout| Some(layout.pos(layout.cell_at(layout.point_at(point.into()))?)))
        .unwrap_or(tile_of(point))
}
