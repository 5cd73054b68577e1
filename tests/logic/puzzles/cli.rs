//! Puzzles on the command line.

use clew::puzzle::Level;
use serde_json::Value;

use super::support::*;
use crate::cli::{assert_fails, clew};

#[test]
fn solve_reports_steps_and_moves() {
    let ran = clew("solve - --json", &PATIENCE.replace('\n', "\r\n"));
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let answer = moves(report["moves"].as_str().unwrap());
    assert_eq!((&report["steps"], answer.len()), (&51.into(), 51));
    assert_eq!(report["path"].as_array().unwrap().len(), 52);
    assert_wins(&PATIENCE.parse().unwrap(), &answer);

    let ran = clew("solve -", &text_of("<~~/##>"));
    let expected = (0, text_of("moves: ES/<~~/##>"), "2 steps\n".to_owned());
    assert_eq!((ran.code, ran.out, ran.err), expected);
}

#[test]
fn a_generated_puzzle_is_solved_at_its_grade() {
    let made = clew("generate --puzzle ice,minotaur --grade 6 --seed 7", "");
    assert_eq!((made.code, made.err.as_str()), (0, ""));
    let level: Level = made.out.parse().unwrap();
    assert_eq!(level.elements().to_string(), "ice,minotaur");
    let report: Value = serde_json::from_str(&clew("solve - --json", &made.out).out).unwrap();
    assert_eq!(report["grade"], 6);
}

#[test]
fn a_fresh_seed_makes_the_puzzle_again() {
    let command = "generate --puzzle minotaur --grade 2 --solution";
    let first = clew(command, "");
    let seed = first.err.lines().last().unwrap();
    assert_eq!(clew(&format!("{command} --{seed}"), "").out, first.out);
    assert!(first.out.contains("\nmoves: "));
}

#[test]
fn an_element_that_was_added_is_named() {
    let ran = clew("generate --puzzle cracks --grade 2 --seed 1", "");
    assert!(
        ran.code == 0 && ran.err.starts_with("keys were added"),
        "{ran:?}"
    );
}

#[test]
fn what_cannot_work_is_refused_with_its_reason() {
    assert_fails(&clew("solve -", &text_of("<w>")), 1, "no way out");
    assert_fails(&clew("play -", &text_of("<w>")), 1, "no way out");
    assert_fails(&clew("solve -", &text_of("<?>")), 2, "line 2, column 2");
    for (command, cause) in [
        ("solve - --from 1,1", "no reading options"),
        ("solve - --format png", "png cannot hold its rules"),
        ("convert -", "is a puzzle"),
        ("play - --level 3", "choose one"),
        ("play - --mode lab", "add the mode puzzle"),
        (
            "generate --puzzle lava",
            "lava is not valid: expected 'all', or some of ice",
        ),
        ("generate --puzzle ice --grade 11", "from 1 to 10"),
        (
            "generate --puzzle ice --size 9x9",
            "no map option but --seed",
        ),
        (
            "generate --puzzle ice --format tiled",
            "as text, svg or pdf",
        ),
        ("play --mode puzzle --grade 3", "needs --puzzle"),
    ] {
        assert_fails(&clew(command, PATIENCE), 2, cause);
    }
}
