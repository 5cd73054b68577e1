//! Times reading, solving and writing each format at a small and a large size. An item is a tile.
//!
//! Run it with `cargo bench --no-default-features --bench formats`.

use clew::{
    formats::{self, Format, OpenOptions, export, open},
    generate::{MapRequest, generate},
    map::{Map, Size},
    search::shortest_route,
};
use divan::{Bencher, counter::ItemsCount};

const SIDES: [u32; 2] = [201, 2001];

/// A kind of file to read.
#[derive(Clone, Copy, Debug)]
enum Kind {
    Text,
    Hashes,
    Letters,
    Squares,
    Digits,
    Csv,
    Json,
    ThinWalls,
    MovingAi,
    Tiled,
    OwnPng,
    OtherPng,
}

const KINDS: [Kind; 12] = [
    Kind::Text,
    Kind::Hashes,
    Kind::Letters,
    Kind::Squares,
    Kind::Digits,
    Kind::Csv,
    Kind::Json,
    Kind::ThinWalls,
    Kind::MovingAi,
    Kind::Tiled,
    Kind::OwnPng,
    Kind::OtherPng,
];

fn main() {
    divan::main();
}

fn maze(side: u32) -> Map {
    let request = MapRequest {
        size: Some(Size::new(side, side)),
        seed: Some(1.into()),
        ..MapRequest::default()
    };
    generate(&request.resolve().expect("the sides are in range"))
}

fn per_tile<'a, 'b>(bencher: Bencher<'a, 'b>, side: u32) -> Bencher<'a, 'b> {
    bencher.counter(ItemsCount::new(side * side))
}

fn file(kind: Kind, side: u32) -> Vec<u8> {
    let map = maze(side);
    let exported = |format| export(format, &map, None, None, "maze").remove(0).1;
    let is_wall = |x: u32, y: u32| !map.grid.row(y)[x as usize].is_walkable();
    // The symbols are for a post, a wall across, a wall down and a cell.
    let spelled = |walls: [&str; 4], floors: [&str; 4]| {
        let symbol =
            |x, y| (if is_wall(x, y) { walls } else { floors })[(x % 2 + y % 2 * 2) as usize];
        let row = |y| (0..side).map(move |x| symbol(x, y)).chain(["\n"]);
        (0..side).flat_map(row).collect::<String>().into_bytes()
    };
    match kind {
        Kind::Text => exported(Format::Text),
        Kind::Hashes => spelled(["#"; 4], [" "; 4]),
        Kind::Letters => spelled(["X"; 4], ["o"; 4]),
        Kind::Squares => spelled(["■ "; 4], ["○ "; 4]),
        Kind::Digits => spelled(["1"; 4], ["0"; 4]),
        Kind::Csv => exported(Format::Matrix),
        Kind::Json => {
            let rows = String::from_utf8(exported(Format::Matrix)).expect("digits are text");
            format!("[[{}]]", rows.trim_end().replace('\n', "],[")).into_bytes()
        }
        Kind::Tiled => exported(Format::Tiled),
        Kind::ThinWalls => spelled(["+", "--", "|", ""], ["+", "  ", " ", "  "]),
        Kind::MovingAi => {
            let header = format!("type octile\nheight {side}\nwidth {side}\nmap\n");
            [header.into_bytes(), spelled(["@"; 4], ["."; 4])].concat()
        }
        Kind::OwnPng => exported(Format::Png),
        Kind::OtherPng => {
            let shade = |x, y| [if is_wall(x / 2, y / 2) { 0 } else { 255 }].into();
            let mut bytes = std::io::Cursor::new(Vec::new());
            image::GrayImage::from_fn(2 * side, 2 * side, shade)
                .write_to(&mut bytes, image::ImageFormat::Png)
                .expect("memory takes any write");
            bytes.into_inner()
        }
    }
}

fn opened(bytes: &[u8]) -> Map {
    open(bytes, &OpenOptions::default())
        .expect("the file is sound")
        .map
}

#[divan::bench(consts = SIDES, args = KINDS, max_time = 1)]
fn read<const SIDE: u32>(bencher: Bencher, kind: Kind) {
    let bytes = file(kind, SIDE);
    per_tile(bencher, SIDE).bench(|| opened(&bytes));
}

#[divan::bench(consts = SIDES, args = KINDS, max_time = 1)]
fn solve<const SIDE: u32>(bencher: Bencher, kind: Kind) {
    let map = opened(&file(kind, SIDE));
    per_tile(bencher, SIDE).bench(|| shortest_route(&map.grid, map.entrance, map.exit));
}

/// With the solution.
#[divan::bench(consts = SIDES, args = Format::ALL, max_time = 1)]
fn write<const SIDE: u32>(bencher: Bencher, format: Format) {
    let map = maze(SIDE);
    let route = shortest_route(&map.grid, map.entrance, map.exit);
    per_tile(bencher, SIDE).bench(|| export(format, &map, route.as_ref(), None, "maze"));
}

#[divan::bench(consts = SIDES, max_time = 1)]
fn pack<const SIDE: u32>(bencher: Bencher) {
    let map = maze(SIDE);
    per_tile(bencher, SIDE).bench(|| formats::pack(&map));
}

#[divan::bench(consts = SIDES, max_time = 1)]
fn unpack<const SIDE: u32>(bencher: Bencher) {
    let packed = formats::pack(&maze(SIDE));
    per_tile(bencher, SIDE).bench(|| formats::unpack(&packed));
}
