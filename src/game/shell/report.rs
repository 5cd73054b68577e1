//! The log lines that bug reports and end-to-end tests rely on.

use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache};
use bevy::render::{MainWorld, RenderApp};

use crate::game::base::{FrameSet, GameEvent, LevelScopeAppExt, MapShown, Session, ShownMap};
use crate::rules::{Event, Level, Outcome};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShadersPending>()
        .init_level_resource::<FramesDrawn>()
        .add_observer(log_start)
        .add_systems(
            Update,
            (watch_first_frames, log_events)
                .chain()
                .in_set(FrameSet::Draw),
        );
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, note_pending_shaders);
    }
}

/// Rendering runs a frame behind, and a sheet takes two more to become a texture array.
const FRAMES_TO_SCREEN: u8 = 4;

#[derive(Resource, Default)]
struct ShadersPending(bool);

#[derive(Resource, Default)]
pub struct FramesDrawn(u8);

impl FramesDrawn {
    pub fn has_shown_map(&self) -> bool {
        self.0 == FRAMES_TO_SCREEN
    }
}

/// Goes by progress rather than by what is queued: on WebGL2, Bevy queues one that never compiles.
fn note_pending_shaders(
    mut main_world: ResMut<MainWorld>,
    mut last_ready: Local<usize>,
    cache: Res<PipelineCache>,
) {
    let states = || cache.pipelines().map(|pipeline| &pipeline.state);
    let ready = states()
        .filter(|state| matches!(state, CachedPipelineState::Ok(_)))
        .count();
    let is_compiling = states().any(|state| matches!(state, CachedPipelineState::Creating(_)));
    let has_changed = std::mem::replace(&mut *last_ready, ready) != ready;
    main_world.resource_mut::<ShadersPending>().0 = ready == 0 || is_compiling || has_changed;
}

fn watch_first_frames(
    mut commands: Commands,
    mut frames: ResMut<FramesDrawn>,
    map: ShownMap,
    shaders: Res<ShadersPending>,
) {
    if frames.has_shown_map() || map.ground().is_none() {
        return;
    }
    frames.0 = if shaders.0 { 0 } else { frames.0 + 1 };
    if frames.has_shown_map() {
        commands.trigger(MapShown);
    }
}

fn log_start(_: On<MapShown>, session: Res<Session>) {
    log_level(&session);
    if let Some((_, game)) = session
        .replay()
        .zip(session.game())
        .filter(|(replay, _)| replay.action_count() > 0)
    {
        let Outcome {
            position: [x, y],
            steps,
            ..
        } = game.outcome();
        info!("level stands at={x},{y} steps={steps}");
    }
}

pub fn log_level(session: &Session) {
    if let Some((spec, level)) = session.spec().zip(session.level()) {
        info!("level started par={} {spec}", level.par());
    }
}

pub fn log_finish(steps: u32, par: u32, level: &Level) {
    info!(
        "level finished steps={steps} par={par} assisted={}",
        level.is_assisted()
    );
}

fn log_events(mut events: MessageReader<GameEvent>, session: Res<Session>) {
    for _ in events.read().filter(|event| event.0 == Event::Finished) {
        session
            .spec()
            .and(session.level())
            .inspect(|level| log_finish(level.trail().steps(), level.par(), level));
    }
}
