//! Writing a level as JSON. Nothing that grows with the map is built in memory first.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::tileset::{CELL, COLUMNS, Tileset, WALL_SHAPES, sprite_id};
use crate::{
    formats::Export,
    generate::Seed,
    map::{Direction, Grid, Pos, Room, Size, Tile, corners, ground_under},
};

pub fn write(out: &mut dyn Write, export: &Export) -> io::Result<()> {
    let Size { width, height } = export.map.grid.size();
    let (properties, tileset) = (
        seed_properties(export.seed),
        tileset_entry(Tileset::of(&export.map.grid), export.stem),
    );
    let layer = r#""visible":true,"opacity":1,"x":0,"y":0"#;
    write!(
        out,
        r#"{{"height":{height},"width":{width},"infinite":false,"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down","tilewidth":{CELL},"tileheight":{CELL},"properties":{properties},"tilesets":[{tileset}],"layers":[{{"id":1,"name":"terrain","type":"tilelayer",{layer},"width":{width},"height":{height},"data":["#
    )?;
    write_terrain(out, &export.map.grid)?;
    write!(
        out,
        r##"]}},{{"id":2,"name":"objects","type":"objectgroup",{layer},"draworder":"index","color":"#ffe478","objects":["##
    )?;
    let mut objects = Objects { out, count: 0 };
    // The route first, so that it lies under the stairs, doors, keys and locks.
    objects.route(export)?;
    objects.fittings(export)?;
    write!(
        objects.out,
        r#"]}},{{"id":3,"name":"rooms","type":"objectgroup",{layer},"draworder":"index","objects":["#
    )?;
    objects.rooms(&export.map.grid)?;
    let next_id = objects.count + 1;
    writeln!(out, r#"]}}],"nextlayerid":4,"nextobjectid":{next_id}}}"#)
}

pub(super) fn seed_properties(seed: Option<&Seed>) -> Value {
    Value::from_iter(seed.map(|seed| property("seed", "string", seed.to_string().into())))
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

pub(super) fn property(name: &str, kind: &str, value: Value) -> Value {
    json!({ "name": name, "type": kind, "value": value })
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

/// Writes objects, and numbers them across all the layers.
pub(super) struct Objects<'a> {
    pub out: &'a mut dyn Write,
    pub count: usize,
}

impl Objects<'_> {
    /// Writes an object but for its closing brace. `bounds` are x, y, width and height.
    pub fn begin(
        &mut self,
        is_first: bool,
        name: &str,
        kind: &str,
        bounds: [usize; 4],
    ) -> io::Result<()> {
        self.count += 1;
        let (id, [x, y, width, height]) = (self.count, bounds);
        let comma = if is_first { "" } else { "," };
        write!(
            self.out,
            r#"{comma}{{"id":{id},"name":"{name}","type":"{kind}","x":{x},"y":{y},"width":{width},"height":{height},"rotation":0,"visible":true"#
        )
    }

    fn route(&mut self, export: &Export) -> io::Result<()> {
        if export.route.is_none() {
            return Ok(());
        }
        let corners = corners(export.route_tiles()).map(|Pos { x, y }| [x, y].map(pixels));
        self.polyline([CELL / 2; 2], corners)
    }

    /// The route, as the first object. Its `points` are measured from `[x, y]`.
    pub fn polyline(
        &mut self,
        [x, y]: [usize; 2],
        points: impl Iterator<Item = [usize; 2]>,
    ) -> io::Result<()> {
        self.begin(true, "solution", "route", [x, y, 0, 0])?;
        let mut before = r#","polyline":["#;
        for [x, y] in points {
            write!(self.out, r#"{before}{{"x":{x},"y":{y}}}"#)?;
            before = ",";
        }
        write!(self.out, "]}}")
    }

    fn fittings(&mut self, export: &Export) -> io::Result<()> {
        let grid = &export.map.grid;
        let ends = [
            (export.map.entrance, Tile::Entrance),
            (export.map.exit, Tile::Exit),
        ];
        let tiles = grid.size().positions().map(|pos| (pos, grid.get(pos)));
        let fittings = tiles.filter(|(_, tile)| tile.is_doorway() || tile.key().is_some());
        for (pos, tile) in fittings.chain(ends) {
            let (kind, name) = type_and_name(tile);
            let is_side_on =
                tile == Tile::Door && !grid.get(pos.step(Direction::North)).is_walkable();
            // Tiled places a tile object by its bottom left corner.
            let bounds = [pos.x, pos.y + 1, 1, 1].map(pixels);
            self.begin(self.count == 0, &name, kind, bounds)?;
            write!(
                self.out,
                r#","gid":{}}}"#,
                sprite_id(tile) + usize::from(is_side_on)
            )?;
        }
        Ok(())
    }

    /// A rectangle for the floor of each room.
    fn rooms(&mut self, grid: &Grid) -> io::Result<()> {
        for (Room { corner, size }, number) in grid.rooms().zip(1..) {
            let bounds = [corner.x, corner.y, size.width as i32, size.height as i32];
            self.begin(number == 1, "", "room", bounds.map(pixels))?;
            write!(self.out, "}}")?;
        }
        Ok(())
    }
}
