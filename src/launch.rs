//! Where the game starts.

use clap::ValueEnum;

use crate::generate::{MapOptions, MapRequest, OptionsError, Seed};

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
}
