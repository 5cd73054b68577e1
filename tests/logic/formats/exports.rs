//! What is written, and reading it back.

use clew::{
    formats::{can_pack, open_pixels, pack, unpack},
    map::Size,
};
use serde_json::Value;

use super::*;

/// Maps of every algorithm, with odd and even sides, loops and keys.
fn maps() -> impl Iterator<Item = Map> {
    let sized = |algorithm: Algorithm, seed: u32| {
        let [width, height] =
            [seed * 7 % 30, seed * 5 % 19].map(|more| algorithm.min_side() + more);
        let keys = if width * height > 800 { seed % 4 } else { 0 };
        let request = request(algorithm, width, height, seed.into());
        make(keyed(looped(request, seed as u8 % 3 * 30), keys as u8)).1
    };
    Algorithm::ALL
        .into_iter()
        .flat_map(move |algorithm| (0..30).map(move |seed| sized(algorithm, seed)))
}

#[test]
fn text_tiled_and_packed_maps_read_back_whole() {
    for map in maps() {
        let text = exported(Format::Text, &map, None);
        assert!(opened(&text).map == map, "{}", draw(&map.grid, &[]));
        let level = exported(Format::Tiled, &map, Some(&solution(&map)));
        assert!(opened(level).map == map, "{}", draw(&map.grid, &[]));
        assert!(pack(&map).is_ascii() && unpack(&pack(&map)) == Ok(map));
    }
}

#[test]
fn matrices_and_pictures_read_back_to_the_same_walls_and_steps() {
    for map in maps() {
        let route = solution(&map);
        let options = OpenOptions {
            from: Some(map.entrance),
            to: Some(map.exit),
            ..OpenOptions::default()
        };
        for format in [Format::Matrix, Format::Png] {
            for drawn in [None, Some(&route)] {
                let read = open(&exported(format, &map, drawn), &options).unwrap().map;
                assert_eq!(read.grid.size(), map.grid.size());
                assert!(walkable(&read.grid).eq(walkable(&map.grid)), "{format:?}");
                let without_locks = breadth_first_steps(&map.grid, map.entrance, map.exit);
                let expected = match format {
                    Format::Png => Some(route.steps()),
                    _ => without_locks,
                };
                assert_eq!(Some(solution(&read).steps()), expected);
            }
        }
        let picture = opened(exported(Format::Png, &map, Some(&route)));
        assert_eq!((ends(&picture.map), picture.remark), (ends(&map), None));
    }
}

#[test]
fn a_picture_of_a_map_without_a_border_keeps_its_open_edge() {
    let map = opened("S.....\n..##..\n..##..\n.....E").map;
    assert_eq!(opened(exported(Format::Png, &map, None)).map, map);
}

#[test]
fn a_picture_keeps_keys_locks_and_ends_wherever_they_are() {
    let long = format!("a{}<.A>", ".".repeat(2100));
    for text in ["<>", "<aAbBcC>", "b.<#\n#AB>", "#<#\naC.\n#A>", &long] {
        let grid = opened(text).map.grid;
        let places: Vec<Pos> = walkable(&grid).filter(|pos| pos.x < 8).collect();
        for (&from, &to) in places
            .iter()
            .flat_map(|from| places.iter().map(move |to| (from, to)))
        {
            let options = OpenOptions {
                from: Some(from),
                to: Some(to),
                ..OpenOptions::default()
            };
            let map = open(text.as_bytes(), &options).unwrap().map;
            let read = opened(exported(Format::Png, &map, None));
            assert!(
                read.map == map && read.remark.is_none(),
                "{text} {from} {to}"
            );
        }
    }
}

#[test]
fn a_picture_keeps_its_keys_through_the_clipboard() {
    let map = make(keyed(request(Algorithm::Prim, 31, 21, 1), 3)).1;
    let file = exported(Format::Png, &map, Some(&solution(&map)));
    let image = image::load_from_memory(&file).unwrap().into_rgba8();
    let paste = |width| open_pixels(width, image.height(), &image, &OpenOptions::default());
    assert_eq!(paste(image.width()).unwrap().map, map);
    assert!(paste(7).unwrap_err().to_string().contains("does not hold"));
}

#[test]
fn svg_walls_are_thin_for_a_lattice_of_any_size_and_solid_otherwise() {
    let is_thin = |algorithm, width, height| {
        let map = make(request(algorithm, width, height, 1)).1;
        String::from_utf8(exported(Format::Svg, &map, None))
            .unwrap()
            .lines()
            .any(|line| line.starts_with("<g id=\"walls\"") && line.contains("stroke"))
    };
    for algorithm in [Algorithm::Backtracker, Algorithm::Prim, Algorithm::Division] {
        assert!(
            is_thin(algorithm, 21, 15) && is_thin(algorithm, 40, 20),
            "{algorithm}"
        );
    }
    assert!(!is_thin(Algorithm::Dungeon, 41, 21));
}

#[test]
fn a_seed_stays_text() {
    let (map, seed) = (opened(MAZE).map, "<b>&\"\u{1}".parse().unwrap());
    let file = |format| export(format, &map, None, Some(&seed), "m").remove(0).1;
    let svg = String::from_utf8(file(Format::Svg)).unwrap();
    assert!(svg.contains("Seed &lt;b&gt;&amp;\"\u{fffd}</text>"));
    let level: Value = serde_json::from_slice(&file(Format::Tiled)).unwrap();
    assert_eq!(level["properties"][0]["value"], seed.to_string());
}

#[test]
fn the_largest_packed_maze_fits_browser_storage() {
    let map = make(request(Algorithm::Prim, 2048, 2048, 1)).1;
    assert!(can_pack(map.grid.size()) && !can_pack(Size::new(2049, 2048)));
    let packed = pack(&map);
    assert!(packed.len() < 1_250_000, "{}", packed.len());
    assert!(unpack(&packed) == Ok(map));
}

#[test]
fn a_format_with_no_reader_is_refused_by_name() {
    let error = refusal(exported(Format::Svg, &opened(MAZE).map, None));
    assert!(error.contains("cannot read SVG"), "{error}");
}
