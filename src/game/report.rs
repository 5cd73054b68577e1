//! The log lines that bug reports and end-to-end tests rely on.

use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache};
use bevy::render::{MainWorld, RenderApp};

use super::FrameSet;
use super::auto_path::RouteFound;
use super::generation::CurrentMap;
use super::level_scope::LevelScopeAppExt;
use super::modes::Screen;
use super::player::Happened;
use crate::rules::{Event, Level};
use crate::session::replay::Outcome;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShadersPending>()
        .init_level_resource::<FramesDrawn>()
        .add_observer(log_route)
        .add_observer(log_start)
        .add_systems(
            Update,
            (watch_first_frames, log_events, log_lab)
                .chain()
                .in_set(FrameSet::Draw),
        );
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, note_pending_shaders);
    }
}

/// The map has reached the screen.
#[derive(Event)]
pub struct MapShown;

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
    map: Res<CurrentMap>,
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

fn log_start(_: On<MapShown>, map: Res<CurrentMap>, screen: Res<State<Screen>>) {
    if map.lab().is_some() {
        info!("lab opened {}", map.launch);
    }
    if let Some(game) = map.game().filter(|_| *screen != Screen::Title) {
        log_level(game.level(), &map);
        if map.replay().is_some_and(|replay| replay.action_count() > 0) {
            let Outcome {
                position: [x, y],
                steps,
                ..
            } = Outcome::of(game);
            info!("level stands at={x},{y} steps={steps}");
        }
    }
}

fn log_level(level: &Level, map: &CurrentMap) {
    info!("level started par={} {}", level.par(), map.launch);
}

fn log_finish(steps: u32, par: u32, level: &Level) {
    info!(
        "level finished steps={steps} par={par} assisted={}",
        level.is_assisted()
    );
}

fn log_route(found: On<RouteFound>, screen: Res<State<Screen>>) {
    if *screen != Screen::Title {
        info!(
            "route shown steps={} expanded={}",
            found.steps, found.expanded
        );
    }
}

fn log_events(
    mut events: MessageReader<Happened>,
    map: Res<CurrentMap>,
    screen: Res<State<Screen>>,
) {
    let Some(level) = map.level().filter(|_| *screen != Screen::Title) else {
        return events.clear();
    };
    for &Happened(event) in events.read() {
        match (event, map.run()) {
            (Event::Finished, _) => log_finish(level.trail().steps(), level.par(), level),
            (Event::BeaconReached { steps, par, .. }, _) => {
                log_finish(steps, par, level);
                log_level(level, &map);
            }
            (Event::Benighted, _) if let Some(journey) = map.journey() => info!(
                "run ended beacons={} steps={}",
                journey.beacons_reached(),
                journey.steps()
            ),
            (Event::NewFloor(depth), Some(run)) => info!(
                "floor reached depth={depth} checksum={:016x}",
                run.checksum()
            ),
            (Event::Won | Event::Died(_), Some(run)) => {
                info!(
                    "run ended depth={} score={} won={}",
                    run.depth(),
                    run.score(),
                    run.has_won()
                );
            }
            _ => {}
        }
    }
}

/// Logs what the Lab says whenever it comes to the end of something.
fn log_lab(map: Res<CurrentMap>, mut last: Local<String>) {
    let Some(lab) = map
        .lab()
        .filter(|lab| lab.is_caught_up() && lab.length() == Some(lab.step()))
    else {
        return;
    };
    let line = format!(
        "lab shows view={} step={} {}",
        lab.view().name(),
        lab.step(),
        lab.caption()
    );
    if line != *last {
        info!("{line}");
        *last = line;
    }
}
