//! Reading and writing every format.

mod dialects;
mod exports;
mod hostile;
mod legends;
mod pictures;
mod spelling;
mod terrain;
mod tiled;
mod tiled_crate;
mod typed;

use clew::{
    formats::{Format, OpenOptions, Opened, export, open},
    generate::Algorithm,
    map::{Map, Pos},
    search::{Route, shortest_route},
};

use crate::support::*;

/// A maze with a gap on each side, and floor at the end of a row for an editor to trim.
const MAZE: &str = "\
#########
....#...#
###.#.#.#
#...#.#.#
#.###.#.#
#.....#..
#########
";

fn opened(bytes: impl AsRef<[u8]>) -> Opened {
    let bytes = bytes.as_ref();
    let text = str::from_utf8(bytes).unwrap_or_default();
    open(bytes, &OpenOptions::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    open(bytes.as_ref(), &OpenOptions::default())
        .unwrap_err()
        .to_string()
}

fn solution(map: &Map) -> Route {
    shortest_route(&map.grid, map.entrance, map.exit).unwrap()
}

fn exported(format: Format, map: &Map, route: Option<&Route>) -> Vec<u8> {
    export(format, map, route, None, "maze").remove(0).1
}

fn ends(map: &Map) -> [Pos; 2] {
    [map.entrance, map.exit]
}
