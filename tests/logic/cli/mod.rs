//! The command line, through the real binary.

use std::{
    fs,
    io::{Read, Write},
    process::{Command, Stdio},
};

use clew::generate::Algorithm;

use crate::support::*;

const CLEW: &str = env!("CARGO_BIN_EXE_clew");

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

fn run(command: &mut Command, input: &str) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that fails early closes its input unread.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn clew(args: &str, input: &str) -> Ran {
    // Whatever the machine's locale. A later `--language` overrides it.
    let args = ["--language", "en"].into_iter().chain(args.split(' '));
    run(Command::new(CLEW).args(args), input)
}

pub fn assert_fails(ran: &Ran, code: i32, cause: &str) {
    assert_eq!(
        (ran.code, ran.out.as_str(), ran.err.lines().count()),
        (code, "", 1),
        "{ran:?}"
    );
    assert!(ran.err.contains(cause), "{ran:?}");
}

#[test]
fn generate_prints_the_map_and_nothing_else() {
    let ran = clew(
        "generate --algorithm prim --size 41x29 --seed 7 --format text",
        "",
    );
    let (_, map) = make(request(Algorithm::Prim, 41, 29, 7));
    assert_eq!(
        (ran.code, ran.out, ran.err),
        (0, draw(&map.grid, &[]), String::new())
    );
}

#[test]
fn a_fresh_seed_is_shown_and_makes_the_map_again() {
    let first = clew("generate", "");
    assert_eq!(
        clew(&format!("generate --{}", first.err.trim()), "").out,
        first.out
    );
}

#[test]
fn generate_takes_a_shared_mazes_rules_unless_they_are_too_new() {
    let shared = clew("generate --seed 7 --rules 1", "");
    assert_eq!(
        (shared.code, shared.out),
        (0, clew("generate --seed 7", "").out)
    );
    assert_fails(&clew("generate --seed 7 --rules 99", ""), 2, "99");
}

#[test]
fn solve_draws_the_same_route_as_generate() {
    let solved = clew("solve -", &clew("generate --seed 3", "").out);
    assert_eq!(solved.out, clew("generate --seed 3 --solution", "").out);
    assert_eq!(
        solved.err,
        format!("{} steps\n", solved.out.matches('*').count() + 1)
    );
}

#[test]
fn solve_reports_json_between_chosen_tiles() {
    let ran = clew("solve - --json --from 0,0 --to 1,1", "..\n#.\n");
    let expected = r#"{"width":2,"height":2,"steps":2,"cost":2,"cheapest":true,"expanded":3,"grade":1,"dead_ends":2,"junctions":0,"loops":0,"path":[[0,0],[1,0],[1,1]]}"#;
    assert_eq!((ran.code, ran.out.trim_end()), (0, expected));
}

#[test]
fn no_route_is_status_1() {
    assert_fails(&clew("solve -", "<#>"), 1, "no route");
    assert_fails(&clew("play -", "S#E"), 1, "no route");
}

#[test]
fn bad_input_is_status_2_with_one_line_that_names_the_cause() {
    for (args, input, cause) in [
        ("generate --size 4x9", "", "5 to 16384"),
        ("generate --size 99999x99999", "", "5 to 16384"),
        ("generate --size big", "", "WxH"),
        ("generate --algorithm dungeon --size 14x40", "", "15 to"),
        ("generate --algorithm prym", "", "backtracker, prim"),
        (
            "generate --loops -1",
            "",
            "loops=-1 is not valid: expected a percentage from 0 to 100",
        ),
        ("generate --sede 1", "", "--seed"),
        ("generate -o maze.jpg", "", "picture"),
        (
            "generate -o no/such/folder.txt",
            "",
            "cannot write no/such/folder.txt",
        ),
        ("play --size 1x1", "", "out of range"),
        ("play - --seed 1", "<.>", "takes no map options"),
        (
            "play - --mode descent",
            "<.>",
            "no mode that makes its own maps",
        ),
        ("play --invert", "", "<FILE>"),
        ("solve -", "", "empty"),
        ("solve -", "\0\u{1}junk", "binary"),
        ("wander", "", "wander"),
        ("solve", "", "<FILE>"),
        ("solve no\nsuch.txt", "", "cannot read no such.txt"),
        ("solve -", "<?>", "line 1, column 2"),
        ("solve - --from -1,0", "<.>", "outside the 3x1 map"),
        (
            "solve -",
            "XoX\noXo\nXoX",
            "choose with --wall 'X' or --wall 'o'",
        ),
        ("solve - --wall %", "#S.E#", "no symbol '%'"),
        ("solve - --to 1,0", "<#>", "solid"),
    ] {
        assert_fails(&clew(args, input), 2, cause);
    }
}

