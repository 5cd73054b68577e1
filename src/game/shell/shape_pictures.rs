//! Pictures of grids and outlines, to choose them by.

use bevy::prelude::*;

use crate::game::view::point::centre_of;
use crate::generate::{Ends, MapRequest, Seed, generate_shaped};
use crate::map::{Grid, Pos, Size, Tile};
use crate::session::thumbnail::Thumbnail;
use crate::shape::{GridKind, Mask, Maze, Outline};
use crate::text::Message;

const SWATCH: Size = Size::new(20, 20);
/// It is shown at two pixels to the unit.
const PREVIEW: Size = Size::new(260, 150);

/// A maze that stands for all that `request` could give.
pub fn sample(request: MapRequest, picture: Option<Mask>) -> Result<Maze, Message> {
    generate_shaped(
        &MapRequest {
            seed: Some(Seed::short(1)),
            ..request
        }
        .resolve_shaped(picture)?,
    )
}

/// `maze` as large as fits.
pub fn preview_of(maze: &Maze) -> Thumbnail {
    let (layout, bounds) = (maze.layout(), maze.layout().bounds());
    let [min, max] = [bounds.min, bounds.max].map(|point| Vec2::from(layout.in_tiles(point)));
    let scale = (UVec2::new(PREVIEW.width, PREVIEW.height).as_vec2() / (max - min)).min_element();
    Thumbnail::of_cells(maze, min.midpoint(max).into(), scale, PREVIEW)
}

/// A crossing if the grid has them, or else the sides of some cells.
pub fn grid_swatch(grid: GridKind) -> Option<Thumbnail> {
    let maze = sample(
        MapRequest {
            grid: Some(grid),
            size: Some(Size::new(21, 21)),
            ends: Some(Ends::Corners),
            ..default()
        },
        None,
    )
    .ok()?;
    let (layout, mut picture) = (maze.layout(), Grid::new(SWATCH));
    let point = |point| Vec2::from(layout.in_tiles(point));
    let middle = Vec2::splat(SWATCH.width as f32 / 2.0);
    if let Some(bridge) = layout
        .cells()
        .find(|&cell| maze.tunnel_under(cell).is_some())
    {
        const SCALE: f32 = 8.0;
        let stencil = maze.stencil(
            (centre_of(layout, bridge) - middle / SCALE).into(),
            SCALE,
            SWATCH,
        );
        SWATCH
            .positions()
            .filter(|&pos| stencil.get(pos) == Tile::Floor)
            .for_each(|pos| picture.set(pos, Tile::Entrance));
        return Some(Thumbnail::of_grid(picture));
    }
    // A few whole cells say more than a scrap of maze would.
    let (scale, reach) = match grid {
        GridKind::Round => (1.9, 4.5),
        GridKind::Triangle => (3.0, 2.1),
        _ => (2.9, 2.9),
    };
    let centre = centre_of(layout, layout.cell_at(layout.span().centre())?);
    let near = layout
        .cells()
        .filter(|&cell| centre_of(layout, cell).distance(centre) < reach);
    for (side, _) in near.flat_map(|cell| layout.outline(cell)) {
        for step in 0..16 {
            let IVec2 { x, y } =
                (middle + (point(side.at(f64::from(step) / 16.0)) - centre) * scale).as_ivec2();
            if SWATCH.contains(Pos::new(x, y)) {
                picture.set(Pos::new(x, y), Tile::Entrance);
            }
        }
    }
    Some(Thumbnail::of_grid(picture))
}

pub fn outline_swatch(outline: Outline) -> Thumbnail {
    let (mask, mut grid) = (outline.mask(), Grid::new(SWATCH));
    let (size, side) = (
        IVec2::new(mask.size().width as i32, mask.size().height as i32),
        SWATCH.width as i32,
    );
    let covers = |pos: Pos| {
        let IVec2 { x, y } =
            size / 2 + (2 * IVec2::new(pos.x, pos.y) + 1 - side) * size.max_element() / (2 * side);
        mask.covers(Pos::new(x, y))
    };
    SWATCH
        .positions()
        .filter(|&pos| covers(pos))
        .for_each(|pos| grid.set(pos, Tile::Entrance));
    Thumbnail::of_grid(grid)
}
