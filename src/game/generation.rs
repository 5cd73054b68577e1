//! Makes levels a slice at a time, and holds the map that everything else is a view of.

use std::task::Poll;

use bevy::prelude::*;

use super::FrameSet;
use super::level_scope::LevelCleared;
use super::time_slice::TimeSlice;
use crate::generate::{MapOptions, Observer};
use crate::launch::Launch;
use crate::map::{Grid, Pos, Tile};
use crate::rules::descent::Run;
use crate::rules::{Construction, Game, Level};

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
}

/// Why a level is being made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To be played, so it is made out of sight and as fast as frames allow.
    Play,
    /// To be watched behind the title menu, so it is carved in view and slowly.
    Backdrop,
}

/// Puts the player back at the entrance of this maze.
#[derive(Event)]
pub struct RestartLevel;

/// The level has been made, restarted or gone down to, and can be played.
#[derive(Event)]
pub struct LevelReady;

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
    game: Option<Game>,
}

impl CurrentMap {
    /// The game, once its level is ready.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub(super) fn game_mut(&mut self) -> Option<&mut Game> {
        self.game.as_mut()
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

    fn advance(&mut self, budget: usize, observer: &mut impl Observer) -> Poll<()> {
        match self
            .construction
            .take()
            .map(|now| now.advance(budget, observer))
        {
            Some(Construction::Ready(level)) if self.launch.asks_for_fog() => {
                self.game = Some(Game::Maze(level.with_fog()));
            }
            Some(Construction::Ready(level)) => self.game = Some(Game::Maze(level)),
            unfinished => self.construction = unfinished,
        }
        if self.game.is_some() {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    }
}

/// Backdrop tiles carved each second, as a share of the map.
const BACKDROP_PACE: f32 = 0.09;

fn is_building(map: Res<CurrentMap>) -> bool {
    map.construction.is_some()
}

fn start_building(build: On<BuildLevel>, mut commands: Commands) {
    let (options, construction, game) = match &build.launch {
        Launch::Title => return,
        Launch::Maze { options, .. } => (options.clone(), Some(Construction::new(options)), None),
        // A floor is small enough to make within a frame.
        Launch::Descent(seed) => {
            let run = Run::new(seed.clone());
            (run.options().clone(), None, Some(Game::Descent(run)))
        }
    };
    let (launch, purpose, is_ready) = (build.launch.clone(), build.purpose, game.is_some());
    commands.insert_resource(CurrentMap {
        launch,
        purpose,
        options,
        construction,
        game,
    });
    commands.trigger(LevelCleared);
    if is_ready {
        commands.trigger(LevelReady);
    }
}

fn restart_level(_: On<RestartLevel>, mut commands: Commands, mut map: ResMut<CurrentMap>) {
    if let Some(Game::Maze(level)) = map.game_mut() {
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
