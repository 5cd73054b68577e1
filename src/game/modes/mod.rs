//! The screens, and what leads from one to the next.

mod catch_up;
mod clock;
mod debrief;
mod last_try;
mod onward;
mod phases;
mod title;
mod watch;

use std::time::Duration;

use bevy::prelude::*;

pub use self::clock::Clock;
pub use self::last_try::LastTry;
pub use self::watch::Watching;
use super::generation::{BuildLevel, CurrentMap, Purpose, SaveRejected};
use super::keeping::Keeper;
use super::ui::Notice;
use super::ui::menu::{Menu, Menus};
use crate::lab::LabSetup;
use crate::launch::Launch;
use crate::replay::{Playback, Replay};
use crate::rules::Sight;
use crate::storage::{EntryId, Library, Reopened};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_plugins((
            catch_up::plugin,
            last_try::plugin,
            clock::plugin,
            watch::plugin,
            title::plugin,
            onward::plugin,
            debrief::plugin,
            phases::plugin,
        ))
        .add_observer(start)
        .add_observer(reopen)
        .add_observer(watch)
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

/// What to open on.
#[derive(Resource)]
pub enum FirstScreen {
    /// What a command asked for. It was typed on purpose, so a maze starts afresh.
    Asked(Launch),
    /// A page's link, which every reload opens again, and the entry that its tab was showing.
    Revisited(Launch, Option<EntryId>),
}

/// Leaves whatever is showing for this.
#[derive(Event)]
pub struct Start(pub Launch);

/// Leaves whatever is showing to go on with this game or drawing, from this entry if it has one.
#[derive(Event)]
pub struct Reopen(pub Option<EntryId>, pub Reopened);

/// Leaves whatever is showing to watch this replay.
#[derive(Event)]
pub struct Watch(pub Replay);

fn reopening(library: &Library, entry: Option<EntryId>) -> Option<Reopen> {
    let work = library.open(entry.as_ref()?)?;
    Some(Reopen(entry, work))
}

fn open_first_screen(mut commands: Commands, keeper: Res<Keeper>, first: Res<FirstScreen>) {
    let library = keeper.library();
    let (launch, saved) = match &*first {
        FirstScreen::Asked(launch) => (launch, None),
        FirstScreen::Revisited(launch, bookmark) => {
            let saved = reopening(library, bookmark.clone());
            (
                launch,
                saved.or_else(|| reopening(library, library.furthest(launch))),
            )
        }
    };
    match saved {
        Some(saved) => commands.trigger(saved),
        None => commands.trigger(Start(launch.clone())),
    }
}

fn start(start: On<Start>, mut commands: Commands, keeper: Res<Keeper>) {
    let (launch, library) = (start.0.clone(), keeper.library());
    let done_daily = match launch {
        Launch::Daily(date) => library.records().daily_result(date).map(|_| date),
        _ => None,
    };
    match launch {
        Launch::Title => commands.set_state(Screen::Title),
        // Whoever asks for one of these again means to go on with it.
        Launch::Daily(_) | Launch::Descent(_) | Launch::Endless(_) | Launch::Opened { .. }
            if let Some(saved) = reopening(library, library.furthest(&launch)) =>
        {
            commands.trigger(saved);
        }
        _ => play(&mut commands, library, launch, None, None),
    }
    if let Some(date) = done_daily {
        commands.queue(move |world: &mut World| {
            world.resource_mut::<Menus>().open(Menu::DailyResult(date))
        });
    }
}

fn reopen(reopen: On<Reopen>, mut commands: Commands, keeper: Res<Keeper>) {
    let (launch, save) = match &reopen.1 {
        Reopened::Game(save) => (save.launch().clone(), Some(save.clone())),
        Reopened::Drawing(map) => (
            Launch::Lab(LabSetup {
                is_drawing: true,
                ..LabSetup::opened(map.clone())
            }),
            None,
        ),
    };
    play(
        &mut commands,
        keeper.library(),
        launch,
        save,
        reopen.0.clone(),
    );
}

fn watch(watch: On<Watch>, mut commands: Commands) {
    let build = BuildLevel {
        launch: watch.0.launch().clone(),
        purpose: Purpose::Watch,
        resume: None,
        entry: None,
    };
    enter(&mut commands, build);
    commands.insert_resource(Watching::new(Playback::new(watch.0.clone())));
}

fn reject_save(
    _: On<SaveRejected>,
    mut commands: Commands,
    keeper: Res<Keeper>,
    map: Res<CurrentMap>,
) {
    let library = keeper.library();
    library.bookmark().inspect(|entry| library.reject(entry));
    play(&mut commands, library, map.launch.clone(), None, None);
}

fn play(
    commands: &mut Commands,
    library: &Library,
    launch: Launch,
    save: Option<Replay>,
    entry: Option<EntryId>,
) {
    let mut resume = save.or_else(|| Replay::new(launch.clone()));
    if let Some(replay) = resume
        .as_mut()
        .filter(|replay| !replay.is_assisted() && library.was_helped(&launch))
    {
        replay.mark_helped();
        commands.trigger(Notice::new(
            "A* has shown you this maze before, so it counts as assisted.",
        ));
    }
    enter(
        commands,
        BuildLevel {
            launch,
            purpose: Purpose::Play,
            resume,
            entry,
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
