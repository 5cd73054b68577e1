//! Makes levels a slice at a time, and holds the map that everything else is a view of.

use std::task::Poll;

use bevy::prelude::*;

use super::FrameSet;
use super::level_scope::LevelCleared;
use super::time_slice::TimeSlice;
use crate::generate::{MapOptions, Observer};
use crate::map::{Grid, Pos, Tile};
use crate::rules::{Construction, Level};

/// Owns [`CurrentMap`], and fills it on [`BuildLevel`].
pub struct GenerationPlugin;

impl Plugin for GenerationPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<TileChanged>()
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
    pub options: MapOptions,
    /// What it is for.
    pub purpose: Purpose,
}

/// Why a level is being made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To be played, so it is made out of sight and as fast as frames allow.
    Play,
    /// To be watched behind the title menu, so it is carved in view and slowly.
    Backdrop,
}

/// Puts the player back at the entrance of this level.
#[derive(Event)]
pub struct RestartLevel;

/// The level has been made or restarted, and can be played.
#[derive(Event)]
pub struct LevelReady;

/// A tile looks different now.
#[derive(Message, Clone, Copy)]
pub struct TileChanged(pub Pos);

/// The truth about the map. Tile entities and pictures are only views of it.
#[derive(Resource)]
pub struct CurrentMap {
    /// The options that reproduce it.
    pub options: MapOptions,
    /// What it is for.
    pub purpose: Purpose,
    /// `None` only while it is being advanced, which takes it by value.
    construction: Option<Construction>,
}

impl CurrentMap {
    /// The level, once it is ready.
    pub fn level(&self) -> Option<&Level> {
        match &self.construction {
            Some(Construction::Ready(level)) => Some(level),
            _ => None,
        }
    }

    pub(super) fn level_mut(&mut self) -> Option<&mut Level> {
        match &mut self.construction {
            Some(Construction::Ready(level)) => Some(level),
            _ => None,
        }
    }

    /// The tiles to draw, if there are any yet.
    pub fn shown_grid(&self) -> Option<&Grid> {
        match self.purpose {
            Purpose::Play => self.level().map(Level::grid),
            Purpose::Backdrop => self.construction.as_ref().map(Construction::grid),
        }
    }

    /// How far construction has come.
    pub fn percent_done(&self) -> usize {
        self.construction
            .as_ref()
            .map_or(0, Construction::percent_done)
    }

    fn advance(&mut self, budget: usize, observer: &mut impl Observer) -> Poll<()> {
        self.construction = self
            .construction
            .take()
            .map(|now| now.advance(budget, observer));
        self.level().map_or(Poll::Pending, |_| Poll::Ready(()))
    }
}

/// Backdrop tiles carved each second, as a share of the map.
const BACKDROP_PACE: f32 = 0.12;

fn is_building(map: Res<CurrentMap>) -> bool {
    map.level().is_none()
}

fn start_building(build: On<BuildLevel>, mut commands: Commands) {
    commands.insert_resource(CurrentMap {
        options: build.options.clone(),
        purpose: build.purpose,
        construction: Some(Construction::new(&build.options)),
    });
    commands.trigger(LevelCleared);
}

fn restart_level(_: On<RestartLevel>, mut commands: Commands, mut map: ResMut<CurrentMap>) {
    if let Some(level) = map.level_mut() {
        level.restart();
        commands.trigger(LevelCleared);
        commands.trigger(LevelReady);
    }
}

fn advance_building(
    mut commands: Commands,
    mut map: ResMut<CurrentMap>,
    mut changes: MessageWriter<TileChanged>,
    mut owed: Local<f32>,
    slice: TimeSlice,
    time: Res<Time>,
) {
    let is_carving = matches!(map.construction, Some(Construction::Carving(_)));
    let progress = if map.purpose == Purpose::Backdrop && is_carving {
        *owed = owed.fract() + map.options.size().area() as f32 * BACKDROP_PACE * time.delta_secs();
        map.advance(*owed as usize, &mut changes)
    } else {
        slice.run(|budget| map.advance(budget, &mut ()))
    };
    if progress.is_ready() {
        commands.trigger(LevelReady);
    }
}

impl Observer for MessageWriter<'_, TileChanged> {
    fn tile_changed(&mut self, pos: Pos, _: Tile) {
        self.write(TileChanged(pos));
    }
}
