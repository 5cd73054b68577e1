//! The game as a player meets it: a real window, real key presses, and what is on screen.

use std::process::Output;

use clew::formats::text;
use clew::map::{Map, Tile};
use clew::search::shortest_route;
use clew::session::storage::Work;
use image::{Rgb, RgbImage};

use crate::xvfb::Desktop;

fn generated(desktop: &Desktop, options: &str) -> (Map, Vec<&'static str>) {
    let output = desktop
        .clew(&format!("generate {options}"))
        .output()
        .unwrap();
    let map = text::read(std::str::from_utf8(&output.stdout).unwrap()).unwrap();
    let route = shortest_route(&map.grid, map.entrance, map.exit).unwrap();
    let key = |step| ["Up", "Right", "Down", "Left"][step as usize];
    (map, route.headings().map(key).collect())
}

/// How many pixels between the HUD's bars are the thread's gold.
fn gold(picture: &RgbImage) -> usize {
    let is_gold = |&Rgb([r, g, b]): &Rgb<u8>| r > 240 && (180..210).contains(&g) && b < 90;
    picture
        .enumerate_pixels()
        .filter(|&(_, y, pixel)| (40..670).contains(&y) && is_gold(pixel))
        .count()
}

/// On a first visit, a hint lies over part of the map.
fn of_a_returning_player() -> Desktop {
    let desktop = Desktop::start();
    let window = desktop.open("play --size 5x5 --seed 1");
    window.logged("level started");
    window.keys(["space"]);
    window.logged("level finished");
    desktop.until_file("replays.clew");
    drop(window);
    desktop
}

#[test]
fn real_keys_walk_a_maze_in_par() {
    let (desktop, options) = (of_a_returning_player(), "--size 21x13 --seed 7");
    let (map, keys) = generated(&desktop, options);
    let par = keys.len();
    let window = desktop.open(&format!("play {options}"));
    assert!(
        window
            .logged("level started")
            .starts_with(&format!("par={par} "))
    );

    // The maze is framed whole at 48 pixels a tile. Hedges are green, and paths are not.
    let picture = window.screenshot("maze");
    for pos in map
        .grid
        .size()
        .positions()
        .filter(|pos| pos.distance(map.entrance) > 3 && pos.distance(map.exit) > 3)
    {
        let (x, y) = (160 + 48 * pos.x as u32, 69 + 48 * pos.y as u32);
        let greens = (x - 12..x + 12)
            .filter(|&x| picture[(x, y - 3)][1] > picture[(x, y - 3)][0])
            .count();
        assert_eq!(
            greens > 12,
            map.grid.get(pos) == Tile::Wall,
            "the tile at {pos}"
        );
    }

    window.keys(keys);
    assert_eq!(
        window.logged("level finished"),
        format!("steps={par} par={par} assisted=false")
    );
}

#[test]
fn p_draws_the_thread_through_a_dungeon_and_space_walks_it() {
    let (desktop, options) = (of_a_returning_player(), "--algorithm dungeon --seed 7");
    let par = generated(&desktop, options).1.len();
    let window = desktop.open(&format!("play {options}"));
    window.logged("level started");
    assert!(gold(&window.screenshot("dungeon")) < 600);

    window.keys(["p"]);
    assert!(
        window
            .logged("route shown")
            .starts_with(&format!("steps={par} "))
    );
    window.until_picture("thread", |picture| gold(picture) > 2000);

    window.keys(["space"]);
    assert_eq!(
        window.logged("level finished"),
        format!("steps={par} par={par} assisted=true")
    );
}

#[test]
fn a_huge_maze_is_played_in_under_400_megabytes() {
    let desktop = Desktop::start();
    let window = desktop.open("play --size 2001x2001 --seed 7");
    window.logged("level started");
    window.keys(["p"]);
    window.until_picture("huge", |picture| gold(picture) > 8000);
    window.keys(["space"]);
    window.logged("level finished");
    assert!(
        window.peak_megabytes() < 400,
        "{} MB",
        window.peak_megabytes()
    );
}

#[test]
fn a_machine_that_cannot_show_the_game_is_told_why() {
    let desktop = Desktop::start();
    let last_line = |output: Output| {
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && !log.contains("panicked"),
            "{log}"
        );
        log.lines().last().unwrap().to_owned()
    };
    let no_display = desktop.clew("").env_remove("DISPLAY").output().unwrap();
    assert!(last_line(no_display).starts_with("clew: there is no display"));
    // DirectX is a backend that no Linux machine has an adapter for.
    let no_adapter = desktop
        .clew("")
        .env("WGPU_BACKEND", "dx12")
        .output()
        .unwrap();
    assert!(last_line(no_adapter).starts_with("clew: no graphics adapter"));
}

