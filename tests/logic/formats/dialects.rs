//! What particular programs write, and where a legend is in doubt.

use clew::formats::{Ambiguity, OpenError};

use super::{spelling::*, *};

const MARKED: &str = "\
#########
#S..#...#
###.#.#.#
#...#.#.#
#.###.#.#
#.....#E#
#########
";

fn spelled(legend: [&str; 4]) -> Vec<Vec<String>> {
    let [wall, floor, start, goal] = legend;
    symbols(MARKED, [wall, floor, start, goal, "*"])
}

fn typed(legend: [&str; 4]) -> String {
    joined(&spelled(legend), ["", "", "\n"])
}

fn doubt(text: &str) -> Ambiguity {
    match open(text.as_bytes(), &OpenOptions::default()) {
        Err(OpenError::Ambiguous(doubt)) => doubt,
        other => panic!("{other:?}"),
    }
}

fn labels(text: &str) -> Vec<String> {
    doubt(text)
        .readings
        .into_iter()
        .map(|reading| reading.label.to_string())
        .collect()
}

#[test]
fn tiles_may_be_wider_than_a_character_and_emoji_wider_than_others() {
    for legend in [
        ["██", "  ", "S ", " E"],
        ["[]", "  ", "SS", "EE"],
        ["██", "  ", "🐭", "🧀"],
        ["🧱", "  ", "S ", "E "],
        ["■", "  ", "☆", "★"],
        ["⬛\u{fe0f}", "⬜", "🟩", "🟥"],
        ["墙", "\u{3000}", "起", "终"],
    ] {
        assert_eq!(opened(typed(legend)).map, opened(MARKED).map, "{legend:?}");
    }
}

#[test]
fn an_array_is_found_in_whatever_a_program_prints() {
    let digits = spelled(["1", "0", "2", "3"]);
    let lists = joined(&digits, ["[", ", ", "],"]);
    let lists = lists.trim_end_matches(',');
    let pairs = "[1, 1], ".repeat(40);
    for text in [
        format!("array([{lists}], dtype=int8)"),
        format!(
            r#"{{"start": [1, 1], "name": "a [b]", "maze": [{lists}], "path": [{pairs}[7, 5]]}}"#
        ),
        format!(
            "[{}]",
            joined(&digits, ["\n\t[\n\t\t", ",\n\t\t", "\n\t],"])
        ),
        format!(
            "int maze[7][9] = {{\n{}}};",
            joined(&digits, ["{", ",", "}, // it's a row\n"])
        ),
        format!(
            "[{}]",
            joined(&spelled(["1.", "0.", "2.", "3."]), [" [", " ", "]\n"])
        ),
        format!(
            "[{}]",
            joined(&spelled(["'#'", "' '", "'S'", "'E'"]), [" [", " ", "]\n"])
        ),
        format!(
            "[{}]",
            joined(
                &spelled(["true", "false", "\"start\"", "\"end\""]),
                ["[", ",", "],"]
            )
        ),
        format!(
            "[{}]",
            joined(&spelled(["\\u2588", " ", "S", "E"]), ["\"", "", "\","])
        ),
        joined(&spelled(["'#'", "' '", "'S'", "'E'"]), ["[", ", ", "]\n"]),
        joined(&spelled(["X", "", "S", "E"]), ["", ",", "\n"]),
    ] {
        assert_eq!(opened(&text).map, opened(MARKED).map, "{text}");
    }
}

#[test]
fn known_letters_tell_the_start_from_the_goal_and_reading_order_does_otherwise() {
    let [first, second] = ends(&opened(MARKED).map);
    for (markers, expected) in [
        (["α", "ω"], [first, second]),
        (["ω", "α"], [first, second]),
        (["B", "A"], [second, first]),
        (["?", "P"], [second, first]),
        ([".", "P"], [second, first]),
        (["E", "?"], [second, first]),
    ] {
        let map = opened(typed(["%", " ", markers[0], markers[1]])).map;
        assert_eq!(ends(&map), expected, "{markers:?}");
    }
}

#[test]
fn only_what_is_not_customary_is_remarked_on() {
    assert_eq!(opened(typed(["#", " ", "S", "E"])).remark, None);
    let remark = opened(typed(["*", "-", "S", "F"]))
        .remark
        .unwrap()
        .to_string();
    assert_eq!(
        remark,
        "assuming that '*' is wall, '-' is floor, 'F' is the goal"
    );
}

#[test]
fn a_doubt_offers_each_reading_and_keeps_its_flags_apart_from_its_cause() {
    let swapped = typed(["0", "1", "1", "1"]);
    assert_eq!(labels(&swapped), ["'0' is wall", "'1' is wall"]);
    let error = OpenError::Ambiguous(doubt(&swapped));
    assert_eq!(
        error.cause().to_string(),
        "either '0' or '1' could be the wall"
    );
    assert!(
        error
            .to_string()
            .ends_with("wall; choose with --wall '0' or --wall '1'")
    );

    let room = "#######\n#S.o..#\n#..o.E#\n#.....#\n#######";
    assert_eq!(labels(room), ["'o' is floor", "'o' is wall"]);
    assert_eq!(
        labels(&MARKED.replace("E", "?").replace("#.....", "#&....")),
        ["'&' is the goal", "'?' is the goal"]
    );
}

#[test]
fn chosen_ends_or_inverting_settle_which_digit_is_the_wall() {
    let swapped = typed(["0", "1", "1", "1"]);
    let map = opened(MARKED).map;
    let by_ends = OpenOptions {
        from: Some(map.entrance),
        to: Some(map.exit),
        ..OpenOptions::default()
    };
    let by_inverting = OpenOptions {
        invert: true,
        ..OpenOptions::default()
    };
    for options in [by_ends, by_inverting] {
        assert_eq!(open(swapped.as_bytes(), &options).unwrap().map, map);
    }
}

#[test]
fn an_open_edge_round_obstacles_or_round_a_maze_is_not_a_border() {
    let shelves = "0000000000000\n0111011101110\n".repeat(4) + "0000000000000";
    let padding = "00000000000\n";
    let in_margin = [
        padding,
        &joined(&spelled(["1", "0", "S", "E"]), ["0", "", "0\n"]),
        padding,
    ]
    .concat();
    for text in [&shelves, &in_margin, "-----\n-S#--\n--#E-\n-----"] {
        assert!(
            opened(text).map.grid.get(Pos::new(0, 0)).is_walkable(),
            "{text}"
        );
    }
}

#[test]
fn options_that_contradict_each_other_or_the_file_are_refused() {
    let error = |bytes: &[u8], wall: &str, floor: Option<&str>| {
        let options = OpenOptions {
            wall: Some(wall.into()),
            floor: floor.map(String::from),
            ..OpenOptions::default()
        };
        open(bytes, &options).unwrap_err()
    };
    assert_eq!(
        error(MARKED.as_bytes(), "#", Some(".#")),
        OpenError::TwoRoles("#".into())
    );
    assert_eq!(
        error(MARKED.as_bytes(), "X", None),
        OpenError::NoSuchSymbol("X".into())
    );
    let picture = exported(Format::Png, &opened(MARKED).map, None);
    assert_eq!(error(&picture, "#", None), OpenError::NoSymbols);
}

#[test]
fn a_micromouse_goes_from_the_bottom_left_to_the_centre() {
    let map = opened(micromouse(MARKED)).map;
    assert_eq!(ends(&map), [Pos::new(1, 5), Pos::new(3, 3)]);
}
