//! Terrain in files.

use clew::formats::{AnyExport, AnyFormat, AnyMaze, OpenError, Subject, open_any, text};
use clew::map::Tile;
use clew::paper::SheetSetup;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Dice;

use super::*;
use crate::cli::{assert_fails, clew};

fn read_costs(text: &str) -> Result<Opened, OpenError> {
    let options = OpenOptions {
        costs: true,
        ..OpenOptions::default()
    };
    open(text.as_bytes(), &options)
}

/// A digit for each tile, and a space after each row but the last.
fn digits(map: &Map) -> String {
    let digit = |tile: &Tile| (u32::from(tile.is_walkable()) * tile.cost()).to_string();
    let row = |y| map.grid.row(y).iter().map(digit).collect::<String>();
    Vec::from_iter((0..map.grid.size().height).map(row)).join(" ")
}

fn written(format: AnyFormat, map: &Map, route: Option<&Route>) -> Vec<u8> {
    let export = AnyExport {
        format,
        subject: Subject::Tiles(map, route),
        seed: None,
        stem: "maze",
        sheet: &SheetSetup::default(),
    };
    export.files().remove(0).1
}

#[test]
fn costs_are_read_however_they_were_saved() {
    for text in [
        "3110\n9025\n1174\n",
        "3,1,1,0\r\n9,0,2,5\r\n1,1,7,4",
        "\u{feff}3;1;1;0\n9,0;0;2;5\n1;1;7;4\n",
        "3 1 1 0\n\n9 0 2 5\n\n1 1 7 4\n",
        "3\t1\t1\t0\n9\t0\t2\t5\n1\t1\t7\t4\n",
        "[[3,1,1,0],[9,0,2,5],[1,1,7,4]]",
        r#"{"name": "bog", "start": [0, 0], "costs": [[3, 1, 1, 0], [9, 0, 2, 5], [1, 1, 7, 4]]}"#,
        r#"["3110", "9025", "1174"]"#,
        "[[3. 1. 1. 0.]\n [9. 0. 2. 5.]\n [1. 1. 7. 4.]]\n",
        "array([[3, 1, 1, 0],\n       [9, 0, 2, 5],\n       [1, 1, 7, 4]], dtype=uint8)\n",
        "# costs\n3.0e+00 1.0e+00 1.0e+00 0.0e+00\n9.0e+00 0.0e+00 2.0e+00 5.0e+00\n1.0e+00 1.0e+00 7.0e+00 4.0e+00\n",
        ",0,1,2,3\n0,3,1,1,0\n1,9,0,2,5\n2,1,1,7,4\n",
        "   0  1  2  3\n0  3  1  1  0\n1  9  0  2  5\n2  1  1  7  4\n",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",3,1,1,0\n\"2\",9,0,2,5\n\"3\",1,1,7,4\n",
        "Bog number 2,,,,\n,,,,\n,a,b,c,d\n,3,1,1,0\n,9,0,2,5\n,1,1,7,4\n,,,,\nBy Ada,,,,\n",
        "3 4\n3110\n9025\n1174\n",
    ] {
        let map = read_costs(text)
            .unwrap_or_else(|error| panic!("{error}\n{text}"))
            .map;
        assert_eq!(digits(&map), "3110 9025 1174", "{text}");
        assert_eq!(ends(&map), [Pos::new(0, 0), Pos::new(3, 2)], "{text}");
    }
}

#[test]
fn no_row_or_column_of_costs_is_taken_for_something_else() {
    // Each looks like what a maze's reader drops or merges: numbering, a size, or wide tiles.
    for rows in [
        "5",
        "1 2 3",
        "34 56 78",
        "123 211 311",
        "01234 11111 21111 31111",
        "00000000 00112200 00330000 00445500 00000000",
    ] {
        let cells = |row: &str| Vec::from_iter(row.chars().map(String::from));
        for separator in ["", ",", " "] {
            let lines = Vec::from_iter(rows.split(' ').map(|row| cells(row).join(separator)));
            let map = read_costs(&lines.join("\n")).unwrap().map;
            assert_eq!(digits(&map), rows, "{lines:?}");
        }
    }
    let remark = read_costs("0,1,2,3\n5,5,5,5\n").unwrap().remark.unwrap();
    assert!(remark.to_string().contains("the first row counts up"));
    let numbered = "0,1,2,3,4,5,6,7,8,9,10\n5,5,5,5,5,5,5,5,5,5,5\n";
    assert_eq!(digits(&read_costs(numbered).unwrap().map), "55555555555");
}

#[test]
fn what_is_no_cost_is_refused_with_its_place() {
    for (text, cause) in [
        ("1,2\n10,1\n", "line 2, column 1: '10' is no cost"),
        ("1,-1,1\n1,1,1\n", "line 1, column 2: '-1' is no cost"),
        ("1 1 1\n1 1 1.5\n", "line 2, column 3: '1.5' is no cost"),
        ("nan,inf,1\n1,1,1\n", "line 1, column 1: 'nan' is no cost"),
        ("S12\n111\n1#E\n", "line 1, column 1: 'S' is no cost"),
        ("####\n1111\n1211\n", "line 1, column 1: '#' is no cost"),
        ("1,,1\n1,1,1\n", "line 1, column 2: expected a cost"),
        ("111\n11\n111\n", "line 2, column 3"),
        ("[[1,2,3],[1,2]]", "line 1, column 3"),
        ("11\n11\n\n\n22\n22\n", "line 3"),
        ("00\n00\n", "open"),
        ("#S.E#\n", "no matrix of costs"),
        (
            "type octile\nheight 1\nwidth 2\nmap\n..\n",
            "no matrix of costs",
        ),
    ] {
        let error = read_costs(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}\n{text}");
    }
}

