//! The resource that holds the map, at whatever stage it has reached.

use std::task::{Poll, ready};

use bevy::prelude::*;

use super::{BuildLevel, Ground, Panes, Purpose};
use crate::generate::{Algorithm, MapOptions, Observer};
use crate::lab::Lab;
use crate::launch::Launch;
use crate::map::{Grid, Map, Size};
use crate::replay::{Millis, Playback, Replay, ReplayError};
use crate::rules::{Action, Construction, Event, Game, Level};
use crate::rules::{descent::Run, endless::Journey};

/// The truth about the map. Tile entities and pictures are only views of it.
#[derive(Resource)]
pub struct CurrentMap {
    /// What would start this game again.
    pub launch: Launch,
    /// What it is for.
    pub purpose: Purpose,
    /// Where the Lab's second copy of the map lies, when two searches race.
    pub panes: Panes,
    stage: Stage,
    /// A maze's options, which its level does not keep.
    options: Option<MapOptions>,
    /// What the player has done, if it is to be kept.
    replay: Option<Replay>,
    is_given_up: bool,
}

enum Stage {
    Building(Construction),
    /// A save's actions are being applied again.
    Resuming(Game, Box<Playback>),
    Ready(Game),
    Lab(Box<Lab>),
    /// Only while one stage is being turned into the next.
    Between,
}

impl CurrentMap {
    pub(super) fn new(
        BuildLevel {
            launch,
            purpose,
            resume,
            ..
        }: &BuildLevel,
    ) -> Option<Self> {
        let replay = resume.clone().or_else(|| Replay::new(launch.clone()));
        let mut map = Self {
            launch: launch.clone(),
            purpose: *purpose,
            panes: Panes::default(),
            is_given_up: false,
            stage: Stage::Between,
            options: launch.level_options().map(|(options, _)| options),
            replay: replay.filter(|_| *purpose == Purpose::Play),
        };
        map.stage = match launch {
            _ if let Some(game) = launch.run_from_seed() => map.begin(game),
            Launch::Lab(setup) => Stage::Lab(Box::new(Lab::new(setup.clone()))),
            _ => Stage::Building(launch.construction()?),
        };
        Some(map)
    }

    /// The game, once its level is ready.
    pub fn game(&self) -> Option<&Game> {
        if let Stage::Ready(game) = &self.stage {
            Some(game)
        } else {
            None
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

    /// The journey, if this is Endless.
    pub fn journey(&self) -> Option<&Journey> {
        self.game()?.journey()
    }

    /// The level, once it is ready, if it is the whole game.
    pub fn maze(&self) -> Option<&Level> {
        self.game()?.maze()
    }

    /// The Lab, if that is what is open.
    pub fn lab(&self) -> Option<&Lab> {
        if let Stage::Lab(lab) = &self.stage {
            Some(lab)
        } else {
            None
        }
    }

    pub(in crate::game) fn lab_mut(&mut self) -> Option<&mut Lab> {
        if let Stage::Lab(lab) = &mut self.stage {
            Some(lab)
        } else {
            None
        }
    }

    /// The finished map, of a level or of the Lab.
    pub fn finished(&self) -> Option<&Map> {
        self.level().map(Level::map).or_else(|| self.lab()?.map())
    }

    /// The record of the game so far, if it is being played and kept.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// What the map was made from, unless it was opened from a file, painted, or has no end.
    pub fn options(&self) -> Option<&MapOptions> {
        match &self.stage {
            Stage::Ready(Game::Descent(run)) => Some(run.options()),
            Stage::Lab(lab) => lab.setup().opened.is_none().then(|| &lab.setup().options),
            _ => self.options.as_ref(),
        }
    }

    /// The generator whose scenery the map has. Sandstone's walls suit one of any shape.
    pub fn scenery(&self) -> Algorithm {
        self.options()
            .map_or(Algorithm::Division, MapOptions::algorithm)
    }

    /// The map's size, which is known before its tiles are.
    pub fn size(&self) -> Size {
        self.grid().map_or(Size::new(0, 0), Grid::size)
    }

    /// The tiles to draw, if there are any yet.
    pub fn ground(&self) -> Option<Ground<'_>> {
        let is_shown = !self.is_building() || self.purpose == Purpose::Backdrop;
        Some(Ground {
            grid: self.grid().filter(|_| is_shown)?,
            level: self.level(),
            panes: self.panes,
            algorithm: self.scenery(),
            journey: self.journey(),
        })
    }

    /// How far construction, or going through a save, has come.
    pub fn percent_done(&self) -> usize {
        match &self.stage {
            Stage::Building(construction) => construction.percent_done(),
            Stage::Resuming(_, playback) => playback.percent_done(),
            _ => 100,
        }
    }

    /// Whether the map is made, and a save's moves are being played through on it.
    pub fn is_resuming(&self) -> bool {
        matches!(self.stage, Stage::Resuming(..))
    }

    fn grid(&self) -> Option<&Grid> {
        match &self.stage {
            Stage::Building(construction) => Some(construction.grid()),
            Stage::Resuming(game, _) | Stage::Ready(game) => Some(game.level().grid()),
            Stage::Lab(lab) => Some(lab.grid()),
            Stage::Between => None,
        }
    }

    pub(super) fn is_building(&self) -> bool {
        matches!(self.stage, Stage::Building(_) | Stage::Resuming(..))
    }

    pub(super) fn is_carving(&self) -> bool {
        matches!(self.stage, Stage::Building(Construction::Carving(_)))
    }

    pub(super) fn advance(
        &mut self,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Poll<Result<(), ReplayError>> {
        if let Stage::Resuming(game, playback) = &mut self.stage {
            ready!(playback.advance(game, budget))?;
        }
        self.stage = match std::mem::replace(&mut self.stage, Stage::Between) {
            Stage::Building(Construction::Ready(level)) => self.begin(self.launch.maze_on(level)),
            Stage::Building(construction) => {
                Stage::Building(construction.advance(budget, observer))
            }
            Stage::Resuming(game, _) => Stage::Ready(game),
            finished => finished,
        };
        if self.is_building() {
            Poll::Pending
        } else {
            Poll::Ready(Ok(()))
        }
    }

    /// Takes a game at its start, which is ready unless there is a save to go through.
    fn begin(&self, game: Game) -> Stage {
        match &self.replay {
            Some(replay) => Stage::Resuming(game, Box::new(Playback::new(replay.clone()))),
            None => Stage::Ready(game),
        }
    }

    pub(in crate::game) fn apply(&mut self, action: Action, time: Millis, events: &mut Vec<Event>) {
        let Stage::Ready(game) = &mut self.stage else {
            return;
        };
        game.apply(action, events);
        if let Some(replay) = &mut self.replay {
            replay.push(action, time);
        }
    }

    /// Returns whether there was a maze to restart.
    pub(super) fn restart(&mut self) -> bool {
        let Stage::Ready(Game::Maze(level)) = &mut self.stage else {
            return false;
        };
        level.restart();
        self.replay.iter_mut().for_each(Replay::restart);
        true
    }

    /// Whether the player has ended this run early.
    pub fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    /// The game, while the player can move in it.
    pub fn live_game(&self) -> Option<&Game> {
        self.game()
            .filter(|game| game.takes_moves() && !self.is_given_up)
    }

    pub(in crate::game) fn give_up(&mut self) {
        (self.replay, self.is_given_up) = (None, true);
    }
}
