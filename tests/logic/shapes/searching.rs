//! Searching a maze of cells.

use std::{collections::BTreeSet, task::Poll};

use clew::{
    generate::{Algorithm, MapRequest},
    map::Keys,
    search::{Answer, Observer, Outcome, Search, Strategy, find_in_maze, solve},
    shape::{Cell, GridKind},
};

use super::support::*;

#[test]
fn each_search_is_as_short_as_it_promises_between_any_cells() {
    for grid in GridKind::ALL {
        for seed in 0..12 {
            let request = MapRequest {
                loops: Some(if seed < 8 { 100 } else { 0 }),
                keys: Some(seed as u8 % 4),
                ..request(grid, Algorithm::Prim, 41, 35, seed)
            };
            let (maze, name) = (make(&request), request.to_options());
            let cell = |number: u64| Cell((number * 7919 % maze.layout().count() as u64) as u32);
            for (from, to) in (0..12).map(|pair| (cell(seed + pair), cell(seed * pair + 5))) {
                let fewest = fewest_steps(&maze, from, to, |_| true);
                let route = Search::between_cells(&maze, from, to, Keys::NONE).finish(&maze);
                assert_eq!(
                    route.map(|it| it.steps()),
                    fewest,
                    "{from:?} {to:?}: {name}"
                );
                let mut maze = maze.clone();
                (maze.start, maze.goal) = (from, to);
                for strategy in Strategy::ALL {
                    let answer = find_in_maze(&maze, strategy.into());
                    let is_for_tiles = matches!(strategy, Strategy::JumpPoint | Strategy::Theta);
                    assert_eq!(answer.is_err(), is_for_tiles);
                    let Ok(Answer { outcome, .. }) = answer else {
                        continue;
                    };
                    if outcome == Outcome::GoesRound {
                        let began_on_lock = maze.tile(from).lock().is_some();
                        let has_islands = strategy == Strategy::Wall && request.loops != Some(0);
                        assert!(began_on_lock || has_islands && fewest.is_some(), "{name}");
                        continue;
                    }
                    let route = outcome.into_solution().map(|found| found.route);
                    assert_eq!(route.is_some(), fewest.is_some(), "{strategy}: {name}");
                    let Some((route, fewest)) = route.zip(fewest) else {
                        continue;
                    };
                    let cells = route.cells();
                    assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
                    assert!(
                        cells.windows(2).all(|pair| maze.joins(pair[0], pair[1])),
                        "{name}"
                    );
                    let longest = match strategy {
                        Strategy::AStar
                        | Strategy::BreadthFirst
                        | Strategy::Dijkstra
                        | Strategy::Bidirectional => fewest,
                        Strategy::Weighted => 2 * fewest,
                        _ => u32::MAX,
                    };
                    assert!(
                        (fewest..=longest).contains(&route.steps()),
                        "{strategy}: {name}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_star_looks_at_fewer_cells_than_breadth_first() {
    for grid in GridKind::ALL {
        let mut maze = make(&MapRequest {
            loops: Some(100),
            ..request(grid, Algorithm::Prim, 81, 81, 1)
        });
        maze.goal = maze
            .layout()
            .cell_at(maze.layout().span().centre())
            .unwrap();
        let [a_star, breadth_first] = [Strategy::AStar, Strategy::BreadthFirst]
            .map(|strategy| find_in_maze(&maze, strategy.into()).unwrap());
        assert!(a_star.outcome.solution().is_some() && breadth_first.outcome.solution().is_some());
        assert!(a_star.expanded < breadth_first.expanded, "{grid}");
    }
}

#[derive(Default)]
struct Audit {
    keys: Keys,
    closed: BTreeSet<(Cell, Keys)>,
    steps: Vec<[Cell; 2]>,
}

impl Observer<Cell> for Audit {
    fn holding(&mut self, keys: Keys) {
        self.keys = keys;
    }

    fn opened(&mut self, cell: Cell, parent: Cell) {
        self.steps.push([parent, cell]);
    }

    fn closed(&mut self, cell: Cell) {
        assert!(self.closed.insert((cell, self.keys)));
    }
}

#[test]
fn any_slicing_gives_the_same_route_and_the_observer_sees_how() {
    for (name, maze) in samples() {
        let (mut search, mut audit) = (
            Search::between_cells(&maze, maze.start, maze.goal, Keys::NONE),
            Audit::default(),
        );
        let route = (0..).find_map(|slice| match search.advance(&maze, slice % 5, &mut audit) {
            Poll::Ready(route) => Some(route),
            Poll::Pending => None,
        });
        assert_eq!(route, Some(solve(&maze)), "{name}");
        assert_eq!(audit.closed.len(), search.expanded(), "{name}");
        assert!(
            audit.steps.iter().all(|&[from, to]| maze.joins(from, to)),
            "{name}"
        );
    }
}
