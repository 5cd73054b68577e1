//! Each generator beside the fastest crate found for its algorithm.
//!
//! Clew is timed to a finished tile map. A peer is timed only to its own form of maze, and gets a
//! fast source of random numbers where it takes one.

use std::ops::RangeInclusive;

use amaze::{
    generators::{Eller4, Kruskal4, MazeGenerator2D, Wilson4},
    preamble::PassabilityGrid,
};
use clew::{
    generate::{Algorithm, MapOptions, MapRequest, generate},
    map::{Pos, Size},
};
use grid_search_maze::{ICoord, MazeCell, MazeGenerator, UCoord};
use knossos::maze::{GameMap, OrthogonalMazeBuilder, RecursiveDivision};

use crate::{
    perfect::assert_perfect,
    timing::{Contender, print_header, print_row},
};

/// To amaze, seed 0 means any seed.
pub const SEEDS: RangeInclusive<u64> = 1..=5;

/// Makes the contender for a number of cells a side.
type Peer = fn(usize) -> Contender<'static>;

/// The algorithm, the cells a side, how many times faster Clew is to be, and the peer.
pub const MATCHES: [(Algorithm, usize, u32, Peer); 6] = [
    (Algorithm::Backtracker, 1000, 5, irrgarten),
    (Algorithm::Prim, 1000, 4, grid_search_maze),
    (Algorithm::Division, 1000, 2, knossos),
    (Algorithm::Kruskal, 1000, 5, amaze::<Kruskal4>),
    (Algorithm::Eller, 1000, 5, amaze::<Eller4>),
    (Algorithm::Wilson, 100, 20, amaze::<Wilson4>),
];

/// Prints a row for each algorithm that has a peer.
pub fn compare() {
    print_header();
    for (algorithm, cells, goal, peer) in MATCHES {
        let work = format!("`{algorithm}`, {cells}x{cells} cells");
        print_row(&work, goal, SEEDS, clew(algorithm, cells), [peer(cells)]);
    }
}

/// The options of a square map that is `side` tiles each way.
pub fn options(algorithm: Algorithm, side: u32, seed: u64) -> MapOptions {
    let request = MapRequest {
        algorithm: Some(algorithm),
        size: Some(Size::new(side, side)),
        seed: Some(seed.into()),
        ..MapRequest::default()
    };
    request.resolve().expect("the side is in range")
}

fn clew(algorithm: Algorithm, cells: usize) -> Contender<'static> {
    let side = 2 * cells as u32 + 1;
    Contender::new(
        "Clew",
        move |seed| generate(&options(algorithm, side, seed)).grid,
        move |_, grid| {
            assert_eq!(grid.size(), Size::new(side, side));
            assert_perfect(cells, |x, y| {
                grid.get(Pos::new(x as i32, y as i32)).is_walkable()
            });
        },
    )
}

fn irrgarten(cells: usize) -> Contender<'static> {
    use rand_08::{SeedableRng, rngs::SmallRng};
    let side = 2 * cells + 1;
    Contender::new(
        "irrgarten 0.1.1",
        move |seed| {
            let maze = irrgarten::Maze::new(side, side).expect("the side is odd");
            maze.generate(&mut SmallRng::seed_from_u64(seed))
        },
        move |_, maze| {
            assert_eq!((maze.width, maze.height), (side, side));
            assert_perfect(cells, |x, y| maze[x][y] == 0);
        },
    )
}

fn grid_search_maze(cells: usize) -> Contender<'static> {
    use rand_09::{SeedableRng, rngs::SmallRng};
    let side = cells as u32;
    Contender::new(
        "grid_search_maze 0.3.0",
        move |seed| {
            // A corner keeps the frontier shortest, which is quickest.
            MazeGenerator::new(UCoord::new(side, side))
                .generate(ICoord::new(0, 0), &mut SmallRng::seed_from_u64(seed))
        },
        move |_, maze| {
            // Its maze has no border.
            assert_eq!(maze.size(), UCoord::new(2 * side - 1, 2 * side - 1));
            assert_perfect(cells, |x, y| {
                let tile = maze.get(ICoord::new(x as i32 - 1, y as i32 - 1));
                matches!(tile, Some(MazeCell::Passage))
            });
        },
    )
}

fn knossos(cells: usize) -> Contender<'static> {
    Contender::new(
        "knossos 1.2.0",
        // It takes no seed.
        move |_| {
            OrthogonalMazeBuilder::new()
                .width(cells)
                .height(cells)
                .algorithm(Box::new(RecursiveDivision))
                .build()
        },
        move |_, maze| {
            let text = maze
                .format(GameMap::new().span(1).passage('.'))
                .into_inner();
            let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
            assert_eq!([rows.len(), rows[0].len()], [2 * cells + 1; 2]);
            assert_perfect(cells, |x, y| rows[y][x] == b'.');
        },
    )
}

fn amaze<Generator: MazeGenerator2D>(cells: usize) -> Contender<'static> {
    Contender::new(
        "amaze 0.4.1",
        move |seed| Generator::new_from_seed(seed).generate(cells, cells),
        move |_, maze| {
            assert_eq!((maze.width(), maze.height()), (cells, cells));
            let tiles = PassabilityGrid::from(&maze);
            assert_perfect(cells, |x, y| tiles.is_passable(x, y));
        },
    )
}
