//! Levels of the Tiled editor.

use std::io::Write;

use base64::{Engine, prelude::BASE64_STANDARD};
use clew::map::Tile;
use flate2::{Compression, write::ZlibEncoder};
use serde_json::{Value, json};

use super::*;

const FLIPPED: u32 = 1 << 31;

fn gids(wall: u32, floor: u32) -> Vec<u32> {
    let tiles = MAZE.lines().flat_map(str::chars);
    tiles
        .map(|tile| if tile == '#' { wall } else { floor })
        .collect()
}

fn zlib(gids: &[u32]) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    gids.iter()
        .for_each(|gid| encoder.write_all(&gid.to_le_bytes()).unwrap());
    BASE64_STANDARD.encode(encoder.finish().unwrap())
}

fn tmx(content: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><map orientation="orthogonal" width="9" height="7" tilewidth="8" tileheight="8">{content}</map>"#
    )
}

fn csv_layer(name: &str, gids: &[u32]) -> String {
    let numbers: Vec<String> = gids.iter().map(u32::to_string).collect();
    format!(
        "<layer name=\"{name}\"><data encoding=\"csv\">\n{}\n</data></layer>",
        numbers.join(",")
    )
}

fn tmj(tilesets: Value, layers: Value) -> String {
    json!({ "width": 9, "height": 7, "tilewidth": 8, "tileheight": 8, "infinite": false, "tilesets": tilesets, "layers": layers }).to_string()
}

#[test]
fn walls_come_from_the_tileset_or_a_layer_or_else_the_border() {
    let solid = r#"<tileset firstgid="5"><tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>"#;
    let packed = zlib(&gids(6 | FLIPPED, 5));
    let unwalkable = json!([{ "firstgid": 1, "tiles": [{ "id": 0, "properties": [{ "name": "walkable", "value": false }] }] }]);
    for level in [
        tmx(&format!("{solid}{}", csv_layer("ground", &gids(6, 5)))),
        tmx(&format!(
            r#"{solid}<layer><data encoding="base64" compression="zlib"> {packed} </data></layer>"#
        )),
        tmx(&(csv_layer("ground", &gids(3, 4)) + &csv_layer("Walls", &gids(9, 0)))),
        tmx(&csv_layer("walls", &gids(1, 2))),
        tmx(&csv_layer("maze", &gids(400, 0))),
        tmj(unwalkable, json!([{ "layers": [{ "data": gids(1, 2) }] }])),
        tmj(
            json!([]),
            json!([{ "data": packed, "compression": "zlib" }]),
        ),
    ] {
        assert_eq!(opened(&level).map, opened(MAZE).map, "{level}");
    }
}

#[test]
fn objects_mark_the_ends() {
    let objects = r#"<objectgroup><object name="Player" x="12" y="44"/><object class="goal" gid="3" x="56" y="16" width="8" height="8"/></objectgroup>"#;
    for layer in [
        csv_layer("walls", &gids(1, 0)),
        csv_layer("maze", &gids(1, 2)),
    ] {
        assert_eq!(
            ends(&opened(tmx(&(layer + objects))).map),
            [Pos::new(1, 5), Pos::new(7, 1)]
        );
    }
}

#[test]
fn a_level_that_is_no_square_grid_or_is_damaged_is_refused() {
    let level = tmx(&csv_layer("maze", &gids(1, 2)));
    for (text, cause) in [
        (level.replace("orthogonal", "hexagonal"), "hexagonal"),
        (level.replace("<map ", "<map infinite=\"1\" "), "infinite"),
        (level.replace("\"9\"", "\"99999\""), "too large"),
        (level.replace("\"9\"", "\"8\""), "63 tiles in a 8x7 map"),
        (level.replace("</map>", ""), "damaged"),
        (tmx(""), "no tile layer"),
        (
            tmj(
                json!([]),
                json!([{ "data": "AAAA", "compression": "zstd" }]),
            ),
            "Zstandard",
        ),
    ] {
        let error = refusal(text);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_export_names_its_image_and_lists_its_objects() {
    let map = opened("#######\n<a_+.A>\n#######").map;
    let files = export(Format::Tiled, &map, Some(&solution(&map)), None, "level");
    let level: Value = serde_json::from_slice(&files[0].1).unwrap();
    let (tileset, layers) = (&level["tilesets"][0], &level["layers"]);
    let image = image::load_from_memory(&files[1].1).unwrap();
    assert_eq!(tileset["image"], files[1].0);
    assert_eq!(tileset["imageheight"], image.height());
    assert_eq!(layers[0]["data"].as_array().unwrap().len(), 21);
    let objects = layers[1]["objects"].as_array().unwrap();
    let names: Vec<&Value> = objects.iter().map(|object| &object["name"]).collect();
    assert_eq!(
        names,
        ["solution", "key A", "door", "lock A", "entrance", "exit"]
    );
    assert!(objects[2]["x"] == 48 && objects[2]["y"] == 32);
    assert_eq!(level["nextobjectid"], 8);
}

#[test]
fn the_rooms_of_an_export_cover_a_dungeons_floor_once() {
    let map = make(keyed(request(Algorithm::Dungeon, 90, 50, 7), 3)).1;
    let level: Value = serde_json::from_slice(&exported(Format::Tiled, &map, None)).unwrap();
    let mut covered = Vec::new();
    for room in level["layers"][2]["objects"].as_array().unwrap() {
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|name| room[name].as_i64().unwrap() as i32 / 16);
        covered.extend(
            (0..width * height).map(|index| Pos::new(x + index % width, y + index / width)),
        );
    }
    assert!(
        covered
            .iter()
            .all(|&pos| !matches!(map.grid.get(pos), Tile::Wall | Tile::Corridor))
    );
    covered.retain(|&pos| map.grid.get(pos) == Tile::Floor);
    assert_eq!(covered.len(), count(&map.grid, Tile::Floor));
}
