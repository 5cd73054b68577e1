//! Reading a graph whose cells are the walkable tiles of a square map.

use super::Document;
use crate::formats::ends::Sketch;
use crate::map::{Direction, Grid, MAX_SIDE, Pos, Size, Tile};
use crate::shape::{Cell, GridKind, Point, UNIT};

/// The map, if each cell is on a tile of its own and passages join just the tiles that touch.
pub fn read(graph: &Document) -> Option<Sketch> {
    let tile_of = |&Point { x, y }: &Point| {
        let is_on_a_tile = |at: i32| at % UNIT == 0 && (0..MAX_SIDE as i32).contains(&(at / UNIT));
        (is_on_a_tile(x) && is_on_a_tile(y)).then_some(Pos::new(x / UNIT, y / UNIT))
    };
    let places: Vec<Pos> = graph.centres.iter().map(tile_of).collect::<Option<_>>()?;
    let pos = |cell: Cell| places[cell.index()];
    if graph
        .passages
        .iter()
        .any(|&[from, to]| pos(from).distance(pos(to)) != 1)
    {
        return None;
    }
    let size = match graph.grid {
        Some((GridKind::Square, frame)) => frame,
        Some(_) => return None,
        // The far side gets a border if the near side has room for one.
        None => {
            let side = |at: fn(&Pos) -> i32| {
                let border = places.iter().all(|pos| at(pos) > 0);
                (places.iter().map(at).fold(0, i32::max) as u32 + 1 + u32::from(border))
                    .min(MAX_SIDE)
            };
            Size::new(side(|pos| pos.x), side(|pos| pos.y))
        }
    };

    let (mut grid, mut touching) = (Grid::new(size), 0);
    for &pos in &places {
        if !size.contains(pos) || grid.get(pos).is_walkable() {
            return None;
        }
        grid.dig(pos);
        touching += Direction::ALL
            .iter()
            .filter(|&&way| grid.get(pos.step(way)) == Tile::Corridor)
            .count();
    }
    for &(cell, tile) in graph.terrain.iter().chain(&graph.items) {
        grid.set(pos(cell), tile);
    }
    (touching == graph.passages.len()).then(|| Sketch {
        stated_ends: graph.ends.map(|end| Some(pos(end))),
        ..grid.into()
    })
}
