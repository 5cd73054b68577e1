//! Text files, as people type and save them.

use super::*;

/// [`MAZE`] in other symbols.
fn spelled(wall: &str, floor: &str, separator: &str) -> String {
    let symbol = |c| if c == '#' { wall } else { floor };
    let row = |line: &str| line.chars().map(symbol).collect::<Vec<_>>().join(separator) + "\n";
    MAZE.lines().map(row).collect()
}

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines()
        .enumerate()
        .map(|(y, line)| change(y, line) + "\n")
        .collect()
}

#[test]
fn every_spelling_survives_every_way_of_saving() {
    let expected = opened(MAZE);
    assert_eq!(ends(&expected.map), [Pos::new(0, 1), Pos::new(8, 5)]);
    for text in [
        spelled("#", ".", ""),
        spelled("#", " ", ""),
        spelled("#", ".", " "),
        spelled("#", " ", " "),
        spelled("■", "○", " "),
        spelled("■", "○", ""),
        spelled("1", "0", ""),
        spelled("2", "1", ""),
        spelled("1", "0", " "),
        spelled("1", "0", "\t"),
        spelled("2", "1", ", "),
        spelled("\"1\"", "\"0\"", ";"),
        spelled("1,0", "0,0", ";"),
        spelled("1.000e+00", "0.000e+00", " "),
    ] {
        for saved in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "\n\n"),
            text.replace('\n', "  \n"),
            text.trim_end().to_owned(),
            each_line(&text, |_, line| line.trim_end().to_owned()),
            each_line(&text, |_, line| format!("    {line}")),
            format!("\u{feff}{text}"),
            format!("# My maze, no. 2\n=====\n\n{text}"),
            format!("9 7\n{text}\n\n-----\n"),
            format!("9x7\n{text}_____________________\n"),
            format!("11\n{text}****\nSteps: 20\n"),
            format!("```text\n{text}```\n"),
        ] {
            assert_eq!(opened(&saved), expected, "{saved}");
        }
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(unit)
                .collect();
            assert_eq!(opened(bytes), expected);
        }
    }
}

#[test]
fn a_table_may_have_headings_labels_and_empty_cells_round_it() {
    let table = spelled("1", "0", ",");
    let numbered = each_line(&table, |y, line| format!("{y},{line}"));
    for saved in [
        format!("A,B,C,D,E,F,G,H,I\n{table}"),
        format!("V1,V2,V3,V4,V5,V6,V7,V8,V9\n{table}"),
        format!("0,1,2,3,4,5,6,7,8\n{table}"),
        format!(",0,1,2,3,4,5,6,7,8\n{numbered}"),
        format!("sep=,\nHomework,,,\n,,,\n{table},,,\n"),
        each_line(&table, |_, line| format!(",,{line},,")),
        table.replacen('\n', "\n,,,\n", 1),
        format!(
            "maze = [\n{}]\n",
            each_line(&table, |_, line| format!("  [{line}],"))
        ),
    ] {
        assert_eq!(opened(&saved), opened(MAZE), "{saved}");
    }
}

#[test]
fn two_matrices_in_one_file_are_not_read_as_one() {
    for (separator, gap) in [("", "\n"), (" ", "\n\n"), (",", ",,,\n")] {
        let matrix = spelled("1", "0", separator);
        let error = refusal(format!("{matrix}{gap}{matrix}"));
        assert!(error.contains("line 8, column 1: a blank line"), "{error}");
    }
    let double_spaced = spelled("1", "0", "").replace('\n', "\n\n");
    assert!(refusal(format!("{double_spaced}\n{double_spaced}")).contains("a blank line"));
}

#[test]
fn thin_walls_read_alike_whatever_the_width_of_a_cell() {
    for drawing in [
        "+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+",
        "+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+",
        "+-----+\n|S |E |\n+  +  +\n|     |\n+-----+",
        "Final\r\no---o---o\r\n| S | G |\r\no   o   o\r\n|       |\r\no---o---o\r\n",
    ] {
        let grid = opened(drawing).map.grid;
        assert_eq!(draw(&grid, &[]), "#####\n#<#>#\n#.#.#\n#...#\n#####\n");
    }
    let trimmed = opened("+  +--+\n|\n+--+--+").map;
    assert_eq!(ends(&trimmed), [Pos::new(1, 0), Pos::new(4, 1)]);
}

#[test]
fn moving_ai_letters_are_terrain() {
    let Opened { map, remark } = opened("type octile\nheight 2\nwidth 4\nmap\n.GST\n@OW.\n");
    assert_eq!(draw(&map.grid, &[]), "<..#\n###>\n");
    assert!(
        remark
            .unwrap()
            .to_string()
            .contains("first and last open tiles, 0,0 and 3,1")
    );
}

