//! Input that is damaged, or made to do harm.

use std::io::{self, Read};

use clew::{
    formats::{disk, pack, unpack},
    map::{Grid, MAX_SIDE, Size},
};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;

/// A greyscale PNG that claims a size and holds almost nothing.
fn hollow_png(side: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, side, side)
        .write_header()
        .unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).unwrap();
    drop(writer);
    bytes
}

#[test]
fn sizes_past_the_limit_are_refused() {
    let over = MAX_SIDE as usize + 1;
    for bytes in [
        hollow_png(100_000),
        "type octile\nheight 99999999999\nwidth 9\nmap\n.".into(),
        "99999 99999\n101\n101".into(),
        "10".repeat(over).into(),
        "1,0,".repeat(over).into(),
        "#.\n".repeat(over).into(),
        format!("{}+", "+-".repeat(over)).into(),
    ] {
        assert!(refusal(bytes).contains("too large"));
    }
    assert!(refusal(hollow_png(MAX_SIDE)).contains("too short"));
    let grid = Grid::new(Size::new(3000, 3000));
    assert!(
        unpack(&pack(&Map {
            grid,
            ..opened(MAZE).map
        }))
        .is_err()
    );
}

#[test]
fn an_endless_file_that_starts_badly_is_not_read_on() {
    for (start, filler, limit, cause) in [
        ("", 0, 10_000, "binary"),
        ("type octile\nheight 99999\n", b'.', 10_000, "too large"),
        ("", 0xe9, 100_000, "not UTF-8"),
        ("", b'\n', 1_000_000, "too large"),
        ("My maze\n", b'#', 5_000_000, "too large"),
    ] {
        let bytes = disk::read(start.as_bytes().chain(io::repeat(filler))).unwrap();
        assert!(
            bytes.len() < limit && refusal(bytes).contains(cause),
            "{cause}"
        );
    }
}

fn mutate(bytes: &mut Vec<u8>, dice: &mut Xoshiro256PlusPlus) {
    const LIKELY: &[u8] = b"\n\n\r ,;\t\"#.012SEG<>+-|o*[]_";
    let at = dice.random_range(0..=bytes.len());
    let span = at..bytes.len().min(at + dice.random_range(0..12));
    match dice.random_range(0..6) {
        0 => bytes.truncate(at),
        1 => drop(bytes.drain(span)),
        2 => drop(bytes.splice(at..at, bytes[span].to_vec())),
        3 => bytes.insert(at, dice.random()),
        _ => bytes.insert(at, LIKELY[dice.random_range(0..LIKELY.len())]),
    }
}

/// Whatever opens must have open ends, and must be fit to write.
fn assert_sound_or_refused(bytes: &[u8], invert: bool) {
    let options = OpenOptions {
        invert,
        ..OpenOptions::default()
    };
    match open(bytes, &options) {
        Ok(Opened { map, .. }) => {
            assert!(
                ends(&map)
                    .iter()
                    .all(|&end| map.grid.get(end).is_walkable())
            );
            assert!(exported(Format::Svg, &map, None).ends_with(b"</svg>\n"));
        }
        Err(error) => assert_eq!(error.to_string().lines().count(), 1),
    }
}

#[test]
fn mutated_files_never_panic() {
    let map = opened(MAZE).map;
    let mut samples = [Format::Text, Format::Matrix, Format::Png, Format::Tiled]
        .map(|format| exported(format, &map, None))
        .to_vec();
    samples.extend(
        [
            "",
            MAZE,
            "Title\n3 2\n■ ○ ■ \n■ ○ ■ \n====",
            "2121\n2112",
            ",0,1,2,3\n0,\"1\",0,1,1\n1,1,0,1,1",
            "o---o---o\n| S   G |\no---o---o",
            "type octile\nheight 2\nwidth 2\nmap\n.@\n..",
            "┌───┬─┐\n│ A │ │\n└───┴─┘",
            "┌─┬─┐\n│ ╵ │\n└───┘",
            " _ _\n|  _|\n|_ _|",
            "█▀▀▀█\n▀▀▀▀▀",
            "🧱🧱🧱🧱\n🧱🐭  🧱\n🧱🧱🧱🧱",
            "m = [['X', 'o', 'X'],\n ['X', ' ', 'X']]",
            "{\"m\": [\"%%%%\", \"%P.%\", \"%%%%\"]}",
            &spelling::micromouse("#######\n#...#.#\n###.#.#\n#.....#\n#######"),
            "<map width=\"2\" height=\"2\"><layer><data encoding=\"csv\">1,2,0,1</data></layer></map>",
            &pack(&map),
        ]
        .map(Vec::from),
    );
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for sample in samples {
        for _ in 0..4000 {
            let mut bytes = sample.clone();
            (0..dice.random_range(1..8)).for_each(|_| mutate(&mut bytes, &mut dice));
            assert_sound_or_refused(&bytes, dice.random());
            assert!(
                unpack(&String::from_utf8_lossy(&bytes))
                    .ok()
                    .is_none_or(|read| read == map)
            );
        }
    }
}

/// A checksum stops nearly every mutated PNG at the door, so these are valid files of random blocks.
#[test]
fn random_pictures_never_panic() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..3000 {
        let [width, height] = [(); 2].map(|()| dice.random_range(1..40));
        let mut image = image::RgbImage::from_pixel(width, height, [255; 3].into());
        for _ in 0..dice.random_range(0..12) {
            let colour: [u8; 3] = if dice.random() { [0; 3] } else { dice.random() };
            let [x, y, across, down] = [(); 4].map(|()| dice.random_range(0..30_u32));
            let block = image::RgbImage::from_pixel(across, down, colour.into());
            image::imageops::replace(&mut image, &block, i64::from(x) - 5, i64::from(y) - 5);
        }
        assert_sound_or_refused(&pictures::png(image), dice.random());
    }
}
