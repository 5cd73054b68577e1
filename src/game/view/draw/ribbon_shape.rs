//! Turns a list of tiles into a strip of triangles with rounded corners.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use crate::game::base::{Ground, Panes};
use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::point::{course, point_of, spot};
use crate::map::Pos;
use crate::shape::Maze;

/// In tiles.
const CORNER_RADIUS: f32 = 0.42;
/// How far before a corner among cells the line starts to turn.
const SWEEP: f32 = 0.75;
/// The most tiles, across and down together, between those of two cells that are joined.
const LONGEST_PASSAGE: u32 = 6;
/// Half the share of a passage that its bridge hides.
const UNDER_BRIDGE: f32 = 0.19;
const CORNER_SEGMENTS: u8 = 6;
/// Points closer together than this many pixels add nothing to the line.
const FINEST_PX: f32 = 3.0;
/// Below this many pixels a tile, a corner is too small to round.
const ROUNDED_FROM_PX: f32 = 6.0;

/// The part of the line through `tiles` that lies in the view's patch.
///
/// A vertex's `u` is its index in `tiles` less `base`, and its `v` is -1 or 1 across the line.
pub fn mesh(
    tiles: &[Pos],
    ground: Option<Ground>,
    view: &View,
    width_px: f32,
    lane: f32,
    base: usize,
) -> Mesh {
    let mut strip = Strip::new(width_px / view.tile_px / 2.0, lane);
    let shape = ground.and_then(|ground| Some((ground.shape?, ground.panes)));
    for run in visible_runs(
        tiles,
        view,
        if shape.is_some() { LONGEST_PASSAGE } else { 1 },
    ) {
        if let Some((maze, panes)) = shape {
            lines_through_cells(maze, panes, tiles, &run, base)
                .iter()
                .for_each(|line| strip.smooth(line));
            continue;
        }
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
                strip.turn_back(here, entering, along);
            } else {
                strip.add(here, entering + leaving, along);
            }
        }
        strip.is_joined = false;
    }
    strip.into_mesh()
}

/// The same for straight lines between `corners`, at any angle. A vertex's `u` is its distance less `base`.
pub fn mesh_through_corners(corners: &[Pos], view: &View, width_px: f32, base: usize) -> Mesh {
    let mut strip = Strip::new(width_px / view.tile_px / 2.0, 0.0);
    let bounds = view.patch.tiles().inflate(2).as_rect();
    let (mut line, mut along) = (Vec::<(Vec2, f32)>::new(), -(base as f64));
    for &[from, to] in corners.array_windows() {
        let (from, to) = (point_of(from), point_of(to));
        let start = (from, along as f32);
        along += f64::from(from.distance(to));
        if Rect::from_corners(from, to)
            .inflate(0.5)
            .intersect(bounds)
            .is_empty()
        {
            strip.smooth(&std::mem::take(&mut line));
            continue;
        }
        match line[..] {
            [] => line.push(start),
            // From afar, a corner that is too near the one before adds nothing.
            [.., before, last] if before.0.distance(last.0) * view.tile_px < FINEST_PX => {
                _ = line.pop()
            }
            _ => {}
        }
        line.push((to, along as f32));
    }
    strip.smooth(&line);
    strip.into_mesh()
}

/// The points along one `run`, each with its distance. The line breaks where it goes under a bridge.
fn lines_through_cells(
    maze: &Maze,
    panes: Panes,
    tiles: &[Pos],
    run: &[usize],
    base: usize,
) -> Vec<Vec<(Vec2, f32)>> {
    let (mut lines, mut line, layout) = (Vec::new(), Vec::<(Vec2, f32)>::new(), maze.layout());
    for (i, &index) in run.iter().enumerate() {
        let ((pane, to), along) = (
            panes.split(tiles[index]),
            (index as f64 - base as f64) as f32,
        );
        let corner = point_of(panes.place(pane, Pos::default()));
        let end = spot(Some(maze), to) + corner;
        let Some(&(start, _)) = line.last().filter(|_| run[i - 1] + 1 == index) else {
            line.push((end, along));
            continue;
        };
        let from = panes.split(tiles[index - 1]).1;
        let between = |share: f32| (start.lerp(end, share), along - 1.0 + share);
        if layout
            .cell_of(from)
            .zip(layout.cell_of(to))
            .is_some_and(|(from, to)| maze.bridge_over(from, to).is_some())
        {
            line.push(between(0.5 - UNDER_BRIDGE));
            lines.push(std::mem::replace(
                &mut line,
                vec![between(0.5 + UNDER_BRIDGE), between(1.0)],
            ));
            continue;
        }
        let points = course(Some(maze), from, to);
        line.extend(points.iter().zip(1..).map(|(&point, nth)| {
            (
                point + corner,
                along - 1.0 + nth as f32 / points.len() as f32,
            )
        }));
    }
    lines.push(line);
    lines
}

/// Indices into `tiles` for each stretch that crosses the patch, thinned to what the zoom shows.
///
/// A step moves at most `reach` tiles, so what is far away is many steps away. Skipping those
/// keeps a route of a million steps cheap.
fn visible_runs(tiles: &[Pos], view: &View, reach: u32) -> Vec<Vec<usize>> {
    let bounds = view.patch.tiles().inflate(1 + reach as i32);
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
        index += skip.div_ceil(reach) as usize;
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

    /// The line doubles back, and swings round into its other lane.
    fn turn_back(&mut self, at: Vec2, entering: Vec2, along: f32) {
        for segment in 0..=CORNER_SEGMENTS {
            let turned = -std::f32::consts::PI * f32::from(segment) / f32::from(CORNER_SEGMENTS);
            self.add(at, Vec2::from_angle(turned).rotate(entering), along);
        }
    }

    /// Adds a line of its own that may turn by any angle, with its corners rounded.
    fn smooth(&mut self, line: &[(Vec2, f32)]) {
        for (i, &(here, along)) in line.iter().enumerate() {
            let [before, after] =
                [i.saturating_sub(1), (i + 1).min(line.len() - 1)].map(|i| line[i]);
            let (entering, leaving) = (
                (here - before.0).normalize_or_zero(),
                (after.0 - here).normalize_or_zero(),
            );
            match entering.dot(leaving) {
                ..-0.95 => self.turn_back(here, entering, along),
                0.95.. => self.add(here, entering + leaving, along),
                _ if entering == Vec2::ZERO || leaving == Vec2::ZERO => {
                    self.add(here, entering + leaving, along)
                }
                _ => {
                    let cut = |(point, distance): (Vec2, f32)| {
                        here.extend(along).lerp(
                            point.extend(distance),
                            (SWEEP / here.distance(point)).min(0.5),
                        )
                    };
                    for share in (0..=CORNER_SEGMENTS)
                        .map(|segment| f32::from(segment) / f32::from(CORNER_SEGMENTS))
                    {
                        let (from, to) = (
                            cut(before).lerp(here.extend(along), share),
                            here.extend(along).lerp(cut(after), share),
                        );
                        let point = from.lerp(to, share);
                        self.add(point.truncate(), (to - from).truncate(), point.z);
                    }
                }
            }
        }
        self.is_joined = false;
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
