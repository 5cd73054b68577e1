//! Draws the thread, and an arrow where it leaves the screen.

use bevy::prelude::*;

use super::key_order::keys_along;
use super::thread::ThreadState;
use crate::game::base::{FrameSet, LevelScoped, Motion, Session};
use crate::game::player::hero::catch_up;
use crate::game::view::art::Art;
use crate::game::view::camera::view::View;
use crate::game::view::depth::{Depth, TILE, visible_if};
use crate::game::view::draw::ribbon::{Ribbon, Ribbons, Style};
use crate::game::view::layout::{Layout, MapArea};
use crate::game::view::point::point_of;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_line, (draw_line, point_arrow))
            .chain()
            .in_set(FrameSet::Draw),
    );
}

/// A thread that stays in view for this many steps needs no arrow, and is not searched further.
const ARROW_HORIZON: usize = 20_000;
const ARROW_RATE: f32 = 14.0;
/// A thread that fetches keys comes back along itself, so it keeps this many tiles to one side.
const LANE: f32 = 0.19;

/// The thread as drawn.
#[derive(Component)]
pub struct ThreadLine {
    /// Steps from the goal to the near end, which eases along just as the hero's sprite does.
    near_end: f64,
}

#[derive(Component)]
struct Arrow {
    /// In pixels, while it is showing.
    at: Option<Vec2>,
}

fn spawn_line(
    mut commands: Commands,
    mut ribbons: Ribbons,
    parts: Query<Entity, Or<(With<ThreadLine>, With<Arrow>)>>,
    state: Res<ThreadState>,
    session: Res<Session>,
    art: Res<Art>,
) {
    match state.thread() {
        Some(thread) if parts.is_empty() => {
            let near_end = thread.steps_left() as f64;
            let style = match session
                .level()
                .is_some_and(|level| keys_along(thread, level).next().is_some())
            {
                true => Style::ROUTE.in_lane(LANE),
                false => Style::THREAD,
            };
            commands.spawn((ThreadLine { near_end }, ribbons.create(style)));
            commands.spawn((
                LevelScoped,
                Arrow { at: None },
                Sprite::from_image(art.arrow.clone()),
            ));
        }
        Some(_) => {}
        None => parts
            .iter()
            .for_each(|part| commands.entity(part).despawn()),
    }
}

fn draw_line(
    line: Single<(&mut ThreadLine, &mut Ribbon)>,
    mut ribbons: Ribbons,
    state: Res<ThreadState>,
    time: Res<Time>,
) {
    let Some(thread) = state.thread() else { return };
    let (mut line, mut ribbon) = line.into_inner();
    let steps = thread.steps_left() as f64;
    let gap = steps - line.near_end;
    line.near_end += f64::from(catch_up(gap.abs() as f32, time.delta_secs())).copysign(gap);
    let shown = steps - state.steps_drawn()..=line.near_end;
    ribbons.draw(
        &mut ribbon,
        thread.tiles_from_goal(),
        state.revision(),
        shown,
    );
}

fn point_arrow(
    arrow: Single<(&mut Arrow, &mut Transform, &mut Visibility)>,
    state: Res<ThreadState>,
    view: Res<View>,
    layout: Res<Layout>,
    area: Res<MapArea>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let (mut arrow, mut transform, mut visibility) = arrow.into_inner();
    let area = area.0;
    let drawn = (state.steps_drawn() as usize + 1).min(ARROW_HORIZON);
    let ahead = state
        .thread()
        .into_iter()
        .flat_map(|thread| thread.ahead())
        .take(drawn);
    let leaving = ahead
        .map(|pos| view.pixel_of(point_of(pos)))
        .find(|&pixel| !area.contains(pixel))
        .filter(|_| !view.shows_whole_map);
    *visibility = visible_if(leaving.is_some());
    let Some(outside) = leaving else {
        return arrow.at = None;
    };

    let heading = (outside - outside.clamp(area.min, area.max)).normalize_or(Vec2::X);
    let inner = area.inflate(-TILE * layout.scale * 0.75);
    let target = outside.clamp(inner.min, inner.max);
    let at = arrow.at.get_or_insert(target);
    at.smooth_nudge(&target, ARROW_RATE, time.delta_secs());
    let bob = heading * 2.0 * layout.scale * (motion.secs * 6.0).sin();
    *transform = Depth::Pointer
        .at(view.point_at((*at + bob).round()))
        .with_rotation(Quat::from_rotation_z(-heading.to_angle()))
        .with_scale(Vec3::splat(TILE * layout.scale / view.tile_px));
}
