//! What every shaped maze promises.

use std::collections::{BTreeMap, BTreeSet};

use clew::{
    generate::{
        Algorithm, Ends, MapRequest, Observer, ShapedGeneration, ShapedOptions, Working,
        generate_shaped,
    },
    map::{Key, Tile},
    search::{Figures, shortest_route, solve},
    shape::{Cell, GridKind, Maze, Point, UNIT},
};

use super::support::*;

fn is_on_the_rim(maze: &Maze, cell: Cell) -> bool {
    maze.layout()
        .outline(cell)
        .any(|(_, beyond)| beyond.is_none())
}

fn are_neighbours(maze: &Maze, from: Cell, to: Cell) -> bool {
    maze.layout()
        .outline(from)
        .any(|(_, beyond)| beyond == Some(to))
}

#[test]
fn every_grid_generator_and_mask_gives_a_tree_of_passages_between_neighbours() {
    for request in every_request() {
        let (maze, name) = (make(&request), request.to_options());
        let layout = maze.layout();
        assert_eq!(
            (reached(&maze), maze.pairs().count() + 1),
            (layout.count(), layout.count()),
            "{name}"
        );
        for [from, to] in maze.pairs() {
            assert!(maze.joins(to, from), "{name}");
            let Some(bridge) = maze.bridge_over(from, to) else {
                assert!(are_neighbours(&maze, from, to), "{name}");
                continue;
            };
            assert!(
                are_neighbours(&maze, from, bridge) && are_neighbours(&maze, bridge, to),
                "{name}"
            );
            let along = layout.centre(to) - layout.centre(from);
            let over: Vec<i64> = maze
                .passages(bridge)
                .map(|it| it.heading.dot(along))
                .collect();
            assert_eq!(over, [0, 0], "a bridge goes straight across: {name}");
        }
        assert_eq!(
            (maze.tile(maze.start), maze.tile(maze.goal)),
            (Tile::Entrance, Tile::Exit),
            "{name}"
        );
        assert!(is_on_the_rim(&maze, maze.start), "{name}");
        assert!(
            is_on_the_rim(&maze, maze.goal) || request.grid == Some(GridKind::Round),
            "{name}"
        );
        let steps = solve(&maze).map(|route| route.steps());
        assert_eq!(
            steps,
            fewest_steps(&maze, maze.start, maze.goal, |_| true),
            "{name}"
        );
    }
}

#[test]
fn a_size_gives_about_as_many_cells_on_every_grid() {
    for (width, height) in [(21, 13), (41, 29), (11, 201), (301, 300)] {
        let squares = ((width - 1) / 2 * ((height - 1) / 2)) as usize;
        for grid in GridKind::ALL {
            let cells = make(&request(grid, Algorithm::Prim, width, height, 1))
                .layout()
                .count();
            assert!(
                8 * cells.abs_diff(squares) <= squares,
                "{grid} {width}x{height}: {cells}"
            );
        }
    }
}

#[test]
fn every_generator_weaves() {
    for algorithm in ShapedOptions::ALGORITHMS {
        let maze = make(&request(GridKind::Weave, algorithm, 41, 41, 1));
        let bridges = maze
            .layout()
            .cells()
            .filter_map(|cell| maze.tunnel_under(cell))
            .count();
        let tunnels = maze
            .layout()
            .cells()
            .flat_map(|cell| maze.passages(cell))
            .filter(|it| it.under.is_some());
        assert!(
            bridges >= 30 && tunnels.count() == 2 * bridges,
            "{algorithm}: {bridges}"
        );
    }
}

#[test]
fn wilson_makes_each_maze_of_a_small_grid_about_as_often() {
    // A centre and a ring of six have 320 spanning trees.
    let mut counts = BTreeMap::<Vec<_>, u32>::new();
    for seed in 0..16_000 {
        let maze = make(&request(GridKind::Round, Algorithm::Wilson, 5, 5, seed));
        *counts.entry(maze.pairs().collect()).or_default() += 1;
    }
    let deviation: u32 = counts.values().map(|count| count.abs_diff(50).pow(2)).sum();
    assert_eq!(counts.len(), 320);
    assert!(deviation / 50 < 400, "chi-squared is {}", deviation / 50);
}