#[test]
fn options_come_before_markers_and_markers_before_gaps() {
    let marked = MAZE.replace("#.....#", "#S...E#");
    assert_eq!(ends(&opened(&marked).map), [Pos::new(1, 5), Pos::new(5, 5)]);
    let from = Some(Pos::new(8, 5));
    let options = OpenOptions {
        from,
        ..OpenOptions::default()
    };
    let map = open(marked.as_bytes(), &options).unwrap().map;
    assert!(draw(&map.grid, &[]).contains("#....>#.<"));
    assert_eq!(
        open(MAZE.as_bytes(), &options).unwrap().map.exit,
        Pos::new(0, 1)
    );
}

#[test]
fn the_goal_that_is_nearest_on_foot_is_the_exit() {
    let map = opened("G#S..G\n......").map;
    assert_eq!(draw(&map.grid, &[]), ".#<..>\n......\n");
}

#[test]
fn inverting_swaps_wall_and_floor_and_keeps_a_route_open() {
    let options = OpenOptions {
        invert: true,
        ..OpenOptions::default()
    };
    let inverted = spelled("0", "1", ",").replacen("1,1", "2,2", 1);
    assert_eq!(open(inverted.as_bytes(), &options), Ok(opened(MAZE)));
}

#[test]
fn what_is_broken_or_ambiguous_is_refused_with_its_place() {
    for (text, message) in [
        (" \n,,\n", "the map is empty"),
        ("Dear diary\n", "no line of the text"),
        ("111\n111", "the map has no open tile"),
        (
            "1,1,1\n0,0\n1,1,1",
            "line 2, column 3: this row has 2 tiles",
        ),
        ("111\n1001\n1111", "line 2, column 4: this row has 4 tiles"),
        ("1,1,1\n0,,0\n1,1,1", "line 2, column 2: expected a tile"),
        ("1,n/a,1\n0,0,0\n1,1,1", "line 1, column 2: 'n/a' is not"),
        (
            "NaN,1,1,1\n0,0,0,0\n1,1,1,1",
            "line 1, column 1: 'NaN' is not",
        ),
        (
            "1 1 1 1\n0 0 0 0\n1 #DIV/0! 1 1",
            "line 3, column 2: '#DIV/0!'",
        ),
        ("1,1,1\n0,0.5,0\n1,1,1", "line 2, column 2: '0.5' is not"),
        ("####\nS..\n####", "line 2, column 4: this row has 3 tiles"),
        ("#####\n#S.S#\n#####", "line 2, column 4: a second 'S'"),
        ("##\nSE\n\n##\n##", "line 3, column 1: a blank line"),
        ("### ### way in\n#S   E#\n#######", "line 1, column 9: 'w'"),
        (r#"{"from": [1, 2], "to": [3, 4]}"#, "no line of the text"),
        ("m = [[1,1,1],\n[0,0,0],\n[1,", "cut short"),
        (
            "[[1,1,1],[0,0,0]]\n[[1,1,1],[0,0,1]]",
            "line 2, column 1: a second maze",
        ),
        (
            "[[1,1, ..., 1,1],\n[1,0, ..., 0,1]]",
            "column 3: '...' is not",
        ),
        ("#######\n#<....#\n#.###.#\n#..", "cut short"),
        ("#######\n#S#...#\n#.#.#.#\n", "cut short"),
        (
            "######\n#S  E#\n# # #\n#    #\n######",
            "line 3, column 6: this row has 5",
        ),
        (
            "BD395553\nC3C6953A\n9695696A\nC3C396D2\nD456C556",
            "is not a wall, a floor",
        ),
        (
            "0 0 1 0 1 1\n0 1 1 0 0 1\n0 2 1 0 0 1\n1 0 1 1 1 0\n1 1 1 1 1 0\n1 2 1 1 1 0",
            "line 2, column 1: expected the same wall",
        ),
        (
            "+--+--+\n|   | |\n+--+--+",
            "line 2, column 5: expected whole",
        ),
        ("+--+\n|  |", "line 2, column 1: expected a line of posts"),
        (
            "type octile\nheight 2\nwidth 1\nmap\n.",
            "promises 2 rows but 1",
        ),
        (
            "type octile\nheight 1\nwidth 1\nmap\n.\n.",
            "promises 1 rows but 2",
        ),
    ] {
        let error = refusal(text);
        assert!(error.contains(message), "{text}: {error}");
    }
}
