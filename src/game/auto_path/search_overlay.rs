//! Paints A*'s explored tiles. Their times go into a texture once, and a shader plays them.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::animation::SearchAnimation;
use super::thread::ThreadState;
use crate::game::base::{Cell, FrameSet, Session, Sheet, ShownMap};
use crate::game::view::camera::patch::Patch;
use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::Board;
use crate::game::view::draw::cells::props::{cells_in_view, is_close};
use crate::game::view::draw::overlay::{Effect, Overlay, Overlays};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (spawn_overlay, draw_overlay).chain().in_set(FrameSet::Draw),
            wash_cells.in_set(FrameSet::DescribeMode),
        ),
    );
}

/// Below this many pixels a tile, open and closed tiles are too small to differ in shape.
const SHAPES_FROM_PX: f32 = 8.0;

// As in `wash.wgsl`.
const FRESH: LinearRgba = LinearRgba::new(0.62, 1.0, 1.0, 0.9);
const SETTLED: LinearRgba = LinearRgba::new(0.01, 0.42, 0.62, 0.8);
const COOLING: f32 = 45.0;
const OPEN: Cell = Cell(Sheet::Marks, 8);
const CLOSED: Cell = Cell(Sheet::Marks, 9);

/// A*'s explored tiles over one patch of the map.
#[derive(Component)]
pub struct SearchOverlay {
    /// The patch, and the revision of the state whose search is shown.
    painted: Option<(Patch, u32)>,
}

fn spawn_overlay(
    mut commands: Commands,
    mut overlays: Overlays,
    search: Option<Single<Entity, With<SearchOverlay>>>,
    state: Res<ThreadState>,
) {
    match (search, state.show()) {
        (Some(search), None) => commands.entity(*search).despawn(),
        (None, Some(_)) => {
            _ = commands.spawn((
                SearchOverlay { painted: None },
                overlays.create(Effect::Search),
            ))
        }
        _ => {}
    }
}

fn draw_overlay(
    search: Single<(&mut SearchOverlay, &Overlay, &mut Transform)>,
    mut overlays: Overlays,
    session: Res<Session>,
    state: Res<ThreadState>,
    view: Res<View>,
) {
    let Some((show, level)) = state.show().zip(session.level()) else {
        return;
    };
    let ((mut search, overlay, mut transform), patch) = (search.into_inner(), view.patch);
    let wanted = Some((patch, state.revision()));
    if std::mem::replace(&mut search.painted, wanted) != wanted {
        let texel = |pos| {
            let opened = match patch.stride {
                1 if level.shape().is_none() => show.opened(level, pos),
                _ => SearchAnimation::NEVER,
            };
            [opened, show.closed(patch.probes(pos)), 0, 0]
        };
        let texels = patch.samples().map(texel).collect();
        overlays.paint(overlay, patch.image(texels, TextureFormat::Rgba8Unorm));
        *transform = patch.transform(Depth::Search);
    }
    let has_shapes = f32::from(view.tile_px >= SHAPES_FROM_PX);
    let is_needed = session.shape().is_none() || !is_close(&view);
    let clock = Vec4::new(
        show.now(),
        show.opacity() * f32::from(is_needed),
        has_shapes,
        0.0,
    );
    overlays.set(overlay, [clock, Vec4::ZERO]);
}

/// Cells do not lie where a texture's texels do, so from near by each has a sprite.
fn wash_cells(mut board: ResMut<Board>, map: ShownMap, state: Res<ThreadState>, view: Res<View>) {
    let Some(((show, ground), maze)) = state.show().zip(map.ground()).zip(map.shape()) else {
        return;
    };
    let (now, closed) = (show.now().min(254.5), |cell| {
        f32::from(show.closed([maze.layout().pos(cell)].into_iter()))
    });
    for (_, cell, at) in cells_in_view(ground, &view) {
        let (picture, colour) = match closed(cell) {
            then if then <= now => (
                CLOSED,
                SETTLED.mix(&FRESH, ((then - show.now()) / COOLING).exp()),
            ),
            _ if maze.ways(cell).any(|way| closed(way) <= now) => (OPEN, FRESH),
            _ => continue,
        };
        board.put(picture, at, Depth::Search).colour =
            colour.with_alpha(colour.alpha * show.opacity()).into();
    }
}
