//! Turns a list of tiles into a strip of triangles with rounded corners.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::point::point_of;
use crate::map::Pos;

/// In tiles.
const CORNER_RADIUS: f32 = 0.42;
const CORNER_SEGMENTS: u8 = 6;
/// Points closer together than this many pixels add nothing to the line.
const FINEST_PX: f32 = 3.0;
/// Below this many pixels a tile, a corner is too small to round.
const ROUNDED_FROM_PX: f32 = 6.0;

/// The part of the line through `tiles` that lies in the view's patch.
///
/// A vertex's `u` is its index in `tiles` less `base`, and its `v` is -1 or 1 across the line.
pub fn mesh(tiles: &[Pos], view: &View, width_px: f32, lane: f32, base: usize) -> Mesh {
    let mut strip = Strip::new(width_px / view.tile_px / 2.0, lane);
    for run in visible_runs(tiles, view) {
        for (i, &index) in run.iter().enumerate() {
            let [before, here, after] = [i.saturating_sub(1), i, (i + 1).min(run.len() - 1)]
                .map(|i| point_of(tiles[run[i]]));
            let (entering, leaving) = (
                (here - before).normalize_or_zero(),
                (after - here).normalize_or_zero(),
            );
            let along = (index as f64 - base as f64) as f32;
            if view.tile_px >= ROUNDED_FROM_PX && entering.perp_dot(leaving) != 0.0 {
                strip.round_corner(here, entering, leaving, along);
            } else if entering.dot(leaving) < -0.5 {
                // The line doubles back, and swings round into its other lane.
                for segment in 0..=CORNER_SEGMENTS {
                    let turned =
                        -std::f32::consts::PI * f32::from(segment) / f32::from(CORNER_SEGMENTS);
                    strip.add(here, Vec2::from_angle(turned).rotate(entering), along);
                }
            } else {
                strip.add(here, entering + leaving, along);
            }
        }
        strip.is_joined = false;
    }
    strip.into_mesh()
}

/// Indices into `tiles` for each stretch that crosses the patch, thinned to what the zoom shows.
///
/// A step moves one tile, so whatever is `n` tiles away is at least `n` steps away. Skipping that
/// far keeps a route of a million steps cheap.
fn visible_runs(tiles: &[Pos], view: &View) -> Vec<Vec<usize>> {
    let bounds = view.patch.tiles().inflate(2);
    let finest = (FINEST_PX / view.tile_px).ceil() as u32;
    let (mut runs, mut run) = (Vec::new(), Vec::<usize>::new());
    let mut index = 0;
    while let Some(&pos) = tiles.get(index) {
        let tile = IVec2::new(pos.x, pos.y);
        let outside_by = tile.manhattan_distance(tile.clamp(bounds.min, bounds.max));
        let moved = run.last().map_or(finest, |&last| tiles[last].distance(pos));
        let skip = if outside_by > 0 {
            runs.push(std::mem::take(&mut run));
            outside_by
        } else if moved < finest {
            finest - moved
        } else {
            run.push(index);
            finest
        };
        index += skip as usize;
    }
    runs.push(run);
    runs
}

struct Strip {
    half_width: f32,
    lane: f32,
    positions: Vec<Vec3>,
    uvs: Vec<Vec2>,
    indices: Vec<u32>,
    is_joined: bool,
}

impl Strip {
    /// Starts with one triangle of no area, since the renderer refuses an empty mesh.
    fn new(half_width: f32, lane: f32) -> Self {
        let (positions, uvs) = (vec![Vec3::ZERO; 3], vec![Vec2::ZERO; 3]);
        Self {
            half_width,
            lane,
            positions,
            uvs,
            indices: vec![0, 1, 2],
            is_joined: false,
        }
    }

    fn add(&mut self, point: Vec2, heading: Vec2, along: f32) {
        let next = self.positions.len() as u32;
        for side in [-1.0, 1.0] {
            let edge =
                point + heading.normalize_or_zero().perp() * (self.half_width * side + self.lane);
            self.positions.push(Depth::Terrain.at(edge).translation);
            self.uvs.push(Vec2::new(along, side));
        }
        if std::mem::replace(&mut self.is_joined, true) {
            self.indices
                .extend([next - 2, next - 1, next, next, next - 1, next + 1]);
        }
    }

    fn round_corner(&mut self, corner: Vec2, entering: Vec2, leaving: Vec2, along: f32) {
        let pivot = corner + (leaving - entering) * CORNER_RADIUS;
        for segment in 0..=CORNER_SEGMENTS {
            let share = f32::from(segment) / f32::from(CORNER_SEGMENTS);
            let (sin, cos) = (share * std::f32::consts::FRAC_PI_2).sin_cos();
            let point = pivot + (entering * sin - leaving * cos) * CORNER_RADIUS;
            let along = along + (2.0 * share - 1.0) * CORNER_RADIUS;
            self.add(point, entering * cos + leaving * sin, along);
        }
    }

    fn into_mesh(self) -> Mesh {
        Mesh::new(
            PrimitiveTopology::TriangleList,
            RenderAssetUsages::default(),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs)
        .with_inserted_indices(Indices::U32(self.indices))
    }
}
