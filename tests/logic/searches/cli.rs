//! Choosing a search on the command line, and scenarios.

use serde_json::{Value, json};

use crate::cli::{Ran, assert_fails, clew};

const ROOM: &str = "#######\n#S....#\n#..#..#\n#....G#\n#######\n";

fn solve(flags: &str, map: &str) -> Value {
    let ran = clew(format!("solve - --json {flags}").trim_end(), map);
    assert_eq!(ran.code, 0, "{ran:?}");
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn json_has_the_cost_of_any_search_and_the_grade_of_the_map() {
    let usual = solve("", ROOM);
    for (flags, steps, cost, cheapest) in [
        ("", 6, json!(6), true),
        ("--search JPS", 6, json!(6), true),
        ("--search wall", 6, json!(6), false),
        ("--diagonal", 5, json!(5.41421356), true),
        ("--search jps --diagonal", 5, json!(5.41421356), true),
        (
            "--weight 1.5 --heuristic octile --ties oldest",
            6,
            json!(6),
            false,
        ),
    ] {
        let report = solve(flags, ROOM);
        let seen = ["steps", "cost", "cheapest", "grade"].map(|field| &report[field]);
        assert_eq!(
            json!(seen),
            json!([steps, cost, cheapest, usual["grade"]]),
            "{flags}"
        );
    }
    let maze = clew("generate --grid hex --seed 3 --format graph", "").out;
    let (usual, walked) = (solve("", &maze), solve("--search tremaux", &maze));
    assert_eq!(
        (&walked["cost"], &walked["solution"]),
        (&usual["steps"], &usual["solution"])
    );
    assert_fails(&clew("solve - --search jps", &maze), 2, "maze of cells");
}

#[test]
fn a_slanting_route_is_drawn_where_the_format_can_hold_it() {
    let open = "#######\n#S....#\n#.....#\n#....G#\n#######\n";
    assert_eq!(
        solve("--search theta", open)["path"],
        json!([[1, 1], [5, 3]])
    );
    let ran = clew("solve - --search theta", open);
    assert_eq!(ran.out, "#######\n#<*...#\n#.***.#\n#...*>#\n#######\n");
    assert_eq!(ran.err, "1 step, cost 4.47; there may be a cheaper route\n");

    let level = clew("solve - --search jps --diagonal --format tiled", open).out;
    let level: Value = serde_json::from_str(&level).unwrap();
    let objects = level["layers"].as_array().unwrap().iter();
    let line = objects.filter_map(|layer| layer["objects"][0]["polyline"].as_array());
    assert_eq!(Vec::from_iter(line.map(Vec::len)), [3]);
    assert_fails(
        &clew("solve - --diagonal --format graph", open),
        2,
        "no diagonal passages",
    );
}

#[test]
fn a_search_that_finds_nothing_says_why() {
    let shut = "#######\n#S..#G#\n#######\n";
    assert_fails(
        &clew("solve -", shut),
        1,
        "the nearest that can be reached is 3,1",
    );
    let island = "#####\n#S..#\n#.G.#\n#...#\n#####\n";
    assert_fails(
        &clew("solve - --search wall", island),
        1,
        "goes round for ever",
    );
}

#[test]
fn flags_that_cannot_work_are_refused() {
    for (flags, cause) in [
        (
            "--search bfs --heuristic octile",
            "bfs has no use for --heuristic",
        ),
        ("--search greedy --weight 2", "no use for --weight"),
        ("--weight -1", "from 0 to 100"),
        ("--search fill --diagonal", "cannot use diagonals"),
        ("--search best", "tremaux"),
        ("--scenario -", "both be on standard input"),
    ] {
        assert_fails(&clew(&format!("solve - {flags}"), ROOM), 2, cause);
    }
}

fn run_scenario(flags: &str, scenario: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("a.map");
    std::fs::write(
        &map,
        "type octile\nheight 3\nwidth 5\nmap\n...@.\n...@.\n...@.\n",
    )
    .unwrap();
    clew(
        format!("solve {} --scenario - {flags}", map.display()).trim_end(),
        scenario,
    )
}

fn costs(ran: &Ran) -> Value {
    let cost = |line| serde_json::from_str::<Value>(line).unwrap()["cost"].clone();
    ran.out.lines().map(cost).collect()
}

#[test]
fn a_scenario_is_answered_line_by_line_however_it_is_spaced() {
    let scenario = "\u{feff}version 1\r\n0\ta.map\t5\t3\t0\t0\t2\t1\t2.41421356\r\n\r\n1 my maps/a.map  5 3 4 2 4 0 2 \r\n";
    for flags in [
        "",
        "--search jps",
        "--search bidirectional --diagonal --json",
    ] {
        let ran = run_scenario(flags, scenario);
        assert_eq!(
            (ran.code, costs(&ran)),
            (0, json!([2.41421356, 2])),
            "{ran:?}"
        );
    }
    assert_eq!(
        costs(&run_scenario("--search theta", scenario))[0],
        2.23606798
    );

    let ran = run_scenario("", "0 a 5 3 0 0 4 0 0\n0 a 5 3 1 1 1 1 0");
    assert_eq!((ran.code, costs(&ran)), (1, json!([null, 0])));
    assert!(ran.err.contains("1 of the scenario's 2 lines"), "{ran:?}");
}

#[test]
fn a_faulty_scenario_is_refused_before_any_answer() {
    for (line, cause) in [
        ("0 a 5 3 0 0 1 1", "line 3: expected a bucket"),
        ("0 a 5 3 0 x 1 1 1", "line 3: expected a bucket"),
        ("0 a 3 5 0 0 1 1 1", "for a map of 3x5, and this one is 5x3"),
        ("0 a 5 3 0 0 3 1 1", "line 3: 3,1 is blocked"),
        ("0 a 5 3 -1 0 1 1 1", "-1,0 is outside the map"),
    ] {
        let scenario = format!("version 1\n0 a 5 3 0 0 1 0 1\n{line}\n");
        assert_fails(&run_scenario("", &scenario), 2, cause);
    }
    assert_fails(&run_scenario("", "\n"), 2, "empty");
}