#[test]
fn real_keys_play_the_recorded_descent_to_the_same_state() {
    let (desktop, [seed, actions, checksum]) = (Desktop::start(), recorded_run());
    let window = desktop.open(&format!("play --mode descent --seed {seed} --rules 1"));
    window.logged("level started");
    let picture = window.screenshot("descent");
    assert_eq!(
        picture[(300, 300)],
        Rgb([0, 0, 0]),
        "unseen ground is black"
    );
    window.keys(actions.chars().map(|action| match action {
        'N' => "Up",
        'E' => "Right",
        'S' => "Down",
        'W' => "Left",
        '.' => "period",
        'q' => "h",
        'd' => "g",
        '1' => "1",
        '2' => "2",
        '3' => "3",
        other => panic!("no key for {other}"),
    }));
    assert_eq!(
        window.logged("floor reached depth=3"),
        format!("checksum={checksum}")
    );
}

fn recorded_run() -> [&'static str; 3] {
    let lines: Vec<_> = include_str!("../logic/descent_run.txt").lines().collect();
    lines.try_into().unwrap()
}

#[test]
fn a_killed_game_goes_on_from_the_same_tile() {
    let (desktop, options) = (Desktop::start(), "--size 31x21 --seed 7");
    let keys = generated(&desktop, options).1;
    let window = desktop.open(&format!("play {options}"));
    window.logged("level started");
    window.keys(keys[..11].iter().copied());
    desktop.until_saved(|save| matches!(&save.work, Work::Game(game) if game.outcome.steps == 11));
    drop(window);

    let window = desktop.open("");
    window.until_picture("title", |picture| picture[(640, 360)] != Rgb([0, 0, 0]));
    window.keys(["Return"]);
    assert!(window.logged("level stands").ends_with(" steps=11"));
    window.keys(keys[11..].iter().copied());
    let par = keys.len();
    assert_eq!(
        window.logged("level finished"),
        format!("steps={par} par={par} assisted=false")
    );
}

#[test]
fn the_first_window_leaves_room_round_it_on_a_small_screen() {
    let desktop = Desktop::with_screen("1366x768x24");
    let window = desktop.open("play --seed 7");
    window.logged("level started");
    let mut ask = desktop.command("xdotool");
    let geometry = ask
        .args(["getwindowfocus", "getwindowgeometry"])
        .output()
        .unwrap();
    let geometry = String::from_utf8(geometry.stdout).unwrap();
    assert!(geometry.contains("Geometry: 1160x652"), "{geometry}");
}

#[test]
fn a_worksheet_and_its_answer_get_two_names_and_the_answer_counts_as_help() {
    let desktop = Desktop::start();
    let window = desktop.open("play --size 11x9 --seed 7");
    window.logged("level started");
    // Export is fourth from the end of the pause menu, and Solution is its second row.
    window.keys([
        "Escape",
        "shift+Tab",
        "shift+Tab",
        "shift+Tab",
        "shift+Tab",
        "Return",
        "Return",
    ]);
    desktop.until_file("clew-backtracker-11x9-7.svg");
    window.keys(["Down", "Right", "Return"]);
    desktop.until_file("clew-solution-backtracker-11x9-7.svg");
    window.keys(["Escape", "Escape"]);
    window.keys(generated(&desktop, "--size 11x9 --seed 7").1);
    assert!(window.logged("level finished").ends_with("assisted=true"));
}

#[test]
fn a_maze_is_pasted_as_text_and_as_a_picture() {
    let (desktop, options) = (Desktop::start(), "--size 21x13 --seed 7");
    let par = generated(&desktop, options).1.len();
    let window = desktop.open("play");
    window.logged("level started");
    for (format, kind) in [("text", "UTF8_STRING"), ("png", "image/png")] {
        let file = desktop
            .clew(&format!("generate {options} --format {format}"))
            .output()
            .unwrap();
        let _clipboard = desktop.copy(&file.stdout, kind);
        window.keys(["ctrl+v"]);
        assert_eq!(window.logged("file read"), format!("size=21x13 par={par}"));
    }
}
