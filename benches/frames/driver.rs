//! Plays the real game through the messages that its keys would send.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use clew::game::base::{Control, FileReceived, Intent, OpenPage, Row, Shortcuts};
use clew::game::base::{FrameSet, Session, Steer};
use clew::game::probe::{ThreadState, View, spot};
use clew::generate::{MapRequest, generate};
use clew::map::{Pos, Size};
use clew::session::storage::{FileStore, SaveStore};

use super::meter::{Meter, WARM_UP};

/// The pace of a held key.
const STEPS_PER_SEC: f32 = 10.0;
/// The pace on the way to where a journey is timed.
const HURRIED_STEPS_PER_FRAME: usize = 200;
/// More than any scene walks. Keeping all of a huge maze's route would add to its memory.
const LONGEST_WAY: usize = 2_000;
const STANDING: Duration = Duration::from_secs(10);

#[derive(Resource, Clone, Copy)]
pub enum Script {
    Walk,
    WalkThread,
    /// Call the thread, watch its show, put it away, and again.
    CallThread,
    /// Ask for a new maze as soon as the last is on screen.
    Generate,
    /// Take no input, and be timed from ten seconds on.
    Stand,
    /// Press the buttons that have these labels in turn, from the pause menu on.
    Choose(&'static [&'static str]),
    /// Receive a maze of this many tiles a side as text, and play it.
    Open(u32),
    Pause,
    LoseFocus,
    /// Walk, once this many steps have been taken.
    Journey(u32),
}

/// Saves go to a real folder, since writing them is part of play.
#[derive(Resource)]
struct SaveFolder(tempfile::TempDir);

#[derive(Resource)]
struct Unopened(Option<FileReceived>);

pub fn app(link: &str, script: Script) -> App {
    let folder = SaveFolder(tempfile::tempdir().expect("there is a scratch folder"));
    let launch =
        clew::session::link::read(clew::modes::ALL, link).expect("the scene's link is valid");
    let mut app = clew::game::app(
        launch,
        SaveStore::new(FileStore::new(folder.0.path()), clew::modes::ALL),
    );
    if let Script::Open(side) = script {
        let request = MapRequest {
            size: Some(Size::new(side, side)),
            seed: Some(91.into()),
            ..default()
        };
        let map = generate(&request.resolve().expect("the scene's size is valid"));
        let file = FileReceived::new("maze.txt", map.grid.to_string().into_bytes(), None);
        app.insert_resource(Unopened(Some(file)));
    }
    app.insert_resource(script)
        .insert_resource(folder)
        .add_systems(PreUpdate, (direct, choose, walk).in_set(FrameSet::Input));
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
    time: Res<Time<Real>>,
) {
    window.focused = !matches!(*script, Script::LoseFocus);
    let Some(game) = session.game() else {
        meter.is_held = !matches!(*script, Script::Generate);
        return *frames_shown = 0;
    };
    *frames_shown += 1;
    meter.is_held = match *script {
        Script::WalkThread => thread.thread().is_none() || thread.show().is_some(),
        Script::Stand => time.elapsed() + WARM_UP < STANDING,
        Script::Journey(steps) => game.turns() < steps,
        _ => false,
    };
    let shortcut = match *script {
        Script::WalkThread if !thread.is_on() => "thread",
        Script::CallThread if !thread.is_busy() => "thread",
        Script::Generate if *frames_shown == 5 => "new",
        Script::Pause | Script::Choose(_) if *frames_shown == 1 => "back",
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

/// Works the menus while the meter runs.
fn choose(
    mut commands: Commands,
    mut pressed: Local<usize>,
    mut events: MessageWriter<WindowEvent>,
    window: Single<Entity, With<Window>>,
    unopened: Option<ResMut<Unopened>>,
    script: Res<Script>,
    page: Res<OpenPage>,
    meter: Res<Meter>,
) {
    let labels = match *script {
        Script::Choose(labels) => labels,
        Script::Open(_) => &["Play it"],
        _ => return,
    };
    // As a hand on the mouse would, this keeps the game from resting, whose long frames are no stalls.
    events.write(CursorEntered { window: *window }.into());
    if !meter.is_running() {
        return;
    }
    if let Some(file) = unopened.and_then(|mut it| it.0.take()) {
        commands.trigger(file);
    }
    for row in &page.rows {
        if let Row::Control(label, Control::Button(intent) | Control::Choice(_, [_, intent])) = row
            && labels.get(*pressed) == Some(&label.to_string().as_str())
        {
            *pressed += 1;
            return commands.queue(intent.clone());
        }
    }
}

fn walk(
    mut steering: MessageWriter<Steer>,
    mut way: Local<VecDeque<[Pos; 2]>>,
    mut owed: Local<f32>,
    script: Res<Script>,
    session: Res<Session>,
    view: Res<View>,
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
            None => _ = steering.write(Steer::TravelTo(view.pixel_of(spot(session.shape(), to)))),
        }
    }
}
