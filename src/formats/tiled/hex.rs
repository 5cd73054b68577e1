//! Writing a maze of hexagons as a hexagonal level, with one tile a cell.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{
    document::{Document, Head, Look, property},
    hex_tileset::{COLUMNS, HEIGHT, SIDE, SIDE_NAMES, TILES, WIDTH},
    tileset,
    write::{GOLD, type_and_name},
};
use crate::formats::Format;
use crate::generate::Seed;
use crate::map::Tile;
use crate::search::Route;
use crate::shape::{Cell, Maze, Site};

pub fn write(
    out: &mut dyn Write,
    format: Format,
    maze: &Maze,
    route: Option<&Route<Cell>>,
    seed: Option<&Seed>,
    stem: &str,
) -> io::Result<()> {
    let layout = maze.layout();
    let tiling = layout.tiling().ok_or(io::ErrorKind::InvalidInput)?;
    let head = Head {
        size: tiling.frame(),
        tile: [WIDTH, HEIGHT],
        hex_side: Some(SIDE),
        seed,
        tileset: tileset_entry(stem),
    };
    let (mut level, width) = (Document::begin(out, format, &head)?, head.size.width);
    for site in (0..tiling.sites()).map(Site) {
        let comma = if site == Site(0) { "" } else { "," };
        write!(
            level.out,
            "{comma}{}",
            layout.cell_on(site).map_or(0, |cell| 1 + walls(maze, cell))
        )?;
    }
    level.begin_layer("objects", Some(GOLD))?;

    let pixel = |cell| {
        let site = layout.site(cell).map_or(0, Site::index);
        let (column, row) = (site % width as usize, site / width as usize);
        [
            column * WIDTH + (1 + row % 2) * WIDTH / 2,
            row * (HEIGHT + SIDE) / 2 + HEIGHT / 2,
        ]
    };
    if let Some(route) = route {
        let mut points = route.cells().iter().map(|&cell| pixel(cell));
        level.object("solution", "route", [0; 4], Look::Line(&mut points))?;
    }
    let tiles = layout.cells().map(|cell| (cell, maze.tile(cell)));
    let items = tiles.filter(|(_, tile)| tile.key().or(tile.lock()).is_some());
    for (cell, tile) in items.chain([(maze.start, Tile::Entrance), (maze.goal, Tile::Exit)]) {
        let ((kind, name), [x, y]) = (type_and_name(tile), pixel(cell));
        level.object(&name, kind, [x, y, 0, 0], Look::Point)?;
    }
    level.end()
}

fn walls(maze: &Maze, cell: Cell) -> usize {
    let is_wall = |beyond: Option<Cell>| beyond.is_none_or(|other| !maze.joins(cell, other));
    let sides = maze.layout().outline(cell).enumerate();
    sides
        .map(|(side, (_, beyond))| usize::from(is_wall(beyond)) << side)
        .sum()
}

fn tileset_entry(stem: &str) -> Value {
    let tile = |id: usize| {
        let wall = |(side, name)| {
            property(
                &format!("wall-{name}"),
                "bool",
                (id >> side & 1 != 0).into(),
            )
        };
        json!({ "id": id, "properties": (0_usize..).zip(SIDE_NAMES).map(wall).collect::<Value>() })
    };
    json!({
        "firstgid": 1, "name": "clew-hex", "image": tileset::file_name(stem),
        "imagewidth": COLUMNS * WIDTH, "imageheight": TILES / COLUMNS * HEIGHT,
        "tilewidth": WIDTH, "tileheight": HEIGHT, "margin": 0, "spacing": 0,
        "columns": COLUMNS, "tilecount": TILES,
        "tiles": (0..TILES).map(tile).collect::<Value>(),
    })
}
