//! Where the game starts.

use std::{fmt, sync::Arc};

use clap::ValueEnum;

use crate::daily::{self, Date};
use crate::generate::{MapOptions, MapRequest, OptionsError, Seed, as_flags};
use crate::lab::{LabSetup, SearchRequest};
use crate::opened::OpenedMap;
use crate::rules::{Construction, Game, Level, descent::Run, endless::Journey};

/// What the window opens on, as a command line or a link asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Launch {
    /// The title screen.
    Title,
    /// Maze mode.
    Maze {
        /// The map.
        options: MapOptions,
        /// Whether only what is in line of sight is shown.
        fog: bool,
    },
    /// The maze that everyone gets on this day.
    Daily(Date),
    /// A Descent run from this seed.
    Descent(Seed),
    /// An Endless journey from this seed.
    Endless(Seed),
    /// The Lab.
    Lab(LabSetup),
    /// Maze mode on a map from a file or the Lab. No flags or link can ask for it again.
    Opened {
        /// The map, which has a route.
        map: Arc<OpenedMap>,
        /// Whether only what is in line of sight is shown.
        fog: bool,
    },
}

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Mode {
    /// Find the exit in as few steps as you can
    #[default]
    Maze,
    /// Today's maze, the same for everyone
    Daily,
    /// Go down through eight dark floors of monsters and treasure
    Descent,
    /// Walk from beacon to beacon through a maze with no border, while the lantern lasts
    Endless,
    /// Watch a maze being carved and searched, step by step, and edit it
    Lab,
}

/// Why a request describes no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LaunchError {
    /// The map options are wrong.
    #[error(transparent)]
    Options(#[from] OptionsError),
    /// Descent or Endless was given a map option other than the seed.
    #[error("{0} makes its own maps: of the map options it takes only the seed")]
    SeedOnly(&'static str),
    /// Daily was given a map option or fog.
    #[error("the daily maze is the same for everyone: it takes no map options and no fog")]
    DailyOptions,
    /// A date was given to a mode other than Daily.
    #[error("date belongs to the daily maze: add the mode daily")]
    DateOutsideDaily,
    /// The Daily of a day to come was asked for.
    #[error("the daily maze of {0} is not out yet: days change at midnight UTC")]
    FutureDaily(Date),
    /// A search was chosen for a mode that shows none.
    #[error("search and rival belong to the lab: add the mode lab")]
    SearchOutsideLab,
    /// The Lab was asked for with fog.
    #[error("the lab shows the whole map: it takes no fog")]
    FogInLab,
}

impl Launch {
    /// Checks what flags or a link ask for. Descent and Endless always have fog.
    pub fn new(mode: Mode, map: &MapRequest, fog: bool) -> Result<Self, LaunchError> {
        match mode {
            Mode::Maze => Ok(Self::Maze {
                options: map.resolve()?,
                fog,
            }),
            Mode::Daily if fog || *map != MapRequest::default() => Err(LaunchError::DailyOptions),
            Mode::Daily => Ok(Self::Daily(Date::today())),
            Mode::Lab if fog => Err(LaunchError::FogInLab),
            Mode::Lab => Ok(Self::Lab(LabSetup::new(map.resolve()?))),
            Mode::Descent => seed_alone(map, "descent").map(Self::Descent),
            Mode::Endless => seed_alone(map, "endless").map(Self::Endless),
        }
    }

    /// The Daily of `date` in place of today's, if one was asked for.
    pub fn with_date(self, date: Option<Date>) -> Result<Self, LaunchError> {
        match (self, date) {
            (launch, None) => Ok(launch),
            (Self::Daily(today), Some(date)) if date > today => Err(LaunchError::FutureDaily(date)),
            (Self::Daily(_), Some(date)) => Ok(Self::Daily(date)),
            _ => Err(LaunchError::DateOutsideDaily),
        }
    }

    /// The same game with the searches that were asked for. Only the Lab takes any.
    pub fn with_searches(self, searches: SearchRequest) -> Result<Self, LaunchError> {
        match self {
            Self::Lab(setup) => Ok(Self::Lab(LabSetup {
                search: searches.search.unwrap_or_default(),
                rival: searches.rival,
                ..setup
            })),
            _ if searches == SearchRequest::default() => Ok(self),
            _ => Err(LaunchError::SearchOutsideLab),
        }
    }

    /// The names and values that ask for this game, as flags or in a link. Fog is left to the
    /// caller, since a flag for it takes no value.
    pub(crate) fn pairs(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Title | Self::Opened { .. } => Vec::new(),
            Self::Maze { options, .. } => options.pairs(),
            Self::Daily(date) => vec![("mode", "daily".into()), ("date", date.to_string())],
            Self::Descent(seed) => vec![("mode", "descent".into()), ("seed", seed.to_string())],
            Self::Endless(seed) => vec![("mode", "endless".into()), ("seed", seed.to_string())],
            Self::Lab(setup) => setup.pairs(),
        }
    }

    /// The map and whether it has fog, for the modes that are one generated level.
    pub fn level_options(&self) -> Option<(MapOptions, bool)> {
        match self {
            Self::Maze { options, fog } => Some((options.clone(), *fog)),
            Self::Daily(date) => Some(daily::level_options(*date)),
            _ => None,
        }
    }

    /// The game, for the modes whose first level is small enough to make on the spot.
    pub fn run_from_seed(&self) -> Option<Game> {
        match self {
            Self::Descent(seed) => Some(Game::Descent(Run::new(seed.clone()))),
            Self::Endless(seed) => Some(Game::Endless(Journey::new(seed.clone()))),
            _ => None,
        }
    }

    /// The seed that the player chose or was given, if the game has one.
    pub fn seed(&self) -> Option<&Seed> {
        match self {
            Self::Maze { options, .. } => Some(options.seed()),
            _ => self.run_seed(),
        }
    }

    /// The seed of a Descent or an Endless journey.
    pub fn run_seed(&self) -> Option<&Seed> {
        match self {
            Self::Descent(seed) | Self::Endless(seed) => Some(seed),
            _ => None,
        }
    }

    /// Starts on the level, for the modes that are one.
    pub fn construction(&self) -> Option<Construction> {
        match self {
            Self::Opened { map, .. } => Some(Construction::Ready(Level::new(
                map.map().clone(),
                map.par()?,
            ))),
            _ => Some(Construction::new(&self.level_options()?.0)),
        }
    }

    /// The game on the level that [`Self::construction`] has made.
    pub fn maze_on(&self, level: Level) -> Game {
        let has_fog = self.asks_for_fog() || self.level_options().is_some_and(|(_, fog)| fog);
        Game::Maze(if has_fog { level.with_fog() } else { level })
    }

    /// Whether this is a maze that was asked for with fog.
    pub fn asks_for_fog(&self) -> bool {
        matches!(
            self,
            Self::Maze { fog: true, .. } | Self::Opened { fog: true, .. }
        )
    }
}

fn seed_alone(map: &MapRequest, mode: &'static str) -> Result<Seed, LaunchError> {
    let mut others = map.clone();
    let seed = others.seed.take();
    if others != MapRequest::default() {
        return Err(LaunchError::SeedOnly(mode));
    }
    Ok(seed.unwrap_or_else(Seed::fresh))
}

/// The arguments of `clew play` that start this game, ready to paste into a shell.
impl fmt::Display for Launch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fog = if self.asks_for_fog() { " --fog" } else { "" };
        write!(f, "{}{fog}", as_flags(self.pairs()))
    }
}
