//! Writing a map of tiles as a level. Nothing that grows with the map is built in memory first.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::document::{Document, Head, Look, property};
use super::tileset::{CELL, COLUMNS, Tileset, WALL_SHAPES, sprite_id};
use crate::{
    formats::Export,
    map::{Direction, Grid, Pos, Room, Tile, corners, ground_under},
};

/// That of the route's line.
pub(super) const GOLD: &str = "#ffe478";

pub fn write(out: &mut dyn Write, export: &Export) -> io::Result<()> {
    let grid = &export.map.grid;
    let head = Head {
        size: grid.size(),
        tile: [CELL; 2],
        hex_side: None,
        seed: export.seed,
        tileset: tileset_entry(Tileset::of(grid), export.stem),
    };
    let mut level = Document::begin(out, export.format, &head)?;
    write_terrain(level.out, grid)?;
    level.begin_layer("objects", Some(GOLD))?;
    // The route first, so that it lies under the stairs, doors, keys and locks.
    if export.route.is_some() {
        let mut corners = corners(export.route_tiles()).map(|Pos { x, y }| [x, y].map(pixels));
        level.object(
            "solution",
            "route",
            [CELL / 2, CELL / 2, 0, 0],
            Look::Line(&mut corners),
        )?;
    }
    write_fittings(&mut level, export)?;
    level.begin_layer("rooms", None)?;
    for Room { corner, size } in grid.rooms() {
        let bounds = [corner.x, corner.y, size.width as i32, size.height as i32];
        level.object("", "room", bounds.map(pixels), Look::Rectangle)?;
    }
    level.end()
}

/// Those of the object for an end, a door, a key or a lock.
pub(super) fn type_and_name(tile: Tile) -> (&'static str, String) {
    let letter = tile.symbol().to_ascii_uppercase();
    match tile {
        Tile::Entrance => ("stairs", "entrance".to_owned()),
        Tile::Exit => ("stairs", "exit".to_owned()),
        Tile::Door => ("door", "door".to_owned()),
        _ if tile.is_doorway() => ("lock", format!("lock {letter}")),
        _ => ("key", format!("key {letter}")),
    }
}

fn tileset_entry(tileset: Tileset, stem: &str) -> Value {
    let solid = (0..WALL_SHAPES).chain([sprite_id(Tile::Earth) - 1]);
    let solid =
        solid.map(|id| json!({ "id": id, "properties": [property("solid", "bool", true.into())] }));
    let costly = tileset.terrain().map(|tile| {
        json!({ "id": sprite_id(tile) - 1, "properties": [property("cost", "int", tile.cost().into())] })
    });
    json!({
        "firstgid": 1, "name": tileset.name(), "image": tileset.file_name(stem),
        "imagewidth": COLUMNS * CELL, "imageheight": tileset.rows() * CELL,
        "tilewidth": CELL, "tileheight": CELL, "margin": 0, "spacing": 0,
        "columns": COLUMNS, "tilecount": tileset.rows() * COLUMNS,
        "tiles": solid.chain(costly).collect::<Value>(),
    })
}

fn write_terrain(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    let numbers: Vec<String> = (0..=sprite_id(Tile::Cost9))
        .map(|id| format!(",{id}"))
        .collect();
    let mut line = String::new();
    for y in 0..grid.size().height as i32 {
        line.clear();
        let row = (0..grid.size().width as i32).map(|x| terrain_id(grid, Pos::new(x, y)));
        line.extend(row.map(|id| &*numbers[id]));
        out.write_all(&line.as_bytes()[usize::from(y == 0)..])?;
    }
    Ok(())
}

fn terrain_id(grid: &Grid, pos: Pos) -> usize {
    match grid.get(pos) {
        Tile::Wall => {
            let walls = grid.neighbours(grid.slot(pos), |tile| tile == Tile::Wall);
            1 + walls.iter().map(|side| 1 << side as usize).sum::<usize>()
        }
        tile if tile == Tile::Earth || tile.is_ground() => sprite_id(tile),
        _ => sprite_id(ground_under(grid, pos)),
    }
}

fn pixels(tiles: i32) -> usize {
    tiles as usize * CELL
}

fn write_fittings(level: &mut Document, export: &Export) -> io::Result<()> {
    let grid = &export.map.grid;
    let ends = [
        (export.map.entrance, Tile::Entrance),
        (export.map.exit, Tile::Exit),
    ];
    let tiles = grid.size().positions().map(|pos| (pos, grid.get(pos)));
    let fittings = tiles.filter(|(_, tile)| tile.is_doorway() || tile.key().is_some());
    for (pos, tile) in fittings.chain(ends) {
        let (kind, name) = type_and_name(tile);
        let is_side_on = tile == Tile::Door && !grid.get(pos.step(Direction::North)).is_walkable();
        // Tiled places a tile object by its bottom left corner.
        let bounds = [pos.x, pos.y + 1, 1, 1].map(pixels);
        level.object(
            &name,
            kind,
            bounds,
            Look::Tile(sprite_id(tile) + usize::from(is_side_on)),
        )?;
    }
    Ok(())
}
