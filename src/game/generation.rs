//! Makes levels a slice at a time, and holds the map that everything else is a view of.

use std::task::Poll;

use bevy::prelude::*;

use super::FrameSet;
use super::keeping::Motion;
use super::level_scope::LevelCleared;
use super::time_slice::TimeSlice;
use crate::generate::{MapOptions, Observer};
use crate::launch::Launch;
use crate::map::{Grid, Pos, Tile};
use crate::replay::{Millis, Playback, Replay, ReplayError};
use crate::rules::descent::Run;
use crate::rules::{Action, Construction, Event as GameEvent, Game, Level};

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
    pub launch: Launch,
    /// What it is for.
    pub purpose: Purpose,
    /// A save of it, to be caught up with before it is shown.
    pub resume: Option<Replay>,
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

/// The truth about the map. Tile entities and pictures are only views of it.
#[derive(Resource)]
pub struct CurrentMap {
    /// What would start this game again.
    pub launch: Launch,
    /// What it is for.
    pub purpose: Purpose,
    options: MapOptions,
    construction: Option<Construction>,
    /// A saved game whose actions are being applied again.
    resuming: Option<(Game, Playback)>,
    game: Option<Game>,
    /// What the player has done, if it is to be kept.
    replay: Option<Replay>,
}

impl CurrentMap {
    /// The game, once its level is ready.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The record of the game so far, if it is being played and kept.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    pub(super) fn stop_recording(&mut self) {
        self.replay = None;
    }

    pub(super) fn apply(&mut self, action: Action, time: Millis, events: &mut Vec<GameEvent>) {
        let Some(game) = &mut self.game else { return };
        game.apply(action, events);
        if let Some(replay) = &mut self.replay {
            replay.push(action, time);
        }
    }

    /// The level, once it is ready.
    pub fn level(&self) -> Option<&Level> {
        self.game().map(Game::level)
    }

    /// The run, if this is Descent.
    pub fn run(&self) -> Option<&Run> {
        self.game()?.run()
    }

    /// What the map was made from.
    pub fn options(&self) -> &MapOptions {
        self.run().map_or(&self.options, Run::options)
    }

    /// The tiles to draw, if there are any yet.
    pub fn shown_grid(&self) -> Option<&Grid> {
        let carving = self
            .construction
            .as_ref()
            .filter(|_| self.purpose == Purpose::Backdrop);
        self.level()
            .map(Level::grid)
            .or(carving.map(Construction::grid))
    }

    /// How far construction has come.
    pub fn percent_done(&self) -> usize {
        self.construction
            .as_ref()
            .map_or(100, Construction::percent_done)
    }

    fn advance(
        &mut self,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Poll<Result<(), ReplayError>> {
        if let Some((game, playback)) = &mut self.resuming {
            std::task::ready!(playback.advance(game, budget))?;
            self.game = self.resuming.take().map(|(game, _)| game);
            return Poll::Ready(Ok(()));
        }
        match self
            .construction
            .take()
            .map(|now| now.advance(budget, observer))
        {
            Some(Construction::Ready(level)) => {
                let has_fog = self.launch.level_options().is_some_and(|(_, fog)| fog);
                self.catch_up(Game::Maze(if has_fog { level.with_fog() } else { level }));
            }
            unfinished => self.construction = unfinished,
        }
        if self.game.is_some() {
            Poll::Ready(Ok(()))
        } else {
            Poll::Pending
        }
    }

    /// Takes a game at its start, which is ready unless there is a save to go through.
    fn catch_up(&mut self, game: Game) {
        match &self.replay {
            Some(replay) => self.resuming = Some((game, Playback::new(replay.clone()))),
            None => self.game = Some(game),
        }
    }
}

/// Backdrop tiles carved each second, as a share of the map.
const BACKDROP_PACE: f32 = 0.09;

fn is_building(map: Res<CurrentMap>) -> bool {
    map.game.is_none()
}

fn start_building(build: On<BuildLevel>, mut commands: Commands) {
    let BuildLevel {
        launch,
        purpose,
        resume,
    } = &*build;
    // A floor is small enough to make on the spot.
    let run = if let Launch::Descent(seed) = launch {
        Some(Run::new(seed.clone()))
    } else {
        None
    };
    let options = launch.level_options().map(|(options, _)| options);
    let construction = options.as_ref().map(Construction::new);
    let Some(options) = options.or_else(|| run.as_ref().map(|run| run.options().clone())) else {
        return;
    };
    let replay = resume
        .clone()
        .or_else(|| Replay::new(launch.clone()))
        .filter(|_| *purpose == Purpose::Play);
    let mut map = CurrentMap {
        launch: launch.clone(),
        purpose: *purpose,
        options,
        construction,
        resuming: None,
        game: None,
        replay,
    };
    run.into_iter()
        .for_each(|run| map.catch_up(Game::Descent(run)));
    let is_ready = map.game.is_some();
    commands.insert_resource(map);
    commands.trigger(LevelCleared);
    if is_ready {
        commands.trigger(LevelReady);
    }
}

fn restart_level(_: On<RestartLevel>, mut commands: Commands, mut map: ResMut<CurrentMap>) {
    let CurrentMap { game, replay, .. } = &mut *map;
    if let Some(Game::Maze(level)) = game {
        level.restart();
        replay.iter_mut().for_each(Replay::restart);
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
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let is_carving = matches!(map.construction, Some(Construction::Carving(_)));
    let progress = if map.purpose == Purpose::Backdrop && is_carving {
        let pace = if motion.is_reduced {
            4.0
        } else {
            BACKDROP_PACE * time.delta_secs()
        };
        *owed = owed.fract() + map.options.size().area() as f32 * pace;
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
