//! Which game, checked once for flags, links, saves and menus.

use std::{collections::BTreeSet, fmt, sync::Arc};

use crate::generate::{MapOptions, MapRequest, SEED, Seed};
use crate::grade::GRADE;
use crate::msg;
use crate::options::{OptionInfo, Options, Value, one_of, refusal};
use crate::rules::{Beginning, FOG, Mode, Modes, OpenedMap, Setup};
use crate::text::Message;

/// Names the mode.
pub const MODE: &OptionInfo = &OptionInfo {
    name: "mode",
    value: Value::Written("MODE"),
    help: "What to play",
};
/// Names the version of its rules.
pub const RULES: &OptionInfo = &OptionInfo {
    name: "rules",
    value: Value::Written("N"),
    help: "An earlier version of the mode's rules (default: the newest)",
};

/// Every option that can ask for a game of one of these modes.
pub fn every_option(modes: Modes) -> impl Iterator<Item = &'static OptionInfo> {
    let mut names = BTreeSet::new();
    // Modes may share one.
    let own = modes
        .iter()
        .flat_map(|mode| mode.options())
        .filter(move |option| names.insert(option.name));
    [MODE, RULES, FOG]
        .into_iter()
        .chain(MapRequest::OPTIONS)
        .chain(own)
}

/// One game exactly. It displays as the arguments of `clew play` that start it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSpec {
    mode: &'static dyn Mode,
    setup: Setup,
}

impl GameSpec {
    /// A game of `mode`, by its newest rules. What `options` leave open is settled now.
    pub fn new(
        mode: &'static dyn Mode,
        options: Options,
        map: Option<Arc<OpenedMap>>,
    ) -> Result<Self, Message> {
        Self::settled(
            mode,
            Setup {
                rules: mode.newest_rules(),
                options,
                map,
            },
        )
    }

    /// The game that `options` ask for, among which may be its [`MODE`] and its [`RULES`].
    pub fn read(
        modes: Modes,
        options: Options,
        map: Option<Arc<OpenedMap>>,
    ) -> Result<Self, Message> {
        let mode = mode_of(modes, &options)?;
        let has = |mode: &dyn Mode, name| mode.options().iter().any(|option| option.name == name);
        for (name, _) in options.pairs().filter(|&(name, _)| !has(mode, name)) {
            if let Some(owner) = modes.iter().find(|other| has(**other, name)) {
                return Err(msg!("option-of-other-mode", name, owner = owner.name()));
            }
        }
        let rules = options.get(RULES)?.unwrap_or(mode.newest_rules());
        Self::settled(
            mode,
            Setup {
                rules,
                options,
                map,
            },
        )
    }

    fn settled(mode: &'static dyn Mode, asked: Setup) -> Result<Self, Message> {
        if !(1..=mode.newest_rules()).contains(&asked.rules) {
            return Err(msg!(
                "option-no-such-rules",
                rules = asked.rules,
                mode = mode.name(),
                newest = mode.newest_rules()
            ));
        }
        if asked.map.is_some()
            && (!mode.opens_maps()
                || asked.map_request()? != MapRequest::default()
                || asked.options.get::<String>(&GRADE)?.is_some())
        {
            return Err(msg!("option-with-file"));
        }
        Ok(Self {
            mode,
            setup: Setup {
                options: mode.settle(&asked)?,
                ..asked
            },
        })
    }

    /// Its mode.
    pub fn mode(&self) -> &'static dyn Mode {
        self.mode
    }

    /// Its rules, options and map.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Another game like it, from this seed. One whose map was opened gives way to the usual map.
    pub fn with_seed(&self, seed: Seed) -> Result<Self, Message> {
        Self::new(
            self.mode,
            self.options_for_another_map().with(SEED, Some(seed)),
            None,
        )
    }

    /// Its options, without those that hold or belong to its own map.
    pub fn options_for_another_map(&self) -> Options {
        let without = |options: Options, option| options.with(option, None::<&str>);
        let own = self.mode.options_of_one_map().iter();
        own.fold(self.setup.options.clone(), without)
    }

    /// Starts the game, if it is one.
    pub fn begin(&self) -> Option<Beginning> {
        self.mode.begin(&self.setup)
    }

    /// Whether it is a game, with a way out.
    pub fn is_playable(&self) -> bool {
        self.mode.is_a_game(&self.setup.options)
            && self
                .setup
                .map
                .as_ref()
                .is_none_or(|map| map.par().is_some())
    }

    /// A short name such as `Maze 41x29 prim`.
    pub fn title(&self) -> Message {
        self.mode.title(&self.setup)
    }

    /// What its map is made from, if it has just one, which is generated.
    pub fn map_options(&self) -> Option<MapOptions> {
        self.mode.map_options(&self.setup)
    }

    /// Whether one level is the whole game, so that it can be restarted, raced and given stars.
    pub fn is_one_level(&self) -> bool {
        self.setup.map.is_some() || self.map_options().is_some()
    }

    /// The options that [`Self::read`] turns back into it, given its map.
    pub fn to_options(&self) -> Options {
        let name = Some(self.mode.name()).filter(|_| !self.mode.is_implied());
        Options::default()
            .with(MODE, name)
            .and(self.setup.options.clone())
            .with(RULES, Some(self.setup.rules))
    }
}

pub(super) fn mode_of(modes: Modes, options: &Options) -> Result<&'static dyn Mode, Message> {
    let name = options.get::<String>(MODE)?;
    let implied = modes.iter().find(|mode| mode.is_implied_by(options));
    let is_meant = |mode: &&dyn Mode| match (&name, implied) {
        (Some(name), _) => name.eq_ignore_ascii_case(mode.name()),
        (None, Some(implied)) => implied.name() == mode.name(),
        (None, None) => mode.is_implied(),
    };
    let refused = || {
        refusal(
            MODE.name,
            name.as_deref().unwrap_or_default(),
            one_of(modes.iter().map(|mode| mode.name())),
        )
    };
    modes.iter().copied().find(is_meant).ok_or_else(refused)
}

impl fmt::Display for GameSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_options().fmt(f)
    }
}
