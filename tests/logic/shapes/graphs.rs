//! The `graph` format.

use clew::{
    formats::{AnyExport, AnyFormat, AnyMaze, Format, OpenOptions, Subject, open_any},
    generate::Algorithm,
    search::{shortest_route, solve},
    shape::{GridKind, Maze},
};
use serde_json::{Value, json};

use super::support::*;
use crate::support as tiles;

fn open(graph: &Value) -> Result<AnyMaze, String> {
    open_any(graph.to_string().as_bytes(), &OpenOptions::default()).map_err(|why| why.to_string())
}

fn cells(graph: &Value) -> Maze {
    match open(graph).unwrap() {
        AnyMaze::Cells(maze) => maze,
        AnyMaze::Tiles(_) => panic!("it was read as tiles"),
    }
}

fn graph_of(maze: &Maze) -> Value {
    serde_json::from_slice(&written(AnyFormat::Graph, maze, None)).unwrap()
}

#[test]
fn a_graph_reads_back_as_the_same_maze_with_the_same_picture() {
    for (name, maze) in samples().filter(|(_, maze)| maze.to_map().is_none()) {
        let read = cells(&graph_of(&maze));
        let sorted = |maze: &Maze| std::collections::BTreeSet::from_iter(maze.pairs());
        assert!(
            sorted(&read) == sorted(&maze) && read.tiles() == maze.tiles(),
            "{name}"
        );
        assert_eq!(
            solve(&read).unwrap().steps(),
            solve(&maze).unwrap().steps(),
            "{name}"
        );
        let picture = |maze| written(AnyFormat::Map(Format::Png), maze, None);
        assert!(picture(&read) == picture(&maze), "{name}");
    }
}

#[test]
fn a_map_of_tiles_has_a_cell_for_each_walkable_one_and_reads_back() {
    for algorithm in Algorithm::ALL {
        let (options, map) = tiles::make(tiles::keyed(
            tiles::looped(tiles::request(algorithm, 60, 31, 2), 30),
            2,
        ));
        let (route, mut bytes) = (
            shortest_route(&map.grid, map.entrance, map.exit).unwrap(),
            Vec::new(),
        );
        let subject = Subject::Tiles(&map, Some(&route));
        AnyExport {
            sheet: &Default::default(),
            format: AnyFormat::Graph,
            subject,
            seed: None,
            stem: "",
        }
        .write(&mut bytes)
        .unwrap();
        let graph: Value = serde_json::from_slice(&bytes).unwrap();
        assert_eq!(
            graph["cells"],
            Value::from_iter(tiles::walkable(&map.grid).map(|pos| json!([pos.x, pos.y])))
        );
        assert_eq!(
            graph["solution"].as_array().unwrap().len(),
            route.tiles().len()
        );
        let Ok(AnyMaze::Tiles(read)) = open(&graph) else {
            panic!("{options}")
        };
        assert_eq!(
            (read.map.grid.size(), read.map.entrance, read.map.exit),
            (options.size(), map.entrance, map.exit)
        );
        assert_eq!(
            shortest_route(&read.map.grid, map.entrance, map.exit),
            Some(route),
            "{options}"
        );
    }
}

#[test]
fn the_four_members_are_enough() {
    for (name, maze) in samples().step_by(2) {
        let mut graph = graph_of(&maze);
        graph
            .as_object_mut()
            .unwrap()
            .retain(|name, _| ["cells", "passages", "start", "goal"].contains(&&**name));
        match open(&graph).unwrap() {
            AnyMaze::Tiles(read) => assert_eq!(Some(read.map), maze.to_map(), "{name}"),
            AnyMaze::Cells(read) => assert_eq!(solve(&read), solve(&maze), "{name}"),
        }
    }
    // Tiles that touch with no passage, a passage given twice, and two cells in one place.
    let graph = json!({"cells": [[0, 0], [1, 0], [1, 1], [0, 1], [0, 1]], "passages": [[0, 1], [1, 0], [2, 1], [2, 3]], "start": 0, "goal": 3});
    assert_eq!(solve(&cells(&graph)).unwrap().steps(), 3);
}

#[test]
fn a_graph_of_any_proportions_can_be_drawn() {
    for far in [[0.0, 0.0], [0.001, 0.0], [100_000.0, 0.5]] {
        let graph = json!({"cells": [[-far[0], 0], far, [0.5, -0.5]], "passages": [[0, 1]], "start": 0, "goal": 1});
        let maze = cells(&graph);
        let picture = written(AnyFormat::Map(Format::Png), &maze, solve(&maze).as_ref());
        assert!(
            png::Decoder::new(std::io::Cursor::new(picture))
                .read_info()
                .is_ok()
        );
        assert!(written(AnyFormat::Map(Format::Svg), &maze, None).ends_with(b"</svg>\n"));
    }
}

#[test]
fn a_damaged_graph_is_refused_with_its_cause() {
    let sound = graph_of(&make(&request(GridKind::Weave, Algorithm::Prim, 11, 11, 1)));
    let hub = Value::from_iter((1..10).map(|cell| json!([0, cell])));
    for (member, value, cause) in [
        ("/start", json!(25), "cell 25, and has 25 cells"),
        ("/goal", json!(-1), "invalid value"),
        ("/cells", json!([]), "has 0 cells"),
        ("/cells/3", json!([1]), "invalid length"),
        ("/cells/3", json!([1e9, 0]), "cell 3 is over 100000"),
        ("/cells/3", json!([0.7, 0.5]), "cell 3 is not on a place"),
        ("/cells/3", json!([0.5, 0.5]), "cell 3 is not on a place"),
        ("/passages/0", json!([4, 4]), "to itself"),
        ("/passages/0", json!([0, 24]), "cells 0 and 24"),
        ("/passages/0", json!([0, 2]), "cells 0 and 2 "),
        ("/passages", hub, "over 8 passages"),
        ("/frame", json!([0, 5]), "frame"),
        ("/frame", json!([16_384, 16_384]), "frame"),
    ] {
        let mut graph = sound.clone();
        *graph.pointer_mut(member).unwrap() = value;
        let why = open(&graph).unwrap_err();
        assert!(why.contains(cause), "{member}: {why}");
    }
    let text = sound.to_string();
    let as_tiles = clew::formats::open(text.as_bytes(), &OpenOptions::default());
    assert!(as_tiles.unwrap_err().to_string().contains("a graph"));
    let cut = open_any(&text.as_bytes()[..text.len() - 20], &OpenOptions::default());
    assert!(cut.unwrap_err().to_string().contains("EOF"));
}