#[test]
fn any_text_is_read_as_costs_or_refused() {
    let pieces: Vec<&str> =
        "0|1|2|3|9|10|x|é|,|,|;| | |\t|\n|\n|\n|[|]|\"|.|<|>|*|clew terrain|0,1,2,3,4,5,6,7,8,9,10"
            .split('|')
            .collect();
    let (mut dice, mut read) = (Dice::seed_from_u64(1), 0);
    for _ in 0..20_000 {
        let length = dice.random_range(1..12);
        let text =
            String::from_iter((0..length).map(|_| pieces[dice.random_range(0..pieces.len())]));
        if let Ok(Opened { map, .. }) = read_costs(&text) {
            let is_open = ends(&map).map(|end| map.grid.get(end).is_walkable());
            assert_eq!(is_open, [true; 2], "{text:?}");
            read += 1;
        }
    }
    assert!(read > 100, "{read}");
}

#[test]
fn terrain_and_the_ends_on_it_come_back_from_every_format_that_is_read() {
    let formats = [Format::Text, Format::Png, Format::Tiled].map(AnyFormat::Map);
    for seed in 0..12 {
        let algorithm =
            [Algorithm::Dungeon, Algorithm::Prim, Algorithm::Tunneler][seed as usize % 3];
        let map = with_terrain(make(keyed(request(algorithm, 45, 31, seed), 1)).1, seed);
        let route = solution(&map);
        for route in [None, Some(&route)] {
            for format in formats.into_iter().chain([AnyFormat::Graph]) {
                let read = open_any(&written(format, &map, route), &OpenOptions::default());
                let Ok(AnyMaze::Tiles(Opened {
                    map: read,
                    remark: None,
                })) = read
                else {
                    panic!("{format:?}, seed {seed}: {:?}", read.err());
                };
                assert_eq!(
                    (digits(&read), ends(&read)),
                    (digits(&map), ends(&map)),
                    "{format:?}"
                );
                assert!(read.grid.keys().eq(map.grid.keys()), "{format:?}");
            }
            let matrix = String::from_utf8(exported(Format::Matrix, &map, route)).unwrap();
            assert_eq!(digits(&read_costs(&matrix).unwrap().map), digits(&map));
        }
    }
}

#[test]
fn a_picture_of_terrain_alone_has_no_walls() {
    for side in [3, 700] {
        let map = read_costs(&format!("{}2\n", "9".repeat(side)).repeat(3))
            .unwrap()
            .map;
        assert_eq!(opened(exported(Format::Png, &map, None)).map, map);
    }
}

#[test]
fn the_heading_of_a_text_holds_the_costs_that_marks_hide() {
    let map = read_costs("310\n024\n").unwrap().map;
    let text = String::from_utf8(exported(Format::Text, &map, Some(&solution(&map)))).unwrap();
    assert_eq!(text, "clew terrain 3124\n<*#\n#*>\n");
    assert_eq!(text::read(&text).unwrap(), map);
    assert_eq!(
        digits(&opened("clew terrain \r\n<5# \r\n#1> \r\n \r\n").map),
        "150 011"
    );
    assert!(refusal("clew terrain 3\n<5>\n").contains("expected 2 digits"));
    // Without the heading, digits are whatever the maze shows them to be.
    assert!(!opened("#######\n#<222>#\n#######\n").map.grid.has_terrain());
}

#[test]
fn a_graph_has_terrain_only_within_the_limits() {
    let refusal = |x: f32, cost: u32| {
        let graph = format!(
            r#"{{"cells":[[0,0],[{x},0]],"passages":[[0,1]],"start":0,"goal":1,"terrain":[[1,{cost}]]}}"#
        );
        open_any(graph.as_bytes(), &OpenOptions::default())
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(1.0, 10).contains("cell 1 costs 10"));
    assert!(refusal(1.5, 2).contains("square tiles"));
}

#[test]
fn a_sheet_numbers_terrain_and_explains_it() {
    let map = read_costs("1710\n0141\n").unwrap().map;
    let svg = String::from_utf8(exported(Format::Svg, &map, Some(&solution(&map)))).unwrap();
    // Once on the map and once in the legend.
    assert_eq!(svg.matches(">7</text>").count(), 2);
    assert!(svg.contains("A shaded square costs") && svg.contains("The way shown costs 13."));
}

#[test]
fn the_command_line_says_when_costs_are_needed_and_when_they_cannot_be() {
    let matrix = "3,1,1,0\n9,0,2,5\n1,1,7,4\n";
    assert_fails(&clew("convert -", matrix), 2, "add --costs");
    assert_fails(&clew("convert - --costs --invert", matrix), 2, "leave out");
    assert_fails(&clew("convert - --costs", "<..>\n"), 2, "leave out --costs");
    let text = clew("convert - --costs", matrix).out;
    for flag in ["", " --costs"] {
        let again = clew(&format!("convert - --format matrix{flag}"), &text);
        assert_eq!(again.out, matrix);
        assert!(again.err.contains("read it with --costs"), "{again:?}");
    }
}
