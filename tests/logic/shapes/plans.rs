//! What the game needs of a maze: a tile for each cell, a key for each way, and pixels of wall.

use std::collections::BTreeSet;

use clew::{
    map::{Pos, Size, Tile},
    shape::{GridKind, Maze, Point, UNIT, keys_for, nearest_way},
};

use super::support::*;

#[test]
fn each_cell_has_a_tile_of_its_own() {
    for request in every_request() {
        let (maze, name) = (make(&request), request.to_options());
        let (layout, plan) = (maze.layout(), maze.plan());
        for cell in layout.cells() {
            let pos = layout.pos(cell);
            assert_eq!(layout.cell_of(pos), Some(cell), "{name}");
            assert_eq!(plan.grid.get(pos), maze.tile(cell), "{pos:?}: {name}");
        }
    }
}

#[test]
fn every_way_has_a_key_that_points_along_it_and_a_tilt_of_the_stick() {
    for request in every_request().into_iter().step_by(3) {
        let (maze, name) = (make(&request), request.to_options());
        let layout = maze.layout();
        for cell in layout.cells() {
            let heading = |to| (layout.centre(to) - layout.centre(cell)).with_length(UNIT);
            let headings: Vec<_> = maze.ways(cell).map(heading).collect();
            let keys = keys_for(&headings);
            let distinct = BTreeSet::from_iter(keys.iter().map(|key| key.delta()));
            assert_eq!(distinct.len(), headings.len().min(4), "{cell:?}: {name}");
            for (index, (&heading, &key)) in headings.iter().zip(&keys).enumerate() {
                assert_eq!(nearest_way(&headings, heading), Some(index), "{name}");
                // Four ways that crowd to one side leave a key that points a little away.
                let least = if headings.len() < 4 {
                    -1
                } else {
                    -i64::from(UNIT).pow(2) * 3 / 4
                };
                assert!(heading.dot(Point::from(key)) > least, "{cell:?}: {name}");
            }
        }
    }
}

/// Whether the stencil has a wall anywhere on the straight line between two points.
fn blocker(maze: &Maze) -> impl Fn(Point, Point) -> bool {
    const SCALE: u32 = 16;
    let plan = maze.layout().plan_size();
    let stencil = maze.stencil(
        [-0.5; 2],
        SCALE as f32,
        Size::new(plan.width * SCALE, plan.height * SCALE),
    );
    move |from, to| {
        let [from, to] = [from, to].map(|point| maze.layout().in_tiles(point));
        (0..=64).any(|step| {
            let along = |axis: usize| from[axis] + (to[axis] - from[axis]) * step as f32 / 64.0;
            let [x, y] = [0, 1].map(|axis| ((along(axis) + 0.5) * SCALE as f32) as i32);
            stencil.get(Pos::new(x, y)) != Tile::Floor
        })
    }
}

#[test]
fn the_games_walls_stand_just_where_there_is_no_passage() {
    for (name, maze) in samples() {
        let (layout, is_blocked) = (maze.layout(), blocker(&maze));
        for cell in layout.cells() {
            for (side, beyond) in layout.outline(cell) {
                let is_open = beyond.is_some_and(|beyond| maze.ways(cell).any(|way| way == beyond));
                let end = beyond.map_or(side.at(0.5), |beyond| layout.centre(beyond));
                // A short side that two wall ends close in on is passed at its middle.
                let meets_wall =
                    is_blocked(layout.centre(cell), side.at(0.5)) || is_blocked(side.at(0.5), end);
                assert_eq!(meets_wall, !is_open, "{cell:?} to {beyond:?}: {name}");
            }
        }
        assert!(
            layout.kind() != Some(GridKind::Weave)
                || layout.cells().any(|cell| maze.tunnel_under(cell).is_some())
        );
    }
}