#[test]
fn loops_open_their_share_of_the_dead_ends() {
    for grid in GridKind::ALL {
        let figures = |loops| {
            Figures::of_cells(&make(&MapRequest {
                loops: Some(loops),
                ..request(grid, Algorithm::Kruskal, 81, 61, 2)
            }))
        };
        let [none, half, all] = [0, 50, 100].map(figures);
        assert!(
            none.loops == 0 && half.loops > 0 && all.loops > half.loops,
            "{grid}"
        );
        assert!(
            (2 * half.dead_ends).abs_diff(none.dead_ends) <= 6,
            "{grid}: {none:?} {half:?}"
        );
        // A triangle in a corner has only one neighbour.
        assert!(
            all.dead_ends <= if grid == GridKind::Triangle { 4 } else { 0 },
            "{grid}: {all:?}"
        );
    }
}

#[test]
fn every_key_is_needed_and_can_be_fetched() {
    for (index, request) in every_request()
        .into_iter()
        .enumerate()
        .filter(|(_, it)| it.size.is_none())
        .step_by(3)
    {
        let (keys, ends) = (1 + index % 3, Ends::ALL[index / 3 % 4]);
        let request = MapRequest {
            keys: Some(keys as u8),
            loops: Some([0, 100][index % 2]),
            ends: Some(ends),
            ..request
        };
        let (maze, name) = (make(&request), request.to_options());
        let steps = fewest_steps(&maze, maze.start, maze.goal, |_| true);
        assert!(
            steps.is_some() && steps == solve(&maze).map(|route| route.steps()),
            "{name}"
        );
        for &key in &Key::ALL[..keys] {
            let count = |tile| maze.tiles().iter().filter(|&&it| it == tile).count();
            assert_eq!((count(key.tile()), count(key.lock())), (1, 1), "{name}");
            assert_eq!(
                fewest_steps(&maze, maze.start, maze.goal, |other| other != key),
                None,
                "{name}"
            );
        }
    }
}

#[test]
fn a_maze_with_no_place_for_its_keys_is_refused() {
    let request = MapRequest {
        keys: Some(3),
        size: "11x21".parse().ok(),
        ..lettered(GridKind::Square, "-")
    };
    let why = generate_shaped(&request.resolve_shaped(None).unwrap());
    assert!(why.unwrap_err().to_string().contains("no place for 3 keys"));
}

#[test]
fn the_ends_go_where_they_are_asked_to() {
    for grid in GridKind::ALL {
        let with = |ends, width, height| {
            make(&MapRequest {
                ends: Some(ends),
                ..request(grid, Algorithm::Wilson, width, height, 4)
            })
        };
        let offset = |maze: &Maze, cell| maze.layout().centre(cell) - maze.layout().span().centre();
        let offsets = |maze: Maze| [maze.start, maze.goal].map(|end| offset(&maze, end));
        let (far, near) = (5 * UNIT, 3 * UNIT / 2);

        let [start, goal] = offsets(with(Ends::Corners, 41, 31));
        assert!(
            start.x.max(start.y) < -far && goal.x.min(goal.y) > far,
            "{grid}"
        );
        let [start, goal] = offsets(with(Ends::Sides, 41, 31));
        assert!(
            start.x < -far && goal.x > far && start.y.abs().max(goal.y.abs()) < near,
            "{grid}"
        );
        let [start, goal] = offsets(with(Ends::Sides, 31, 41));
        assert!(
            grid == GridKind::Round || start.y < -far && goal.y > far,
            "{grid}"
        );

        let furthest_on_the_rim = |maze: &Maze, from| {
            let rim = distances(maze, from)
                .into_iter()
                .filter(|&(cell, _)| is_on_the_rim(maze, cell));
            rim.map(|(_, steps)| steps).max()
        };
        let maze = with(Ends::Centre, 41, 31);
        assert!(
            offset(&maze, maze.goal).distance_squared(Point::default()) < (near as u64).pow(2),
            "{grid}"
        );
        assert_eq!(
            solve(&maze).map(|it| it.steps()),
            furthest_on_the_rim(&maze, maze.goal),
            "{grid}"
        );
        let maze = with(Ends::Longest, 21, 17);
        let rim = maze
            .layout()
            .cells()
            .filter(|&cell| is_on_the_rim(&maze, cell));
        let longest = rim
            .filter_map(|cell| furthest_on_the_rim(&maze, cell))
            .max();
        assert_eq!(solve(&maze).map(|it| it.steps()), longest, "{grid}");
    }
    assert_eq!(
        make(&request(GridKind::Round, Algorithm::Prim, 21, 21, 1)).goal,
        Cell(0)
    );
}

