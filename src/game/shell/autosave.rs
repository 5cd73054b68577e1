//! Saves a game as it is played.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::base::{
    Clock, FrameSet, IS_DESKTOP, LevelScopeAppExt, Load, Notice, Saves, Session,
};
use crate::msg;
use crate::rules::Millis;
use crate::session::storage::Aid;
use crate::session::storage::EntryId;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Posted>()
        .add_observer(|load: On<Load>, mut saver: Saver| saver.leave(load.entry.clone()))
        .add_systems(
            Update,
            (keep_game, write, pass_on_problems)
                .chain()
                .in_set(FrameSet::Describe),
        )
        .add_systems(
            Last,
            (|mut saver: Saver| saver.leave(None))
                .run_if(on_message::<AppExit>)
                .after(bevy::window::ExitSystems),
        );
}

/// A disk should not churn, but a phone may close a page with no warning.
const SHORTEST_WAIT: Duration = Duration::from_millis(if IS_DESKTOP { 400 } else { 0 });
/// A long game is slower to write, so it is written less often, but always within this.
pub const LONGEST_WAIT: Duration = Duration::from_millis(700);
/// For each action, and each tile of a map that has no seed.
const WAIT_PER_ITEM: Duration = Duration::from_micros(20);
/// Posting only copies a game, so only one of a great many actions waits for that.
const POST_WAIT_PER_ACTION: Duration = Duration::from_nanos(100);
/// Time alone is not worth waking a disk for. Leaving in any orderly way writes it at once.
const CLOCK_WAIT: Duration = Duration::from_secs(10);
const RETRY_WAIT: Duration = Duration::from_secs(2);

/// What the store has been told of this level.
#[derive(Resource, Default)]
struct Posted {
    actions: Option<usize>,
    seconds: Millis,
    is_assisted: bool,
    at: Duration,
}

#[derive(SystemParam)]
struct Saver<'w> {
    saves: ResMut<'w, Saves>,
    posted: ResMut<'w, Posted>,
    session: Res<'w, Session>,
    clock: Res<'w, Clock>,
    time: Res<'w, Time<Real>>,
}

impl Saver<'_> {
    /// Tells the store of any new actions, or else of the time.
    fn post_game(&mut self) {
        let session = &self.session;
        let Some((replay, game)) = session.replay().zip(session.game()) else {
            return;
        };
        let (store, mut replay) = (self.saves.store(), replay.clone());
        replay.set_elapsed(self.clock.millis());
        (self.posted.seconds, self.posted.at) = (self.clock.millis() / 1000, self.time.elapsed());

        if replay.is_assisted() && !std::mem::replace(&mut self.posted.is_assisted, true) {
            store.post_help(replay.spec(), Aid::Thread);
        }
        let actions = replay.action_count();
        if self.posted.actions.replace(actions) == Some(actions) {
            store.post_clock(&replay, game);
            return self.saves.write_within(CLOCK_WAIT);
        }
        store.post_game(&replay, game);
        let tiles = session
            .options()
            .map_or(game.level().grid().size().area(), |_| 0);
        let wait = SHORTEST_WAIT + WAIT_PER_ITEM * (actions + tiles) as u32;
        self.saves.write_within(wait.min(LONGEST_WAIT));
    }

    /// Writes what is on screen, which is about to give way to the entry `next`.
    fn leave(&mut self, next: Option<EntryId>) {
        self.post_game();
        self.saves.store().set_bookmark(next);
    }
}

fn keep_game(mut saver: Saver) {
    let Some(replay) = saver.session.replay() else {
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

fn write(mut saves: ResMut<Saves>, time: Res<Time<Real>>) {
    if saves.store().is_behind() {
        saves.write_within(RETRY_WAIT);
    }
    saves.write_if_due(time.elapsed());
}

fn pass_on_problems(mut commands: Commands, saves: Res<Saves>) {
    let problems = Message::joined(&msg!("sentences"), saves.store().take_notices());
    if !problems.is_empty() {
        info!("storage notice: {problems}");
        commands.trigger(Notice(problems));
    }
}
