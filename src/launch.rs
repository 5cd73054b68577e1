//! Where the game starts.

use std::{fmt, sync::Arc};

use clap::ValueEnum;

use crate::{
    generate::{MapOptions, MapRequest, OptionsError, Seed, as_flags},
    map::Map,
};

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
    /// A Descent run from this seed.
    Descent(Seed),
    /// Maze mode on a map from a file. No flags or link can ask for it again.
    Opened {
        /// The map, which has a route.
        map: Arc<Map>,
        /// The file's name, to show.
        name: String,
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
    /// Go down through eight dark floors of monsters and treasure
    Descent,
}

/// Why a request describes no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LaunchError {
    /// The map options are wrong.
    #[error(transparent)]
    Options(#[from] OptionsError),
    /// Descent was given a map option other than the seed.
    #[error("descent makes its own floors: of the map options it takes only the seed")]
    DescentOptions,
}

impl Launch {
    /// Checks what flags or a link ask for. Descent always has fog.
    pub fn new(mode: Mode, map: &MapRequest, fog: bool) -> Result<Self, LaunchError> {
        match mode {
            Mode::Maze => Ok(Self::Maze {
                options: map.resolve()?,
                fog,
            }),
            Mode::Descent => {
                let mut others = map.clone();
                let seed = others.seed.take();
                if others != MapRequest::default() {
                    return Err(LaunchError::DescentOptions);
                }
                Ok(Self::Descent(seed.unwrap_or_else(Seed::fresh)))
            }
        }
    }

    /// The names and values that ask for this game, as flags or in a link. Fog is left to the
    /// caller, since a flag for it takes no value.
    pub(crate) fn pairs(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Title | Self::Opened { .. } => Vec::new(),
            Self::Maze { options, .. } => options.pairs(),
            Self::Descent(seed) => vec![("mode", "descent".into()), ("seed", seed.to_string())],
        }
    }

    /// Whether this is a maze that was asked for with fog.
    pub fn asks_for_fog(&self) -> bool {
        matches!(
            self,
            Self::Maze { fog: true, .. } | Self::Opened { fog: true, .. }
        )
    }
}

/// The arguments of `clew play` that start this game, ready to paste into a shell.
impl fmt::Display for Launch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fog = if self.asks_for_fog() { " --fog" } else { "" };
        write!(f, "{}{fog}", as_flags(self.pairs()))
    }
}
