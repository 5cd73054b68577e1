//! Our Tiled levels, as a game that uses the `tiled` crate would load them.

use std::{fs, path::Path};

use ::tiled::{Loader, ObjectShape, Orientation, PropertyValue, TileLayer};
use clew::formats::{AnyExport, AnyFormat, Subject};
use clew::generate::Seed;
use clew::paper::SheetSetup;

use super::*;
use crate::cli::clew;

/// The level at `path`, whose image must lie where it says and be as large.
fn load(path: &Path) -> ::tiled::Map {
    let level = Loader::new().load_tmx_map(path).unwrap();
    let image = level.tilesets()[0].image.as_ref().unwrap();
    let size = image::image_dimensions(&image.source).unwrap();
    assert_eq!(size, (image.width as u32, image.height as u32));
    level
}

fn terrain(level: &::tiled::Map) -> TileLayer<'_> {
    level.get_layer(0).unwrap().as_tile_layer().unwrap()
}

fn property(level: &::tiled::Map, pos: Pos, name: &str) -> Option<PropertyValue> {
    let tile = terrain(level).get_tile(pos.x, pos.y)?.get_tile()?;
    tile.properties.get(name).cloned()
}

fn objects(level: &::tiled::Map, layer: usize) -> Vec<::tiled::Object<'_>> {
    let layer = level.get_layer(layer).unwrap().as_object_layer().unwrap();
    layer.objects().collect()
}

#[test]
fn it_finds_the_walls_costs_ends_rooms_route_and_seed() {
    let folder = tempfile::tempdir().unwrap();
    let (seed, stem): (Seed, _) = ("<\"a\" & 迷宫>".parse().unwrap(), "it's b & c");
    let maps = Algorithm::ALL.map(|algorithm| {
        let args = format!(
            "generate --algorithm {} --size 41x25 --keys 2 --seed 3",
            algorithm.name()
        );
        opened(clew(&args, "").out).map
    });
    let costs = clew(
        "convert - --costs --format text",
        "1,9,1,1\n1,0,0,3\n1,1,2,1\n",
    )
    .out;
    for map in maps.into_iter().chain([opened(costs).map]) {
        let route = solution(&map);
        let export = AnyExport {
            format: AnyFormat::Map(Format::Tmx),
            subject: Subject::Tiles(&map, Some(&route)),
            seed: Some(&seed),
            stem,
            sheet: &SheetSetup::default(),
        };
        let files = export.files();
        for (name, bytes) in &files {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        let level = load(&folder.path().join(&files[0].0));
        assert_eq!(
            level.properties["seed"],
            PropertyValue::StringValue(seed.to_string())
        );

        for pos in map.grid.size().positions() {
            let tile = map.grid.get(pos);
            assert_eq!(
                property(&level, pos, "solid").is_none(),
                tile.is_walkable(),
                "{pos}"
            );
            let cost = tile
                .is_terrain()
                .then(|| PropertyValue::IntValue(tile.cost() as i32));
            assert_eq!(property(&level, pos, "cost"), cost, "{pos}");
        }
        let (things, side) = (objects(&level, 1), level.tile_width as f32);
        let on = |x: f32, y: f32| Pos::new((x / side) as i32, (y / side) as i32);
        let place = |name| {
            things
                .iter()
                .find(|it| it.name == name)
                .map(|it| on(it.x, it.y - side))
        };
        assert_eq!(["entrance", "exit"].map(place), ends(&map).map(Some));
        let ObjectShape::Polyline { points } = &things[0].shape else {
            panic!("the first object is no route");
        };
        let corners: Vec<_> = points
            .iter()
            .map(|&(x, y)| on(things[0].x + x, things[0].y + y))
            .collect();
        let steps: u32 = corners
            .windows(2)
            .map(|pair| pair[0].distance(pair[1]))
            .sum();
        assert_eq!(
            (corners[0], steps as usize),
            (map.entrance, route.steps() as usize)
        );
        assert_eq!(objects(&level, 2).len(), map.grid.rooms().count());

        let [ours, from_json] =
            [&files[0].1, &exported(Format::Tiled, &map, None)].map(|it| opened(it).map);
        assert!(ours == from_json, "both spellings read back alike");
    }
}

#[test]
fn it_finds_hexagons_that_agree_about_their_walls() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hive.tmx");
    let ran = clew(
        &format!(
            "generate --grid hex --size 21x15 --seed 3 -o {}",
            path.display()
        ),
        "",
    );
    assert_eq!(ran.code, 0, "{}", ran.err);
    let level = load(&path);
    assert_eq!(level.orientation, Orientation::Hexagonal);

    let is_open = |pos, side| Some(property(&level, pos, side)? == PropertyValue::BoolValue(false));
    let (mut cells, mut passages) = (0, 0);
    for pos in clew::map::Size::new(level.width, level.height).positions() {
        cells += usize::from(is_open(pos, "wall-e").is_some());
        let shift = pos.y % 2;
        for (side, beyond, back) in [
            ("wall-e", pos.offset(1, 0), "wall-w"),
            ("wall-se", pos.offset(shift, 1), "wall-nw"),
            ("wall-sw", pos.offset(shift - 1, 1), "wall-ne"),
        ] {
            let is_passage = is_open(pos, side) == Some(true);
            assert_eq!(
                is_passage,
                is_open(beyond, back) == Some(true),
                "{pos} {side}"
            );
            passages += usize::from(is_passage);
        }
    }
    assert!(
        cells > 50 && passages == cells - 1,
        "{cells} cells, {passages} passages"
    );
    assert!(
        objects(&level, 1)
            .iter()
            .all(|it| matches!(it.shape, ObjectShape::Point(..)))
    );
}
