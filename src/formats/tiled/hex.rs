//! Writing a maze of hexagons as a hexagonal level, with one tile a cell.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{
    hex_tileset::{COLUMNS, HEIGHT, SIDE, SIDE_NAMES, TILES, WIDTH},
    tileset,
    write::{Objects, property, seed_properties, type_and_name},
};
use crate::generate::Seed;
use crate::map::{Size, Tile};
use crate::search::Route;
use crate::shape::{Cell, Maze, Site};

pub fn write(
    out: &mut dyn Write,
    maze: &Maze,
    route: Option<&Route<Cell>>,
    seed: Option<&Seed>,
    stem: &str,
) -> io::Result<()> {
    let layout = maze.layout();
    let tiling = layout.tiling().ok_or(io::ErrorKind::InvalidInput)?;
    let Size { width, height } = tiling.frame();
    let (properties, tileset) = (seed_properties(seed), tileset_entry(stem));
    let layer = r#""visible":true,"opacity":1,"x":0,"y":0"#;
    write!(
        out,
        r#"{{"height":{height},"width":{width},"infinite":false,"type":"map","version":"1.8","orientation":"hexagonal","staggeraxis":"y","staggerindex":"odd","hexsidelength":{SIDE},"renderorder":"right-down","tilewidth":{WIDTH},"tileheight":{HEIGHT},"properties":{properties},"tilesets":[{tileset}],"layers":[{{"id":1,"name":"terrain","type":"tilelayer",{layer},"width":{width},"height":{height},"data":["#
    )?;
    for site in (0..tiling.sites()).map(Site) {
        let comma = if site == Site(0) { "" } else { "," };
        write!(
            out,
            "{comma}{}",
            layout.cell_on(site).map_or(0, |cell| 1 + walls(maze, cell))
        )?;
    }
    write!(
        out,
        r##"]}},{{"id":2,"name":"objects","type":"objectgroup",{layer},"draworder":"index","color":"#ffe478","objects":["##
    )?;

    let pixel = |cell| {
        let site = layout.site(cell).map_or(0, Site::index);
        let (column, row) = (site % width as usize, site / width as usize);
        [
            column * WIDTH + (1 + row % 2) * WIDTH / 2,
            row * (HEIGHT + SIDE) / 2 + HEIGHT / 2,
        ]
    };
    let mut objects = Objects { out, count: 0 };
    if let Some(route) = route {
        objects.polyline([0, 0], route.cells().iter().map(|&cell| pixel(cell)))?;
    }
    let tiles = layout.cells().map(|cell| (cell, maze.tile(cell)));
    let items = tiles.filter(|(_, tile)| tile.key().or(tile.lock()).is_some());
    for (cell, tile) in items.chain([(maze.start, Tile::Entrance), (maze.goal, Tile::Exit)]) {
        let ((kind, name), [x, y]) = (type_and_name(tile), pixel(cell));
        objects.begin(objects.count == 0, &name, kind, [x, y, 0, 0])?;
        write!(objects.out, r#","point":true}}"#)?;
    }
    let next_id = objects.count + 1;
    writeln!(out, r#"]}}],"nextlayerid":3,"nextobjectid":{next_id}}}"#)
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