#[test]
fn the_ends_differ_in_the_smallest_mazes() {
    for (grid, ends) in GridKind::ALL
        .into_iter()
        .flat_map(|grid| Ends::ALL.map(|ends| (grid, ends)))
    {
        for (width, height) in [(5, 5), (5, 7), (7, 5), (7, 7)] {
            let maze = make(&MapRequest {
                ends: Some(ends),
                ..request(grid, Algorithm::Prim, width, height, 1)
            });
            assert_ne!(maze.start, maze.goal, "{grid} {ends} {width}x{height}");
        }
    }
}

#[test]
fn a_square_maze_is_the_same_as_tiles() {
    for (name, maze) in samples().filter(|(_, maze)| maze.layout().kind() == Some(GridKind::Square))
    {
        let (map, route) = (
            maze.to_map().unwrap(),
            solve(&maze).unwrap().on_tiles(&maze),
        );
        let walkable = crate::support::walkable(&map.grid).count();
        assert_eq!(
            walkable,
            maze.layout().count() + maze.pairs().count(),
            "{name}"
        );
        assert_eq!(
            shortest_route(&map.grid, map.entrance, map.exit)
                .unwrap()
                .steps(),
            route.steps(),
            "{name}"
        );
        assert_eq!(route.headings().count() as u32, route.steps(), "{name}");
    }
}

#[derive(Default)]
struct Mirror {
    tiles: BTreeMap<Cell, Tile>,
    pairs: BTreeSet<[Cell; 2]>,
}

impl Observer<Cell> for Mirror {
    fn tile_changed(&mut self, cell: Cell, tile: Tile) {
        self.tiles.insert(cell, tile);
        if tile == Tile::Wall {
            self.pairs.retain(|pair| !pair.contains(&cell));
        }
    }

    fn joined(&mut self, from: Cell, to: Cell) {
        assert!(self.pairs.insert([from.min(to), from.max(to)]));
    }
}

#[test]
fn any_slicing_gives_the_same_maze_and_the_observer_sees_all_of_it() {
    for (index, request) in every_request()
        .into_iter()
        .enumerate()
        .filter(|(_, it)| it.mask_text.is_some())
    {
        let request = MapRequest {
            keys: Some(3),
            loops: Some(40),
            ends: Some(Ends::ALL[index / 5 % 4]),
            ..request
        };
        let (whole, name) = (make(&request), request.to_options());
        let mut generation = ShapedGeneration::new(&request.resolve_shaped(None).unwrap());
        let (mut mirror, mut percent, mut slices, mut was_working) =
            (Mirror::default(), 0, 0, false);
        while generation.advance(slices % 7, &mut mirror).is_pending() {
            assert!(
                (percent..100).contains(&generation.percent_done()),
                "{name}"
            );
            (percent, slices) = (generation.percent_done(), slices + 1);
            let cells = generation
                .maze()
                .filter(|_| !was_working)
                .map(|maze| maze.layout().cells());
            was_working |= cells
                .into_iter()
                .flatten()
                .any(|cell| match generation.working(cell) {
                    Some(Working::Set(_)) => request.algorithm == Some(Algorithm::Kruskal),
                    Some(Working::Walk(next)) => next != cell,
                    None => false,
                });
        }
        assert!(slices > 100 && generation.percent_done() == 100, "{name}");
        assert_eq!(
            was_working,
            matches!(
                request.algorithm,
                Some(Algorithm::Kruskal | Algorithm::Wilson)
            )
        );
        assert!(
            mirror.tiles.values().eq(whole.tiles()) && mirror.pairs == whole.pairs().collect(),
            "{name}"
        );
        assert!(generation.into_maze().unwrap() == whole, "{name}");
    }
}
