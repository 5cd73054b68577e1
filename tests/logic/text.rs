//! The text format.

use clew::{
    formats::text::read,
    generate::{Algorithm, MAX_SIDE},
    search::shortest_route,
};

use crate::support::*;

const SMALL: &str = "#######  \n#<_+.>#  \n#########\n";

#[test]
fn every_generated_map_reads_back_the_same() {
    for algorithm in Algorithm::ALL {
        for seed in 0..20 {
            let (options, map) = make(request(algorithm, 30, 21, seed));
            assert!(read(&draw(&map.grid, &[])) == Ok(map), "{options}");
        }
    }
}

#[test]
fn what_editors_do_to_a_map_is_forgiven() {
    let map = read(SMALL).unwrap();
    for edited in [
        SMALL.replace('\n', "\r\n"),
        format!("\u{feff}{SMALL}"),
        SMALL.replace("  \n", "\n"),
        format!("{SMALL}\n\r\n"),
        SMALL.trim_end().to_owned(),
    ] {
        assert_eq!(read(&edited).as_ref(), Ok(&map), "{edited:?}");
    }
}

#[test]
fn a_route_covers_only_plain_ground_and_can_be_read_again() {
    let map = read(SMALL).unwrap();
    let route = shortest_route(&map.grid, map.entrance, map.exit).unwrap();
    let solved = draw(&map.grid, route.tiles());
    assert!(solved.contains("#<*+*>#"));
    assert_eq!(
        shortest_route(&read(&solved).unwrap().grid, map.entrance, map.exit),
        Some(route)
    );
}

#[test]
fn errors_give_the_place_and_the_cause() {
    let over = MAX_SIDE as usize + 1;
    for (text, message) in [
        ("\n\n", "the map is empty"),
        ("#>#", "the map has no entrance"),
        ("#<#", "the map has no exit"),
        ("###\n<é>", "line 2, column 2: 'é' is not a tile"),
        ("<\t>", "line 1, column 2: '\\t' is not a tile"),
        ("<>\n.>", "line 2, column 2: a second '>'"),
        (&"#".repeat(over), "line 1, column 16385: a side"),
        (&"#\n".repeat(over), "line 16385, column 1: a side"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
