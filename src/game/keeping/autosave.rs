//! Saves games and drawings as they change, and enters a game in the records when it ends.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Keeper;
use crate::daily::Date;
use crate::game::generation::{BuildLevel, CurrentMap, RestartLevel};
use crate::game::level_scope::LevelScopeAppExt;
use crate::game::modes::Clock;
use crate::game::player::Happened;
use crate::game::{FrameSet, platform};
use crate::lab::EditCount;
use crate::replay::Millis;
use crate::rules::Event;
use crate::storage::{DrawingSession, EntryId, Recorded};

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Verdict>()
        .init_level_resource::<Posted>()
        .init_resource::<NextWrite>()
        .add_observer(|build: On<BuildLevel>, mut saver: Saver| saver.leave(build.entry.clone()))
        .add_observer(|_: On<RestartLevel>, mut saver: Saver| saver.leave(None))
        .add_systems(
            Update,
            (record_ending, keep_game, keep_drawing, write)
                .chain()
                .in_set(FrameSet::Animate),
        )
        .add_systems(
            Last,
            (|mut saver: Saver| saver.leave(None))
                .run_if(on_message::<AppExit>)
                .after(bevy::window::ExitSystems),
        );
}

/// A long game is slower to write, so it is written less often, but always within this.
const LONGEST_WAIT: Duration = Duration::from_millis(700);
/// For each action, and each tile of a map that has no seed.
const WAIT_PER_ITEM: Duration = Duration::from_micros(20);
/// Posting only copies a game, so only one of a great many actions waits for that.
const POST_WAIT_PER_ACTION: Duration = Duration::from_nanos(100);
/// Time alone is not worth waking a disk for. Leaving in any orderly way writes it at once.
const CLOCK_WAIT: Duration = Duration::from_secs(10);
const RETRY_WAIT: Duration = Duration::from_secs(2);

/// What the records made of the game that has just ended.
#[derive(Resource, Default)]
pub struct Verdict {
    /// The bests that it beat, and its replay.
    pub recorded: Recorded,
    /// The Dailies finished in a row.
    pub streak: u32,
}

/// What the library has been told of this level.
#[derive(Resource, Default)]
struct Posted {
    actions: Option<usize>,
    seconds: Millis,
    is_assisted: bool,
    at: Duration,
    edits: EditCount,
    drawing: Option<DrawingSession>,
}

#[derive(Resource, Default)]
struct NextWrite {
    due: Option<Duration>,
    last: Duration,
}

#[derive(SystemParam)]
struct Saver<'w> {
    keeper: Res<'w, Keeper>,
    posted: ResMut<'w, Posted>,
    next: ResMut<'w, NextWrite>,
    map: Option<Res<'w, CurrentMap>>,
    clock: Res<'w, Clock>,
    time: Res<'w, Time<Real>>,
}

impl Saver<'_> {
    /// Tells the library of any new actions, or else of the time.
    fn post_game(&mut self) {
        let Some(map) = &self.map else { return };
        let Some((replay, game)) = map.replay().zip(map.game()) else {
            return;
        };
        let (library, mut replay) = (self.keeper.library(), replay.clone());
        replay.set_elapsed(self.clock.millis());
        (self.posted.seconds, self.posted.at) = (self.clock.millis() / 1000, self.time.elapsed());

        if replay.is_assisted() && !std::mem::replace(&mut self.posted.is_assisted, true) {
            library.post_help(replay.launch());
        }
        let actions = replay.action_count();
        if self.posted.actions.replace(actions) == Some(actions) {
            library.post_clock(&replay, game);
            return self.next.after(CLOCK_WAIT);
        }
        library.post_game(&replay, game);
        let tiles = map.options().map_or(map.size().area(), |_| 0);
        let wait = platform::SAVE_WAIT + WAIT_PER_ITEM * (actions + tiles) as u32;
        self.next.after(wait.min(LONGEST_WAIT));
    }

    /// Writes what is on screen, which is about to give way to the entry `next`.
    fn leave(&mut self, next: Option<EntryId>) {
        self.post_game();
        self.keeper.library().set_bookmark(next);
    }
}

impl NextWrite {
    /// Asks for a write no later than `wait` after the last.
    fn after(&mut self, wait: Duration) {
        let wanted = self.last + wait;
        self.due = Some(self.due.map_or(wanted, |due| due.min(wanted)));
    }
}

fn record_ending(
    mut events: MessageReader<Happened>,
    mut verdict: ResMut<Verdict>,
    keeper: Res<Keeper>,
    map: Res<CurrentMap>,
) {
    let (Some(replay), Some(game)) = (map.replay(), map.game()) else {
        return events.clear();
    };
    let ends = |event: &&Happened| match event.0 {
        Event::Finished => game.maze().is_some(),
        event => matches!(event, Event::Won | Event::Died(_) | Event::Benighted),
    };
    if events.read().filter(ends).count() > 0 {
        let library = keeper.library();
        *verdict = Verdict {
            recorded: library.record(replay, game),
            streak: library.records().streak(Date::today()),
        };
    }
}

fn keep_game(mut saver: Saver) {
    let Some(replay) = saver.map.as_ref().and_then(|map| map.replay()) else {
        return;
    };
    let (posted, actions) = (&saver.posted, replay.action_count());
    let has_changed =
        posted.actions != Some(actions) || posted.seconds != saver.clock.millis() / 1000;
    let wait = (POST_WAIT_PER_ACTION * actions as u32).min(LONGEST_WAIT);
    if has_changed && saver.time.elapsed() >= posted.at + wait {
        saver.post_game();
    }
}

fn keep_drawing(
    mut posted: ResMut<Posted>,
    mut next: ResMut<NextWrite>,
    keeper: Res<Keeper>,
    map: Res<CurrentMap>,
) {
    let Some((lab, drawing)) = map.lab().zip(map.finished()) else {
        return;
    };
    let before = std::mem::replace(&mut posted.edits, lab.edits());
    if before == lab.edits() {
        return;
    }
    let setup = lab.setup();
    // Blank is one key, and its undo does not outlast the window, so it starts another drawing.
    if before.blanks != lab.edits().blanks {
        posted.drawing = Some(DrawingSession::new(setup.name(), None));
    }
    let session = posted
        .drawing
        .get_or_insert_with(|| DrawingSession::new(setup.name(), setup.opened.clone()));
    keeper.library().post_drawing(session, drawing);
    next.after(LONGEST_WAIT);
}

fn write(mut next: ResMut<NextWrite>, mut keeper: ResMut<Keeper>, time: Res<Time<Real>>) {
    if keeper.library().is_behind() {
        next.after(RETRY_WAIT);
    }
    if next.due.is_some_and(|due| due <= time.elapsed()) && keeper.flush_in_background() {
        *next = NextWrite {
            due: None,
            last: time.elapsed(),
        };
    }
}
