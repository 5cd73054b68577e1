//! Writing a graph. Nothing that grows with the maze is built as JSON first.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::generate::Seed;
use crate::map::{Direction, Layer, Map, Pos, Size, Tile};
use crate::search::Route;
use crate::shape::{Cell, GridKind, Maze, Tiling};

/// A list whose items are worked out as it is written.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[derive(Serialize)]
struct Graph<Cells, Passages, Terrain> {
    cells: Cells,
    passages: Passages,
    start: u32,
    goal: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame: Option<[u32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    items: Vec<(u32, char)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    terrain: Option<Terrain>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<u32>>,
}

fn write(out: &mut dyn Write, graph: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, graph)?;
    writeln!(out)
}

fn items(tiles: impl Iterator<Item = Tile>) -> Vec<(u32, char)> {
    let items = (0..)
        .zip(tiles)
        .filter(|(_, tile)| tile.key().or(tile.lock()).is_some());
    items
        .map(|(number, tile)| (number, tile.symbol()))
        .collect()
}

fn pair(size: Size) -> [u32; 2] {
    [size.width, size.height]
}

pub fn write_cells(
    out: &mut dyn Write,
    maze: &Maze,
    route: Option<&Route<Cell>>,
    seed: Option<&Seed>,
) -> io::Result<()> {
    let layout = maze.layout();
    let graph = Graph {
        cells: List(|| layout.cells().map(|cell| layout.centre(cell).in_units())),
        passages: List(|| maze.pairs().map(|[from, to]| [from.0, to.0])),
        start: maze.start.0,
        goal: maze.goal.0,
        grid: layout.kind().map(GridKind::name),
        frame: layout.tiling().map(Tiling::frame).map(pair),
        items: items(maze.tiles().iter().copied()),
        terrain: None::<()>,
        seed: seed.map(Seed::to_string),
        solution: route.map(|route| route.cells().iter().map(|cell| cell.0).collect()),
    };
    write(out, &graph)
}

/// Each walkable tile is a cell.
pub fn write_tiles(
    out: &mut dyn Write,
    map: &Map,
    route: Option<&Route>,
    seed: Option<&Seed>,
) -> io::Result<()> {
    let grid = &map.grid;
    let places = || {
        grid.size()
            .positions()
            .filter(|&pos| grid.get(pos).is_walkable())
    };
    let mut numbers = Layer::<u32>::new(grid.size());
    places()
        .zip(0..)
        .for_each(|(pos, number)| numbers.set(pos, number));
    let numbers = &numbers;
    let onward = |pos: Pos| {
        let next = [Direction::East, Direction::South]
            .into_iter()
            .map(move |way| pos.step(way));
        next.filter(|&next| grid.get(next).is_walkable())
            .map(move |next| [numbers.get(pos), numbers.get(next)])
    };
    let terrain = || {
        let costly = places().filter(|&pos| grid.get(pos).is_terrain());
        costly.map(|pos| [numbers.get(pos), grid.get(pos).cost()])
    };
    let graph = Graph {
        cells: List(|| places().map(|pos| [pos.x, pos.y])),
        passages: List(|| places().flat_map(onward)),
        start: numbers.get(map.entrance),
        goal: numbers.get(map.exit),
        grid: Some(GridKind::Square.name()),
        frame: Some(pair(grid.size())),
        items: items(places().map(|pos| grid.get(pos))),
        terrain: grid.has_terrain().then_some(List(terrain)),
        seed: seed.map(Seed::to_string),
        solution: route.map(|route| route.tiles().iter().map(|&pos| numbers.get(pos)).collect()),
    };
    write(out, &graph)
}
