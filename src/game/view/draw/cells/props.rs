//! What lies in the cells that are in view: stairs, locks, footprints and bridges.

use bevy::prelude::*;

use crate::game::base::{CameraPolicy, Cell, Ground, Sheet, ShownMap};
use crate::game::view::camera::view::View;
use crate::game::view::depth::{Depth, TILE};
use crate::game::view::draw::board::Board;
use crate::game::view::point::{centre_of, point_of, spot};
use crate::map::{Pos, Tile};
use crate::shape::{self, Rect};

const STAIRS: Cell = Cell(Sheet::Props, 4);
const FOOTPRINTS_EAST: Cell = Cell(Sheet::Props, 9);
const LOCKS: usize = 64;
const OPEN_LOCKS: usize = 67;

/// Whether the camera is near enough for a cell to have a picture of its own.
pub fn is_close(view: &View) -> bool {
    view.tile_px >= TILE * 0.7
}

/// Each cell that is near enough to see: the copy of the map that it is in, itself, and its point.
pub fn cells_in_view(ground: Ground<'_>, view: &View) -> Vec<(usize, shape::Cell, Vec2)> {
    let mut cells = Vec::new();
    let Some(layout) = ground
        .shape
        .filter(|_| is_close(view))
        .map(|maze| maze.layout())
    else {
        return cells;
    };
    for pane in 0..ground.copies() {
        let corner = point_of(ground.panes.place(pane, Pos::default()));
        let [min, max] = [Vec2::ZERO, view.window]
            .map(|pixel| layout.point_at((view.point_at(pixel) - corner).into()));
        cells.extend(
            layout
                .cells_in(Rect { min, max })
                .map(|cell| (pane, cell, centre_of(layout, cell) + corner)),
        );
    }
    cells
}

pub fn draw(mut board: ResMut<Board>, map: ShownMap, policy: Res<CameraPolicy>, view: Res<View>) {
    let Some((ground, maze)) = map.ground().zip(map.shape()) else {
        return;
    };
    let layout = maze.layout();
    for (_, cell, at) in cells_in_view(ground, &view) {
        let pos = layout.pos(cell);
        if let Some([end, _]) = maze.tunnel_under(cell) {
            let below = (centre_of(layout, end) - centre_of(layout, cell)).normalize_or_zero();
            // Only someone in the passage beneath is ever in line with it and off the middle of the deck.
            let is_under = |hero: Vec2| {
                (hero - at).perp_dot(below).abs() < 0.05
                    && (0.001..2.0).contains(&hero.distance(at))
            };
            let hides_hero = policy.hero.is_some_and(is_under)
                && map.fog().is_none_or(|sight| sight.is_seen(pos));
            board
                .put(
                    Cell(Sheet::Bridge, 0),
                    at,
                    if hides_hero {
                        Depth::Pointer
                    } else {
                        Depth::Props
                    },
                )
                .heading = below.perp().abs();
        }
        let is_open = ground.level.is_some_and(|level| !level.is_closed(pos));
        match maze.tile(cell) {
            tile if let Some(key) = tile.lock() => {
                _ = board.put(
                    Cell(
                        Sheet::Puzzle,
                        if is_open { OPEN_LOCKS } else { LOCKS } + key as usize,
                    ),
                    at,
                    Depth::Props,
                )
            }
            Tile::Entrance => _ = board.put(STAIRS, at, Depth::Props),
            _ if let Some(way) = ground
                .level
                .and_then(|level| level.trail().passage_taken(pos))
                && let Some(&to) = maze.ways_from(pos).get(way) =>
            {
                board.put(FOOTPRINTS_EAST, at, Depth::Props).heading = spot(Some(maze), to) - at;
            }
            _ => {}
        }
    }
}
