//! What leads from one game to another.

use bevy::prelude::*;

use crate::game::base::{
    FirstScreen, Intent, Load, Menus, Notice, OpenDraft, OpenDrawing, Purpose, Saves, Screen,
    Seeds, Session, Start, Started,
};
use crate::game::generation::SaveRejected;
use crate::msg;

use crate::session::GameSpec;
use crate::session::replay::Replay;
use crate::session::storage::Aid;
use crate::session::storage::{EntryId, Reopened, SaveStore};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(reopen)
        .add_observer(change_screen)
        .add_observer(reject_save)
        .add_systems(Startup, open_first_screen);
}

/// Leaves whatever is showing to go on with this game or drawing, from this entry if it has one.
#[derive(Event)]
pub struct Reopen(pub Option<EntryId>, pub Reopened);

pub fn reopening(store: &SaveStore, entry: Option<EntryId>) -> Option<Reopen> {
    let work = store.open(entry.as_ref()?)?;
    Some(Reopen(entry, work))
}

/// Starts the game that `spec` makes, or says why there is none.
pub fn starting(
    spec: impl Fn(&mut World) -> Result<GameSpec, Message> + Send + Sync + 'static,
) -> Intent {
    Intent::run(move |world| match spec(world) {
        Ok(spec) => world.trigger(Start(Some(spec))),
        Err(problem) => world.trigger(Notice(problem)),
    })
}

/// Starts a game like this one, from a new seed.
pub fn another() -> Intent {
    starting(|world| {
        let seed = world.resource_mut::<Seeds>().fresh();
        world
            .resource::<Session>()
            .spec()
            .ok_or_else(Message::default)?
            .with_seed(seed)
    })
}

/// Starts this game again. Help once taken on a level still counts: the way has been seen.
pub fn restart(mut commands: Commands, session: Res<Session>, saves: Res<Saves>) {
    let Some((spec, level)) = session.spec().zip(session.level()) else {
        return;
    };
    if !spec.is_one_level() {
        return commands.trigger(Start(Some(spec.clone())));
    }
    let mut replay = Replay::new(spec.clone());
    if session.replay().is_some_and(Replay::is_assisted) {
        replay.mark_helped();
    }
    let level = Some(level.afresh());
    let load = playing(&mut commands, saves.store(), replay);
    commands.trigger(Load { level, ..load });
}

/// Starts this game from nothing, though an unfinished try at it may be saved.
pub fn try_afresh(mut commands: Commands, session: Res<Session>, saves: Res<Saves>) {
    if let Some(spec) = session.spec() {
        let load = playing(&mut commands, saves.store(), Replay::new(spec.clone()));
        commands.trigger(load);
    }
}

fn open_first_screen(mut commands: Commands, saves: Res<Saves>, first: Res<FirstScreen>) {
    let store = saves.store();
    let (spec, saved) = match &*first {
        FirstScreen::Asked(spec) => (spec, None),
        FirstScreen::Revisited(spec, bookmark) => {
            let furthest = || reopening(store, store.furthest(spec.as_ref()?));
            (spec, reopening(store, bookmark.clone()).or_else(furthest))
        }
    };
    match saved {
        Some(saved) => commands.trigger(saved),
        None => commands.trigger(Start(spec.clone())),
    }
}

fn start(start: On<Start>, mut commands: Commands, saves: Res<Saves>) {
    let store = saves.store();
    match start.0.clone() {
        None => commands.set_state(Screen::Title),
        Some(spec) if !spec.is_playable() => commands.trigger(Load {
            spec: Some(spec),
            purpose: Purpose::Play,
            ..default()
        }),
        Some(spec)
            if spec.mode().resumes(spec.setup())
                && let Some(saved) = reopening(store, store.furthest(&spec)) =>
        {
            commands.trigger(saved)
        }
        Some(spec) => {
            let load = playing(&mut commands, store, Replay::new(spec));
            commands.trigger(load);
        }
    }
    commands.trigger(Started);
}

fn reopen(reopen: On<Reopen>, mut commands: Commands, saves: Res<Saves>) {
    let entry = reopen.0.clone();
    match reopen.1.clone() {
        Reopened::Drawing(map) => commands.trigger(OpenDrawing(map, entry)),
        Reopened::Draft(spec, name) => commands.trigger(OpenDraft(spec, name, entry)),
        Reopened::Game(save) => {
            let load = playing(&mut commands, saves.store(), save);
            commands.trigger(Load { entry, ..load });
        }
    }
}

fn reject_save(
    _: On<SaveRejected>,
    mut commands: Commands,
    saves: Res<Saves>,
    session: Res<Session>,
) {
    let store = saves.store();
    store.bookmark().inspect(|entry| store.reject(entry));
    if let Some(spec) = session.spec() {
        let load = playing(&mut commands, store, Replay::new(spec.clone()));
        commands.trigger(load);
    }
}

fn playing(commands: &mut Commands, store: &SaveStore, mut replay: Replay) -> Load {
    if !replay.is_assisted() && store.was_helped(replay.spec(), Aid::Thread) {
        replay.mark_helped();
        commands.trigger(Notice(msg!("helped-before")));
    }
    Load {
        spec: Some(replay.spec().clone()),
        purpose: Purpose::Play,
        replay: Some(replay),
        ..default()
    }
}

fn change_screen(load: On<Load>, mut commands: Commands, mut menus: ResMut<Menus>) {
    if let Some(spec) = &load.spec {
        commands.set_state_if_neq(if spec.is_playable() {
            Screen::Playing
        } else {
            Screen::Workbench
        });
        menus.close_all();
    }
}
