//! Makes levels a slice at a time, and holds the map that everything else is a view of.

mod current_map;
mod ground;

use std::task::Poll;

use bevy::prelude::*;

pub use self::current_map::CurrentMap;
pub use self::ground::{Ground, Panes};
use super::FrameSet;
use super::keeping::Motion;
use super::level_scope::LevelCleared;
use super::time_slice::TimeSlice;
use crate::generate::Observer;
use crate::launch::Launch;
use crate::map::{Pos, Tile};
use crate::replay::Replay;
use crate::storage::EntryId;

/// Owns [`CurrentMap`], and fills it on [`BuildLevel`].
pub struct GenerationPlugin;

impl Plugin for GenerationPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<TileChanged>()
            .add_message::<MapChanged>()
            .add_observer(start_building)
            .add_observer(restart_level)
            .add_systems(
                Update,
                advance_building
                    .run_if(is_building)
                    .in_set(FrameSet::Generate),
            );
    }
}

/// Replaces the level with a new one.
#[derive(Event)]
pub struct BuildLevel {
    /// What to make.
    pub launch: Launch,
    /// What it is for.
    pub purpose: Purpose,
    /// A save of it, to be caught up with before it is shown.
    pub resume: Option<Replay>,
    /// The save or drawing that it comes from.
    pub entry: Option<EntryId>,
}

/// Why a level is being made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To be played, so it is made out of sight and as fast as frames allow.
    Play,
    /// To be watched behind the title menu, so it is carved in view and slowly.
    Backdrop,
    /// To show a replay on.
    Watch,
}

/// Puts the player back at the entrance of this maze.
#[derive(Event)]
pub struct RestartLevel;

/// The level has been made, restarted or gone down to, and can be played.
#[derive(Event)]
pub struct LevelReady;

/// The save being resumed does not lead to the game that it records.
#[derive(Event)]
pub struct SaveRejected;

/// A tile looks different now.
#[derive(Message, Clone, Copy)]
pub struct TileChanged(pub Pos);

/// Any tile may look different now.
#[derive(Message)]
pub struct MapChanged;

/// Backdrop tiles carved each second, as a share of the map.
const BACKDROP_PACE: f32 = 0.09;

fn is_building(map: Res<CurrentMap>) -> bool {
    map.is_building()
}

fn start_building(build: On<BuildLevel>, mut commands: Commands) {
    let Some(map) = CurrentMap::new(&build) else {
        return;
    };
    let is_ready = map.game().is_some();
    commands.insert_resource(map);
    commands.trigger(LevelCleared);
    if is_ready {
        commands.trigger(LevelReady);
    }
}

/// Queued, so that the other observers see the game that is being left.
fn restart_level(_: On<RestartLevel>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        if world.resource_mut::<CurrentMap>().restart() {
            world.trigger(LevelCleared);
            world.trigger(LevelReady);
        }
    });
}

fn advance_building(
    mut commands: Commands,
    mut map: ResMut<CurrentMap>,
    mut changes: MessageWriter<TileChanged>,
    mut owed: Local<f32>,
    slice: TimeSlice,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let progress = if map.purpose == Purpose::Backdrop && map.is_carving() {
        let pace = if motion.is_reduced {
            4.0
        } else {
            BACKDROP_PACE * time.delta_secs()
        };
        *owed = owed.fract() + map.size().area() as f32 * pace;
        map.advance(*owed as usize, &mut changes)
    } else {
        slice.run(|budget| map.advance(budget, &mut ()))
    };
    match progress {
        Poll::Ready(Ok(())) => commands.trigger(LevelReady),
        Poll::Ready(Err(_)) => commands.trigger(SaveRejected),
        Poll::Pending => {}
    }
}

impl Observer for MessageWriter<'_, TileChanged> {
    fn tile_changed(&mut self, pos: Pos, _: Tile) {
        self.write(TileChanged(pos));
    }
}
