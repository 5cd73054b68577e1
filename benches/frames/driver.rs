//! Plays the real game through the messages that its keys would send.

use std::collections::VecDeque;

use bevy::prelude::*;
use clew::game::base::{FrameSet, Session, Steer};
use clew::game::base::{Intent, Shortcuts};
use clew::game::probe::{ThreadState, spot};
use clew::map::Pos;
use clew::session::storage::{FileStore, SaveStore};

use super::meter::Meter;

/// The pace of a held key.
const STEPS_PER_SEC: f32 = 10.0;
/// The pace on the way to where a journey is timed.
const HURRIED_STEPS_PER_FRAME: usize = 200;
/// More than any scene walks. Keeping all of a huge maze's route would add to its memory.
const LONGEST_WAY: usize = 2_000;

#[derive(Resource, Clone, Copy)]
pub enum Script {
    Walk,
    WalkThread,
    /// Call the thread, watch its show, put it away, and again.
    CallThread,
    /// Ask for a new maze as soon as the last is on screen.
    Generate,
    Pause,
    LoseFocus,
    /// Walk, once this many steps have been taken.
    Journey(u32),
}

/// Saves go to a real folder, since writing them is part of play.
#[derive(Resource)]
struct SaveFolder(tempfile::TempDir);

pub fn app(link: &str, script: Script) -> App {
    let folder = SaveFolder(tempfile::tempdir().expect("there is a scratch folder"));
    let launch =
        clew::session::link::read(clew::modes::ALL, link).expect("the scene's link is valid");
    let mut app = clew::game::app(
        launch,
        SaveStore::new(FileStore::new(folder.0.path()), clew::modes::ALL),
    );
    app.insert_resource(script)
        .insert_resource(folder)
        .add_systems(PreUpdate, (direct, walk).in_set(FrameSet::Input));
    app
}

fn direct(
    mut intents: MessageWriter<Intent>,
    shortcuts: Res<Shortcuts>,
    mut meter: ResMut<Meter>,
    mut window: Single<&mut Window>,
    mut frames_shown: Local<u32>,
    script: Res<Script>,
    session: Res<Session>,
    thread: Res<ThreadState>,
) {
    window.focused = !matches!(*script, Script::LoseFocus);
    let Some(game) = session.game() else {
        meter.is_held = !matches!(*script, Script::Generate);
        return *frames_shown = 0;
    };
    *frames_shown += 1;
    meter.is_held = match *script {
        Script::WalkThread => thread.thread().is_none() || thread.show().is_some(),
        Script::Journey(steps) => game.turns() < steps,
        _ => false,
    };
    let shortcut = match *script {
        Script::WalkThread if !thread.is_on() => "thread",
        Script::CallThread if !thread.is_busy() => "thread",
        Script::Generate if *frames_shown == 5 => "new",
        Script::Pause if *frames_shown == 1 => "back",
        _ => return,
    };
    intents.write(
        shortcuts
            .named(shortcut, &session)
            .expect("the game has that shortcut")
            .intent
            .clone(),
    );
}

fn walk(
    mut steering: MessageWriter<Steer>,
    mut way: Local<VecDeque<[Pos; 2]>>,
    mut owed: Local<f32>,
    script: Res<Script>,
    session: Res<Session>,
    time: Res<Time>,
) {
    let Some(game) = session.game() else { return };
    *owed = owed.fract() + STEPS_PER_SEC * time.delta_secs();
    let due = match *script {
        Script::Journey(steps) if game.turns() < steps => HURRIED_STEPS_PER_FRAME,
        Script::Walk | Script::WalkThread | Script::Journey(_) => *owed as usize,
        _ => return,
    };
    if way.is_empty() {
        let level = game.level();
        let route = level.search_to(level.map().exit).finish(level.grid());
        way.extend(
            route
                .iter()
                .flat_map(|route| route.tiles().array_windows().copied())
                .take(LONGEST_WAY),
        );
    }
    for [from, to] in std::iter::from_fn(|| way.pop_front()).take(due) {
        match from.direction_to(to).filter(|_| session.shape().is_none()) {
            Some(heading) => {
                _ = steering.write_batch([Steer::Press(heading), Steer::Release(heading)])
            }
            None => _ = steering.write(Steer::TravelTo(spot(session.shape(), to))),
        }
    }
}
