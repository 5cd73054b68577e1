//! The thread: P shows A* finding the way out, and Space walks it.

pub mod animation;
pub mod key_order;
pub mod line;
pub mod search_overlay;
pub mod thread;

use std::ops::ControlFlow;

use bevy::prelude::*;

use self::thread::{RouteFound, ThreadState};
use crate::game::base::{
    FrameSet, GameEvent, HudModel, Intent, LevelScopeAppExt, Place, Press, Purpose, Session,
    Shortcut, Shortcuts, Sound, TimeSlice, Turns, not_paused,
};
use crate::game::player::autopilot::Autopilot;
use crate::game::player::help::ask_for_help;
use crate::game::player::pace::Pace;
use crate::msg;
use crate::rules::{Event, Help, keyed_ways, way_name};

/// Plans the shortest way out, shows the search, keeps the thread true, and walks it.
pub struct AutoPathPlugin;

impl Plugin for AutoPathPlugin {
    fn build(&self, app: &mut App) {
        let presses = |name, button| [Press::Bound(name), Press::Pad(button)];
        Shortcuts::add(
            app,
            [
                Shortcut::new(
                    "thread",
                    &presses("thread", GamepadButton::North),
                    Place::Play,
                    Intent::system(toggle_thread),
                ),
                Shortcut::new(
                    "walk",
                    &presses("walk", GamepadButton::West),
                    Place::Play,
                    Intent::system(toggle_walking),
                ),
            ],
        );
        app.init_level_resource::<ThreadState>()
            .add_plugins((key_order::plugin, line::plugin, search_overlay::plugin))
            .add_systems(
                Update,
                (plan, walk_thread)
                    .chain()
                    .run_if(not_paused)
                    .in_set(FrameSet::Plan),
            )
            .add_systems(Update, advise.in_set(FrameSet::DescribeMode));
    }
}

fn toggle_thread(
    mut commands: Commands,
    mut state: ResMut<ThreadState>,
    mut autopilot: ResMut<Autopilot>,
    session: Res<Session>,
) {
    if state.is_on() {
        *state = ThreadState::default();
        if matches!(*autopilot, Autopilot::FollowingThread(_)) {
            *autopilot = Autopilot::Off;
        }
    } else if let Some(game) = session.live_game() {
        ask_for_help(
            &mut commands,
            game.price_of(Help::Thread),
            "thread",
            Intent::system(call),
        );
    }
}

fn toggle_walking(mut commands: Commands, mut autopilot: ResMut<Autopilot>, session: Res<Session>) {
    if matches!(*autopilot, Autopilot::FollowingThread(_)) {
        *autopilot = Autopilot::Off;
    } else if let Some(game) = session.live_game() {
        ask_for_help(
            &mut commands,
            game.price_of(Help::Thread),
            "walk",
            Intent::system(set_off),
        );
    }
}

fn call(mut state: ResMut<ThreadState>, session: Res<Session>) {
    session.game().inspect(|game| state.call(*game));
}

fn set_off(
    mut state: ResMut<ThreadState>,
    mut autopilot: ResMut<Autopilot>,
    session: Res<Session>,
) {
    session
        .game()
        .filter(|_| !state.is_on())
        .inspect(|game| state.call(*game));
    state.skip_show();
    *autopilot = Autopilot::FollowingThread(None);
}

fn plan(
    mut commands: Commands,
    mut state: ResMut<ThreadState>,
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    autopilot: Res<Autopilot>,
    slice: TimeSlice,
    time: Res<Time>,
) {
    let Some(game) = session.game() else { return };
    if events
        .read()
        .filter(|event| matches!(event.0, Event::Dug(_)))
        .count()
        > 0
    {
        state.replan(game);
    }
    state.play_show(time.delta_secs());
    state.keep_up_with(game);
    let is_awaited = matches!(*autopilot, Autopilot::FollowingThread(_));
    if let Some(RouteFound { steps, expanded }) = state
        .search(game, &slice, is_awaited)
        .filter(|_| session.purpose != Purpose::Backdrop)
    {
        info!("route shown steps={steps} expanded={expanded}");
        commands.trigger(Sound::Thread);
    }
}

fn walk_thread(
    mut state: ResMut<ThreadState>,
    mut autopilot: ResMut<Autopilot>,
    mut turns: Turns,
    time: Res<Time>,
) {
    let Autopilot::FollowingThread(pace) = &mut *autopilot else {
        return;
    };
    let Some(thread) = state.thread().filter(|thread| thread.is_shortest()) else {
        return;
    };
    let pace = pace.get_or_insert_with(|| Pace::for_route(thread.steps_left()));
    let flow = pace.steps(&time, || {
        // The level has shifted under the thread, which is being laid again.
        let Some(thread) = state.thread() else {
            return ControlFlow::Continue(());
        };
        let flow = thread
            .next_tile()
            .map_or(ControlFlow::Break(()), |next| turns.walk_to(next));
        turns
            .session()
            .game()
            .inspect(|game| state.keep_up_with(*game));
        flow
    });
    if flow.is_break() {
        *autopilot = Autopilot::Off;
    }
}

fn advise(mut hud: ResMut<HudModel>, state: Res<ThreadState>, session: Res<Session>) {
    let Some((thread, level)) = state.thread().zip(session.level()) else {
        return;
    };
    let mut ways = keyed_ways(level).into_iter();
    if let Some((key, _)) = ways.find(|&(_, to)| Some(to) == thread.next_tile()) {
        hud.advice = msg!(
            "told-thread",
            way = way_name(key),
            steps = thread.steps_left()
        );
    }
}
