//! A level for the Tiled editor: a JSON map, and its tileset.

pub(super) mod tileset;

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Export, ends::ground_under, text};
use crate::map::{Direction, Grid, Pos, Tile};
use tileset::{CELL, CELLS, COLUMNS, WALL_SHAPES, sprite_id};

/// A JSON object with one more member, which is too large to build in memory first.
#[derive(Serialize)]
struct Level<'a> {
    #[serde(flatten)]
    members: Value,
    layers: (TileLayer<'a>, Value),
}

#[derive(Serialize)]
struct TileLayer<'a> {
    #[serde(flatten)]
    members: Value,
    #[serde(serialize_with = "as_terrain")]
    data: &'a Grid,
}

fn as_terrain<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(grid.size().positions().map(|pos| terrain_id(grid, pos)))
}

fn terrain_id(grid: &Grid, pos: Pos) -> usize {
    match grid.get(pos) {
        Tile::Wall => {
            let walls = grid.neighbours(grid.slot(pos), |tile| tile == Tile::Wall);
            1 + walls.iter().map(|side| 1 << side as usize).sum::<usize>()
        }
        tile @ (Tile::Earth | Tile::Floor | Tile::Corridor) => sprite_id(tile),
        _ => sprite_id(ground_under(grid, pos)),
    }
}

pub(super) fn write(out: &mut dyn Write, export: &Export) -> io::Result<()> {
    let grid = &export.map.grid;
    let (width, height) = (grid.size().width, grid.size().height);
    let objects = objects(export);
    let seed = export
        .seed
        .map(|seed| property("seed", "string", seed.to_string().into()));
    let solid = (0..WALL_SHAPES).chain([sprite_id(Tile::Earth) - 1]);
    let solid =
        solid.map(|id| json!({ "id": id, "properties": [property("solid", "bool", true.into())] }));
    let tileset = json!({
        "firstgid": 1, "name": "clew", "image": tileset::file_name(export.stem),
        "imagewidth": COLUMNS * CELL, "imageheight": CELLS.div_ceil(COLUMNS) * CELL,
        "tilewidth": CELL, "tileheight": CELL, "margin": 0, "spacing": 0,
        "columns": COLUMNS, "tilecount": CELLS.next_multiple_of(COLUMNS),
        "tiles": solid.collect::<Value>(),
    });
    let members = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "infinite": false, "width": width, "height": height, "tilewidth": CELL, "tileheight": CELL,
        "nextlayerid": 3, "nextobjectid": objects.len() + 1,
        "properties": seed.as_slice(), "tilesets": [tileset],
    });
    let terrain = TileLayer {
        members: json!({
            "id": 1, "name": "terrain", "type": "tilelayer", "visible": true, "opacity": 1,
            "x": 0, "y": 0, "width": width, "height": height,
        }),
        data: grid,
    };
    let mut object_layer = json!({
        "id": 2, "name": "objects", "type": "objectgroup", "visible": true, "opacity": 1,
        "x": 0, "y": 0, "draworder": "index", "color": "#ffe478",
    });
    object_layer["objects"] = objects.into();
    let layers = (terrain, object_layer);
    serde_json::to_writer(&mut *out, &Level { members, layers })?;
    writeln!(out)
}

fn property(name: &str, kind: &str, value: Value) -> Value {
    json!({ "name": name, "type": kind, "value": value })
}

/// The route first, so that it lies under the stairs, doors, keys and locks.
fn objects(export: &Export) -> Vec<Value> {
    let grid = &export.map.grid;
    let mut objects = Vec::new();
    if export.route.is_some() {
        let point = |pos: Pos| json!({ "x": pos.x as usize * CELL, "y": pos.y as usize * CELL });
        objects.push(json!({
            "name": "solution", "type": "route", "x": CELL / 2, "y": CELL / 2, "width": 0, "height": 0,
            "polyline": export.route_corners().map(point).collect::<Value>(),
        }));
    }
    let ends = [
        (export.map.entrance, Tile::Entrance),
        (export.map.exit, Tile::Exit),
    ];
    let tiles = grid.size().positions().map(|pos| (pos, grid.get(pos)));
    let fittings = tiles.filter(|(_, tile)| tile.is_doorway() || tile.key().is_some());
    for (pos, tile) in fittings.chain(ends) {
        let letter = text::symbol(tile).to_ascii_uppercase();
        let (kind, name) = match tile {
            Tile::Entrance => ("stairs", "entrance".to_owned()),
            Tile::Exit => ("stairs", "exit".to_owned()),
            Tile::Door => ("door", "door".to_owned()),
            _ if tile.is_doorway() => ("lock", format!("lock {letter}")),
            _ => ("key", format!("key {letter}")),
        };
        let is_side_on = tile == Tile::Door && !grid.get(pos.step(Direction::North)).is_walkable();
        // Tiled places a tile object by its bottom left corner.
        objects.push(json!({
            "name": name, "type": kind, "gid": sprite_id(tile) + usize::from(is_side_on),
            "x": pos.x as usize * CELL, "y": (pos.y as usize + 1) * CELL, "width": CELL, "height": CELL,
        }));
    }
    for (object, id) in objects.iter_mut().zip(1..) {
        object["id"] = id.into();
        object["visible"] = true.into();
        object["rotation"] = 0.into();
    }
    objects
}
