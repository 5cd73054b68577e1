//! Shapes on the command line.

use std::fs;

use serde_json::Value;

use crate::cli::{assert_fails, clew};

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn another_grid_prints_a_graph_that_solve_and_convert_read() {
    for grid in ["hex", "triangle", "round", "weave"] {
        let made = clew(
            &format!("generate --grid {grid} --seed 5 --keys 1 --rules 1"),
            "",
        );
        let solved = clew(
            &format!("generate --grid {grid} --seed 5 --keys 1 --solution"),
            "",
        );
        let (report, solution) = (
            json(&clew("solve - --json", &made.out).out),
            &json(&solved.out)["solution"],
        );
        assert_eq!(
            (&report["solution"], &report["loops"]),
            (solution, &0.into()),
            "{grid}"
        );
        assert_eq!(
            report["path"][0],
            json(&made.out)["cells"][solution[0].as_u64().unwrap() as usize]
        );
        let again = clew("solve -", &made.out);
        assert_eq!(
            (&json(&again.out)["solution"], again.err),
            (solution, format!("{} steps\n", report["steps"]))
        );
        assert!(!clew("convert -", &solved.out).out.contains("solution"));
        assert!(
            clew("convert - --format svg --solution", &made.out)
                .out
                .contains("id=\"solution\"")
        );
    }
}

#[test]
fn a_square_graph_is_its_map_and_the_defaults_change_no_seed() {
    let text = clew("generate --seed 7", "").out;
    assert_eq!(
        clew("generate --seed 7 --grid square --ends corners", "").out,
        text
    );
    let graph = clew("generate --seed 7 --format graph", "").out;
    assert_eq!(clew("convert -", &graph).out, text);
    assert_eq!(clew("solve - --from 1,1 --to 1,1", &graph).err, "0 steps\n");
    let masked = clew("generate --seed 7 --mask Heart --size 41x61", "").out;
    assert!(masked.lines().count() == 61 && masked.lines().all(|line| line.len() == 41));
    assert_eq!(clew("solve -", &masked).code, 0);
}

#[test]
fn files_are_written_in_the_format_that_suits_their_grid() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let read = |name: &str| fs::read_to_string(path(name)).unwrap();
    for (grid, member) in [("round", "passages"), ("hex", "hexsidelength")] {
        assert_eq!(
            clew(
                &format!(
                    "generate --grid {grid} -o {}",
                    path(&format!("{grid}.json"))
                ),
                ""
            )
            .code,
            0
        );
        assert!(read(&format!("{grid}.json")).contains(member));
    }
    let round = path("round.json");
    assert_fails(
        &clew(&format!("convert {round} --format svg -o {round}"), ""),
        2,
        "is the input",
    );
    assert_eq!(clew(&format!("solve {round} -o {round}"), "").code, 0);
    assert!(read("round.json").contains("solution"));
    let masked = clew(
        &format!("generate --mask {} --size 301x301", path("hex-tiles.png")),
        "",
    );
    assert_eq!(masked.code, 0, "{}", masked.err);
    assert_fails(
        &clew(&format!("generate --mask {round}"), ""),
        2,
        "round.json: a mask must be a PNG",
    );
}

#[test]
fn what_cannot_work_is_refused_with_its_reason() {
    let hex = clew("generate --grid hex --seed 1", "").out;
    for (args, cause) in [
        (
            "generate --grid hex --format text",
            "text cannot hold a hex grid",
        ),
        (
            "generate --grid round --format tiled",
            "one of png, svg, pdf, graph",
        ),
        (
            "generate --grid hex --algorithm eller",
            "eller makes only plain square mazes",
        ),
        ("generate --grid octagon", "octagon"),
        ("generate --grid hex --size 16384x16384", "too large"),
        (
            "generate --grid round --mask-text WWWWWWWWWWWWWWWWWWWW --size 9001x501",
            "too large",
        ),
        ("generate --grid hex --size 3x9", "out of range"),
        ("generate --grid hex --rules 99", "99"),
        (
            "generate --mask unicorn",
            "'unicorn' is neither a file nor one of heart",
        ),
        ("generate --mask heart --mask-text HI", "one mask"),
        (
            "generate --mask-text HELLO --size 21x13",
            "too fine for size 21x13",
        ),
        ("generate --puzzle ice --grid hex", "map"),
        ("generate --puzzle ice --format graph", "graph"),
        ("solve - --from 1,1", "no tiles"),
        ("solve - --invert", "no wall or floor"),
        ("convert - --format matrix", "matrix cannot hold a hex grid"),
        ("play --mode descent --grid hex", "only the seed"),
    ] {
        assert_fails(&clew(args, &hex), 2, cause);
    }
    let apart = r#"{"cells": [[0.5, 0], [2, 0]], "passages": [], "start": 0, "goal": 1}"#;
    assert_fails(
        &clew("solve -", apart),
        1,
        "no route exists from cell 0 to cell 1",
    );
    assert_eq!(clew("convert -", apart).code, 0);
}
