//! The thread: P shows A* finding the way out, and Space walks it.

mod guide;
mod line;
mod show;
mod wash;

use std::ops::ControlFlow;

use bevy::prelude::*;

pub use self::guide::Guide;
pub use self::line::ThreadLine;
pub use self::wash::Wash;
use super::FrameSet;
use super::generation::CurrentMap;
use super::input::{Help, Order};
use super::level_scope::LevelScopeAppExt;
use super::player::{Autopilot, Happened, Pace, Turns};
use super::time_slice::TimeSlice;
use super::ui::menu::{Menu, Menus, not_paused};
use crate::rules::{Action, Event as RulesEvent};

/// Plans the shortest way out, shows the search, keeps the thread true, and walks it.
pub struct AutoPathPlugin;

impl Plugin for AutoPathPlugin {
    fn build(&self, app: &mut App) {
        app.init_level_resource::<Guide>()
            .add_plugins((line::plugin, wash::plugin))
            .add_systems(
                Update,
                (take_orders, (plan, walk_thread).chain().run_if(not_paused))
                    .chain()
                    .in_set(FrameSet::Plan),
            );
    }
}

/// The search that the player asked for has ended.
#[derive(Event)]
pub struct RouteFound {
    /// The route's length.
    pub steps: usize,
    /// The tiles that A* looked at to find it.
    pub expanded: usize,
}

fn take_orders(
    mut orders: MessageReader<Order>,
    mut guide: ResMut<Guide>,
    mut autopilot: ResMut<Autopilot>,
    mut turns: Turns,
    mut menus: ResMut<Menus>,
) {
    let is_heeded = turns.heeds_player(&menus);
    for &order in orders.read().filter(|_| is_heeded) {
        let Some(game) = turns.game() else { continue };
        let has_price = game.run().is_some() && !game.level().is_assisted();
        let is_walking = matches!(*autopilot, Autopilot::FollowingThread(_));
        match order {
            Order::ToggleThread if guide.is_on() => {
                *guide = Guide::default();
                if is_walking {
                    *autopilot = Autopilot::Off;
                }
            }
            Order::ToggleThread if has_price => menus.open(Menu::Ask(Help::Thread)),
            Order::ToggleAutoWalk if has_price => menus.open(Menu::Ask(Help::Walk)),
            Order::ToggleThread | Order::Accept(Help::Thread) => call(&mut guide, &mut turns),
            Order::ToggleAutoWalk if is_walking => *autopilot = Autopilot::Off,
            Order::ToggleAutoWalk | Order::Accept(Help::Walk) => {
                if !guide.is_on() {
                    call(&mut guide, &mut turns);
                }
                guide.skip_show();
                *autopilot = Autopilot::FollowingThread(None);
            }
            _ => {}
        }
    }
}

/// Only the first call on a level is an action, so in Descent a thread once paid for stays paid.
fn call(guide: &mut Guide, turns: &mut Turns) {
    let Some(level) = turns.level() else { return };
    guide.call(level);
    if !level.is_assisted() {
        turns.apply(Action::CallThread);
    }
}

fn plan(
    mut commands: Commands,
    mut guide: ResMut<Guide>,
    map: Res<CurrentMap>,
    mut events: MessageReader<Happened>,
    slice: TimeSlice,
    time: Res<Time>,
) {
    let Some(level) = map.level() else { return };
    for Happened(event) in events.read() {
        match event {
            RulesEvent::Dug(_) => guide.replan(level),
            RulesEvent::WindowMoved { .. } => {
                guide.start_over(level);
                // Only a new beacon deserves a new show.
                if map.journey().is_some_and(|journey| journey.leg_steps() > 0) {
                    guide.skip_show();
                }
            }
            _ => {}
        }
    }
    guide.play_show(time.delta_secs());
    guide.keep_up(level);
    if let Some(found) = guide.search(level, &slice) {
        commands.trigger(found);
    }
}

fn walk_thread(
    mut guide: ResMut<Guide>,
    mut autopilot: ResMut<Autopilot>,
    mut turns: Turns,
    time: Res<Time>,
) {
    let Autopilot::FollowingThread(pace) = &mut *autopilot else {
        return;
    };
    let Some(thread) = guide.thread().filter(|thread| thread.is_shortest()) else {
        return;
    };
    let pace = pace.get_or_insert_with(|| Pace::for_route(thread.steps_left()));
    let flow = pace.steps(&time, || {
        // The window has moved under the thread, which is being laid again.
        let Some(thread) = guide.thread() else {
            return ControlFlow::Continue(());
        };
        let flow = thread
            .next_step()
            .map_or(ControlFlow::Break(()), |step| turns.walk(step));
        match turns.map().level() {
            Some(level) if turns.has_moved_window() => guide.start_over(level),
            Some(level) => guide.keep_up(level),
            None => {}
        }
        flow
    });
    if flow.is_break() {
        *autopilot = Autopilot::Off;
    }
}