#[test]
fn help_is_not_an_error() {
    let ran = clew("generate --help", "");
    assert!(
        ran.code == 0 && ran.out.contains("--max-features"),
        "{ran:?}"
    );
}

#[test]
#[cfg(not(feature = "gui"))]
fn a_build_without_a_window_says_so() {
    assert_fails(&clew("play --mode maze", ""), 2, "no window");
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let args = ["generate", "--size", "1001x1001", "--seed", "1"];
    let mut child = Command::new(CLEW)
        .args(args)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn a_file_can_be_solved_in_place() {
    let folder = tempfile::tempdir().unwrap();
    for args in [
        "generate --seed 1 -o maze.txt",
        "solve maze.txt -o maze.txt",
    ] {
        let ran = run(
            Command::new(CLEW)
                .args(args.split(' '))
                .current_dir(&folder),
            "",
        );
        assert_eq!((ran.code, ran.out.as_str()), (0, ""));
    }
    let written = fs::read_to_string(folder.path().join("maze.txt")).unwrap();
    assert_eq!(written, clew("generate --seed 1 --solution", "").out);
}

#[test]
fn solve_says_when_it_chooses_the_ends() {
    let ran = clew("solve - --invert", "111\n001\n111\n");
    assert_eq!(ran.out, "<**\n##*\n..>\n");
    assert!(ran.err.contains("first and last open tiles"), "{ran:?}");
}

#[test]
fn convert_draws_the_route_only_when_asked_and_says_what_it_assumed_or_left_out() {
    let maze = "XXXXX\nXA BX\nXXXXX\n";
    let ran = clew("convert -", maze);
    assert_eq!(ran.out, "#####\n#<.>#\n#####\n");
    assert!(ran.err.contains("'X' is wall, 'A' is the start"), "{ran:?}");
    assert!(clew("convert - --solution", maze).out.contains("<*>"));
    assert!(
        clew("convert - --start B --goal A", maze)
            .out
            .contains(">.<")
    );
    assert!(
        clew("convert - --format matrix", maze)
            .err
            .contains("walls only")
    );
    assert_eq!(clew("convert -", "<#>").out, "<#>\n");
    assert_fails(&clew("convert - --solution", "<#>"), 1, "no route");
}

#[cfg(unix)]
mod in_a_shell;

#[test]
fn generate_and_solve_agree_on_a_map_with_keys() {
    let options = "generate --seed 3 --keys 3 --loops 40";
    let solved = clew("solve -", &clew(options, "").out);
    assert_eq!(solved.out, clew(&format!("{options} --solution"), "").out);
    assert!("abcABC".chars().all(|letter| solved.out.contains(letter)));
    assert_fails(
        &clew("generate --size 7x7 --keys 2", ""),
        2,
        "too small for 2 keys",
    );
}

#[test]
fn solve_fetches_the_keys_of_a_hand_made_map() {
    assert_eq!(clew("solve -", "a..<.A.A>").err, "11 steps\n");
    assert_eq!(clew("solve -", "a..<aA>").err, "3 steps\n");
    for hopeless in ["<.A>", "<.Aa>", "a#<A>", "b<A>"] {
        assert_fails(&clew("solve -", hopeless), 1, "no route exists");
    }
}

#[test]
fn descent_takes_no_map_option_but_the_seed() {
    assert_fails(
        &clew("play --mode descent --seed 1 --keys 1", ""),
        2,
        "takes only the seed",
    );
}
