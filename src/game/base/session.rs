//! The game that is being played. Tile entities and pictures are only views of it.

use std::fmt;
use std::time::Duration;

use bevy::prelude::*;

use crate::generate::MapOptions;
use crate::rules::{Action, Event, Level, Millis, Mode, Rules, clock};
use crate::session::GameSpec;
use crate::session::replay::Replay;
use crate::shape::Maze;

/// Which game it is, the game itself once it is ready, and the record of it.
#[derive(Resource, Default)]
pub struct Session {
    /// What it is for.
    pub purpose: Purpose,
    spec: Option<GameSpec>,
    game: Option<Box<dyn Rules>>,
    replay: Option<Replay>,
    /// The options of a game's one map, or of a map that is only on show.
    options: Option<MapOptions>,
    is_given_up: bool,
}

/// Why a game is on screen.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    /// To be watched behind the title menu.
    #[default]
    Backdrop,
    /// To be played.
    Play,
    /// To show a replay on.
    Watch,
}

impl Session {
    pub(crate) fn new(spec: Option<GameSpec>, purpose: Purpose, replay: Option<Replay>) -> Self {
        let options = spec.as_ref().and_then(GameSpec::map_options);
        Self {
            purpose,
            spec,
            game: None,
            replay,
            options,
            is_given_up: false,
        }
    }

    /// What would start it again. The title's backdrop has none.
    pub fn spec(&self) -> Option<&GameSpec> {
        self.spec.as_ref()
    }

    /// Whether it is of this mode.
    pub fn is_of(&self, mode: &dyn Mode) -> bool {
        self.spec()
            .is_some_and(|spec| spec.mode().name() == mode.name())
    }

    /// Whether one level is the whole game.
    pub fn is_one_level(&self) -> bool {
        self.spec().is_some_and(|spec| {
            spec.is_playable() && (self.options.is_some() || spec.setup().map.is_some())
        })
    }

    /// The game, once it is ready.
    pub fn game(&self) -> Option<&dyn Rules> {
        self.game.as_deref()
    }

    /// The game, if it is one of these. Only its own mode should ask.
    pub fn game_as<R: Rules>(&self) -> Option<&R> {
        self.game()?.downcast()
    }

    /// The game, while the player can move in it.
    pub fn live_game(&self) -> Option<&dyn Rules> {
        self.game()
            .filter(|game| game.takes_moves() && !self.is_given_up)
    }

    /// The level, once it is ready.
    pub fn level(&self) -> Option<&Level> {
        self.game().map(Rules::level)
    }

    /// The level's maze, if its cells are not square.
    pub fn shape(&self) -> Option<&Maze> {
        self.level()?.shape().map(|maze| &**maze)
    }

    /// The level, if its tiles alone decide where a step leads.
    pub fn walked_level(&self) -> Option<&Level> {
        self.game()
            .filter(|game| game.is_a_walk())
            .map(Rules::level)
    }

    /// The record of the game so far, if it is being played.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// What the map was made from, unless it was opened from a file, painted, or has no end.
    pub fn options(&self) -> Option<&MapOptions> {
        self.game()
            .and_then(Rules::map_options)
            .or(self.options.as_ref())
    }

    /// Whether the player has ended it early.
    pub fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    /// Says what a map that is only on show has become.
    pub fn describe(&mut self, spec: Option<GameSpec>, options: Option<MapOptions>) {
        (self.spec, self.options) = (spec, options);
    }

    pub(crate) fn begin(&mut self, game: Box<dyn Rules>) {
        self.game = Some(game);
    }

    pub(crate) fn give_up(&mut self) {
        (self.replay, self.is_given_up) = (None, true);
    }

    pub(super) fn apply(&mut self, action: Action, time: Millis, events: &mut Vec<Event>) {
        let Some(game) = &mut self.game else { return };
        game.apply(action, events);
        self.replay
            .iter_mut()
            .for_each(|replay| replay.push(action, time));
    }
}

/// Time spent on this game, from the first step and not counting pauses.
#[derive(Resource, Default)]
pub struct Clock(pub Duration);

impl Clock {
    /// The time as replays count it.
    pub fn millis(&self) -> Millis {
        self.0.as_millis() as Millis
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&clock(self.millis()))
    }
}
