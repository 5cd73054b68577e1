//! The screens, and what leads from one to the next.

mod clock;
mod debrief;
mod onward;
mod phases;
mod title;
mod watch;

use std::time::Duration;

use bevy::prelude::*;

pub use self::clock::Clock;
pub use self::watch::Watching;
use super::generation::{BuildLevel, CurrentMap, Purpose, SaveRejected};
use super::keeping::Keeper;
use super::platform;
use super::ui::menu::Menus;
use crate::launch::Launch;
use crate::replay::{Playback, Replay};
use crate::rules::Sight;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_plugins((
            clock::plugin,
            watch::plugin,
            title::plugin,
            onward::plugin,
            debrief::plugin,
            phases::plugin,
        ))
        .add_observer(start)
        .add_observer(reopen)
        .add_observer(reject_save)
        .add_systems(Startup, open_first_screen);
}

/// What the window is showing, under any open menu.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Before the first frame.
    #[default]
    Starting,
    /// The main menu, over a maze that carves and solves itself.
    Title,
    /// A level.
    Playing,
    /// A finished level, with the player's trail over the shortest route.
    Debrief,
    /// The Lab.
    Lab,
}

impl Screen {
    /// The fog to draw over `map`. The debrief lifts it.
    pub fn fog_over(self, map: &CurrentMap) -> Option<&Sight> {
        map.level()?.sight().filter(|_| self != Self::Debrief)
    }
}

/// What the command line or a link asked for.
#[derive(Resource)]
pub(super) struct FirstScreen(pub Launch);

/// Leaves whatever is showing for this.
#[derive(Event)]
pub struct Start(pub Launch);

/// Leaves whatever is showing to go on with this save, or to watch this replay.
#[derive(Event)]
pub struct Reopen(pub Replay, pub Purpose);

fn open_first_screen(mut commands: Commands, mut keeper: ResMut<Keeper>, first: Res<FirstScreen>) {
    // A page is opened at its link by every reload, where a command is typed on purpose.
    match (!platform::IS_DESKTOP)
        .then(|| keeper.library().saved(&first.0))
        .flatten()
    {
        Some(saved) => commands.trigger(Reopen(saved, Purpose::Play)),
        None => commands.trigger(Start(first.0.clone())),
    }
}

fn start(start: On<Start>, mut commands: Commands, mut keeper: ResMut<Keeper>) {
    let launch = start.0.clone();
    match launch {
        Launch::Title => commands.set_state(Screen::Title),
        // Asking for one of these again must not throw its progress away.
        Launch::Daily(_) | Launch::Descent(_) | Launch::Endless(_) | Launch::Opened { .. }
            if let Some(saved) = keeper.library().saved(&launch) =>
        {
            commands.trigger(Reopen(saved, Purpose::Play));
        }
        _ => enter(
            &mut commands,
            BuildLevel {
                launch,
                purpose: Purpose::Play,
                resume: None,
            },
        ),
    }
}

fn reopen(reopen: On<Reopen>, mut commands: Commands) {
    let Reopen(replay, purpose) = &*reopen;
    let resume = (*purpose == Purpose::Play).then(|| replay.clone());
    enter(
        &mut commands,
        BuildLevel {
            launch: replay.launch().clone(),
            purpose: *purpose,
            resume,
        },
    );
    if *purpose == Purpose::Watch {
        commands.insert_resource(Watching::new(Playback::new(replay.clone())));
    }
}

fn reject_save(
    _: On<SaveRejected>,
    mut commands: Commands,
    mut keeper: ResMut<Keeper>,
    map: Res<CurrentMap>,
) {
    keeper.library().reject(&map.launch);
    enter(
        &mut commands,
        BuildLevel {
            launch: map.launch.clone(),
            purpose: Purpose::Play,
            resume: None,
        },
    );
}

fn enter(commands: &mut Commands, build: BuildLevel) {
    let elapsed = build.resume.as_ref().map_or(0, Replay::elapsed);
    let screen = if matches!(build.launch, Launch::Lab(_)) {
        Screen::Lab
    } else {
        Screen::Playing
    };
    commands.trigger(build);
    commands.insert_resource(Clock(Duration::from_millis(elapsed)));
    commands.set_state_if_neq(screen);
    commands.queue(|world: &mut World| world.resource_mut::<Menus>().close_all());
}
