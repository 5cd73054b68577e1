//! Shorthand for making shaped mazes, and checks that share no code with what they check.

use std::collections::BTreeMap;

use clew::{
    formats::{AnyExport, AnyFormat, Subject},
    generate::{Algorithm, MapRequest, ShapedOptions, generate_shaped},
    map::{Keys, Size},
    search::Route,
    shape::{Cell, GridKind, Maze, Outline},
};
use pathfinding::prelude::{bfs, bfs_reach};

pub fn request(
    grid: GridKind,
    algorithm: Algorithm,
    width: u32,
    height: u32,
    seed: u64,
) -> MapRequest {
    MapRequest {
        grid: Some(grid),
        ..crate::support::request(algorithm, width, height, seed)
    }
}

/// A maze of the size that suits its mask.
pub fn outlined(grid: GridKind, name: &str) -> MapRequest {
    MapRequest {
        grid: Some(grid),
        mask: Some(name.into()),
        seed: Some(1.into()),
        ..MapRequest::default()
    }
}

pub fn lettered(grid: GridKind, text: &str) -> MapRequest {
    MapRequest {
        mask: None,
        mask_text: Some(text.into()),
        ..outlined(grid, "")
    }
}

pub fn make(request: &MapRequest) -> Maze {
    let made = request
        .resolve_shaped(None)
        .and_then(|options| generate_shaped(&options));
    made.unwrap_or_else(|why| panic!("{why}: {}", request.to_options()))
}

/// Every grid and generator, on tiny, thin and ordinary sizes, in every outline and in letters.
pub fn every_request() -> Vec<MapRequest> {
    let mut requests = Vec::new();
    for grid in GridKind::ALL {
        for algorithm in ShapedOptions::ALGORITHMS {
            let sizes = [(5, 5), (5, 61), (40, 6), (41, 29)];
            let plain = sizes.map(|(width, height)| request(grid, algorithm, width, height, 0));
            let masked = Outline::ALL.map(|outline| outlined(grid, outline.name()));
            for request in plain
                .into_iter()
                .chain(masked)
                .chain([lettered(grid, "Bö!")])
            {
                let seed = Some((requests.len() as u64).into());
                requests.push(MapRequest {
                    algorithm: Some(algorithm),
                    seed,
                    ..request
                });
            }
        }
    }
    requests
}

/// For each grid, a plain maze, and one with holes, loops and keys.
pub fn samples() -> impl Iterator<Item = (String, Maze)> {
    let requests = GridKind::ALL.into_iter().flat_map(|grid| {
        let full = MapRequest {
            loops: Some(30),
            keys: Some(2),
            size: Some(Size::new(45, 45)),
            ..outlined(grid, "house")
        };
        [request(grid, Algorithm::Kruskal, 25, 19, 3), full]
    });
    requests.map(|request| (request.to_options().to_string(), make(&request)))
}

pub fn reached(maze: &Maze) -> usize {
    bfs_reach(maze.start, |&cell| maze.ways(cell)).count()
}

/// The steps from `from` to each cell, with locks open.
pub fn distances(maze: &Maze, from: Cell) -> BTreeMap<Cell, u32> {
    let all = pathfinding::prelude::dijkstra_all(&from, |&cell| maze.ways(cell).map(|to| (to, 1)));
    all.into_iter()
        .map(|(cell, (_, steps))| (cell, steps))
        .chain([(from, 0)])
        .collect()
}

/// The fewest steps, by a breadth-first search over cells and keys. Keys that are not `allowed` are left lying.
pub fn fewest_steps(
    maze: &Maze,
    from: Cell,
    to: Cell,
    allowed: impl Fn(clew::map::Key) -> bool,
) -> Option<u32> {
    let arrive = |cell, keys: Keys| {
        (
            cell,
            maze.tile(cell)
                .key()
                .filter(|&key| allowed(key))
                .map_or(keys, |key| keys.with(key)),
        )
    };
    let onward = |&(cell, keys): &(Cell, Keys)| {
        let ways = maze.ways(cell).filter(|&next| maze.tile(next).admits(keys));
        ways.map(|next| arrive(next, keys)).collect::<Vec<_>>()
    };
    bfs(&arrive(from, Keys::NONE), onward, |&(cell, _)| cell == to)
        .map(|states| states.len() as u32 - 1)
}

pub fn written(format: AnyFormat, maze: &Maze, route: Option<&Route<Cell>>) -> Vec<u8> {
    let (export, mut bytes) = (
        AnyExport {
            sheet: &Default::default(),
            format,
            subject: Subject::Cells(maze, route),
            seed: None,
            stem: "maze",
        },
        Vec::new(),
    );
    export.write(&mut bytes).unwrap();
    bytes
}
