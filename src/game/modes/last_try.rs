//! The way back to a maze that was restarted or left for another.

use bevy::prelude::*;

use super::{Clock, Reopen};
use crate::game::FrameSet;
use crate::game::generation::{BuildLevel, CurrentMap, Purpose, RestartLevel};
use crate::game::input::{Device, Order};
use crate::game::ui::Notice;
use crate::replay::{Replay, counted};
use crate::storage::Reopened;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastTry>()
        .add_observer(
            |_: On<RestartLevel>,
             mut commands: Commands,
             map: Res<CurrentMap>,
             clock: Res<Clock>,
             device: Res<Device>| {
                remember(&mut commands, &map, &clock, *device);
            },
        )
        .add_observer(leave)
        .add_systems(PreUpdate, go_back.in_set(FrameSet::Orders));
}

/// The maze that was last left part of the way through. It is saved too.
#[derive(Resource, Default)]
pub struct LastTry(pub Option<Replay>);

fn leave(
    build: On<BuildLevel>,
    mut commands: Commands,
    map: Option<Res<CurrentMap>>,
    clock: Res<Clock>,
    device: Res<Device>,
) {
    let Some(map) = map else { return };
    let is_same_game = build
        .resume
        .as_ref()
        .zip(map.replay())
        .is_some_and(|(next, now)| now.action_count() > 0 && next.continues(now));
    let is_maze = build.launch.run_seed().is_none() && build.resume.is_some();
    if build.purpose != Purpose::Play || !is_maze {
        commands.insert_resource(LastTry(None));
    } else if !is_same_game {
        remember(&mut commands, &map, &clock, *device);
    }
}

fn remember(commands: &mut Commands, map: &CurrentMap, clock: &Clock, device: Device) {
    let steps = map
        .live_game()
        .and_then(|game| game.maze())
        .map_or(0, |level| level.trail().steps());
    let Some(mut replay) = map.replay().filter(|_| steps > 0).cloned() else {
        return;
    };
    replay.set_elapsed(clock.millis());
    commands.insert_resource(LastTry(Some(replay)));
    let way_back = if device == Device::Keyboard {
        "U"
    } else {
        "The pause menu"
    };
    let steps = counted(steps, "step");
    commands.trigger(Notice::new(format!(
        "Your try of {steps} is kept. {way_back} goes back to it."
    )));
}

fn go_back(mut commands: Commands, mut orders: MessageReader<Order>, mut last: ResMut<LastTry>) {
    if orders.read().filter(|&&order| order == Order::Undo).count() > 0
        && let Some(replay) = last.0.take()
    {
        commands.trigger(Reopen(None, Reopened::Game(replay)));
    }
}
