//! What the rest of Clew needs to know of a way to play.

use std::{fmt, sync::Arc};

use super::{Beginning, Millis, OpenedMap, Outcome, Rules, Table};
use crate::generate::{MapOptions, MapRequest, Seed};
use crate::msg;
use crate::options::{OptionInfo, Options, Value};
use crate::text::Message;

/// Which edition of a mode's rules, counting from 1. A stored game keeps its own for good.
pub type RulesVersion = u32;

/// The one option besides the map's that several modes take.
pub const FOG: &OptionInfo = &OptionInfo {
    name: "fog",
    value: Value::Switch,
    help: "Show only what is in line of sight (some modes always do)",
};

/// A way to play.
pub trait Mode: Sync {
    /// Its name in flags, links and saves. The message `mode-NAME` is what players call it.
    fn name(&self) -> &'static str;

    /// Its line in `--help`.
    fn about(&self) -> &'static str;

    /// Checks what was asked for, and returns the options in full, with nothing left to chance.
    fn settle(&self, asked: &Setup) -> Result<Options, Message>;

    /// Starts the game, unless this mode is no game.
    fn begin(&self, setup: &Setup) -> Option<Beginning>;

    /// Whether these options ask for something that is played and saved, and not just looked at.
    fn is_a_game(&self, _options: &Options) -> bool {
        true
    }

    /// The version of its rules that new games get.
    fn newest_rules(&self) -> RulesVersion {
        1
    }

    /// The options that it alone takes.
    fn options(&self) -> &'static [OptionInfo] {
        &[]
    }

    /// Those of its options that hold a map or a place in one, and so do not carry over to the next.
    fn options_of_one_map(&self) -> &'static [OptionInfo] {
        &[]
    }

    /// Whether it is the one that flags and links mean when they name none.
    fn is_implied(&self) -> bool {
        false
    }

    /// Whether these options, which name no mode, can only mean this one.
    fn is_implied_by(&self, _options: &Options) -> bool {
        false
    }

    /// Whether it takes a map that has no seed.
    fn opens_maps(&self) -> bool {
        false
    }

    /// Refuses a game that a save may hold, but that cannot be asked for today.
    fn check_available(&self, _setup: &Setup) -> Result<(), Message> {
        Ok(())
    }

    /// What its map is made from, if it has just one, which is generated.
    fn map_options(&self, _setup: &Setup) -> Option<MapOptions> {
        None
    }

    /// Whether whoever asks for a game that is in progress means to go on with it.
    fn resumes(&self, _setup: &Setup) -> bool {
        true
    }

    /// Whether help in one try counts in every later one, though the game has no map options.
    fn remembers_help(&self, _setup: &Setup) -> bool {
        false
    }

    /// A short name for the game. It leaves out the seed, which may be of any length.
    fn title(&self, _setup: &Setup) -> Message {
        Message::of("mode", self.name())
    }

    /// How a game stands, such as `212 steps, par 198`.
    fn progress(&self, _rules: RulesVersion, outcome: &Outcome) -> Message {
        outcome.steps_and_par()
    }

    /// The name of its [`Figures`](super::Figures), if it has any.
    fn figures_name(&self) -> Option<&'static str> {
        None
    }

    /// A table that holds only the result of `game`, if it keeps records of such games.
    fn result(&self, _setup: &Setup, _game: &dyn Rules, _time: Millis) -> Option<Table> {
        None
    }

    /// Each of its tables of records, with nothing in it.
    fn empty_tables(&self) -> Vec<Table> {
        Vec::new()
    }
}

impl fmt::Debug for dyn Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl PartialEq for dyn Mode {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for dyn Mode {}

/// The modes that there are.
pub type Modes = &'static [&'static dyn Mode];

/// Which of a mode's games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The rules to play it by.
    pub rules: RulesVersion,
    /// Its options.
    pub options: Options,
    /// Its map, if that came from a file or was painted.
    pub map: Option<Arc<OpenedMap>>,
}

impl Setup {
    /// The map options among its options.
    pub fn map_request(&self) -> Result<MapRequest, Message> {
        MapRequest::from_options(&self.options)
    }

    /// Its seed, if it has one.
    pub fn seed(&self) -> Option<Seed> {
        self.map_request().ok()?.seed
    }

    /// The options of a mode that makes its own maps, and so takes only a seed.
    pub fn seed_alone(&self, mode: &dyn Mode) -> Result<Options, Message> {
        let mut others = self.map_request()?;
        let seed = Some(others.seed.take().unwrap_or_else(Seed::fresh));
        if others != MapRequest::default() {
            return Err(msg!("option-seed-only", mode = mode.name()));
        }
        Ok(MapRequest { seed, ..others }.to_options())
    }
}
