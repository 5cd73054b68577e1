//! Makes the game that is asked for, a slice at a time.

pub mod loading;
pub mod progress_bar;

use std::task::Poll;
use std::time::Duration;

use bevy::prelude::*;

use self::loading::{Loading, Stage};
use crate::game::base::{
    Clock, Exhibit, FrameSet, GoalIsBeacon, LevelCleared, LevelReady, Load, Loaded, Session,
    TimeSlice,
};
use crate::rules::{Beginning, Construction};
use crate::session::GameSpec;
use crate::session::replay::Replay;

/// Replaces the [`Session`] on [`Load`], and gives it its game once that is ready.
pub struct GenerationPlugin;

impl Plugin for GenerationPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Loading>()
            .add_plugins(progress_bar::plugin)
            .add_observer(load)
            .add_systems(Update, advance.in_set(FrameSet::Generate));
    }
}

/// The save being resumed does not lead to the game that it records.
#[derive(Event)]
pub struct SaveRejected;

fn load(load: On<Load>, mut commands: Commands) {
    let beginning = load
        .spec
        .as_ref()
        .and_then(GameSpec::begin)
        .map(|beginning| match (beginning, &load.level) {
            (Beginning::Making(_, finish), Some(level)) => {
                Beginning::Making(Construction::Ready(level.clone()), finish)
            }
            (beginning, _) => beginning,
        });
    commands.insert_resource(Loading(beginning.map(Stage::Making)));
    commands.insert_resource(Session::new(
        load.spec.clone(),
        load.purpose,
        load.replay.clone(),
    ));
    commands.insert_resource(Exhibit::default());
    commands.insert_resource(GoalIsBeacon::default());
    commands.insert_resource(Clock(Duration::from_millis(
        load.replay.as_ref().map_or(0, Replay::elapsed),
    )));
    commands.trigger(LevelCleared);
    commands.trigger(Loaded);
}

fn advance(
    mut commands: Commands,
    mut loading: ResMut<Loading>,
    mut session: ResMut<Session>,
    slice: TimeSlice,
) {
    if loading.0.is_none() {
        return;
    }
    match slice.run(|budget| loading.advance(budget, session.replay())) {
        Poll::Ready(Ok(game)) => {
            session.begin(game);
            commands.trigger(LevelReady);
        }
        Poll::Ready(Err(_)) => commands.trigger(SaveRejected),
        Poll::Pending => {}
    }
}
