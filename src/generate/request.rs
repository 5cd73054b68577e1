//! Map options as a user gives them, and the one place that checks them.

use std::fmt;

use super::options::Shaping;
use super::{Algorithm, Difficulty, Ends, MAX_SIDE, MapOptions, Seed};
use crate::map::{Key, Size};
use crate::msg;
use crate::options::{OptionInfo, Options, Value};
use crate::shape::GridKind;
use crate::text::Message;

pub(super) const DEFAULT_RUN_LENGTH: u32 = 3;
const DEFAULT_ROOM_CHANCE: u8 = 70;
/// With less, a dungeon is nearly all corridor, which is trimmed away.
const KEYED_ROOM_CHANCE: u8 = 30;

/// Makes the struct, its list of options, and the ways between the two, from one table.
macro_rules! map_request {
    ($(#[doc = $help:literal] $field:ident: $kind:ty = $name:literal, $value:expr;)*) => {
        /// Map options from flags, a link or a menu. Any may be missing or out of range.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct MapRequest {
            $(#[doc = $help] pub $field: Option<$kind>,)*
        }

        impl MapRequest {
            /// Every map option.
            pub const OPTIONS: &[OptionInfo] = &[$(OptionInfo { name: $name, value: $value, help: $help.trim_ascii() }),*];

            /// Reads the map options among `options`.
            pub fn from_options(options: &Options) -> Result<Self, Message> {
                let [$($field),*] = Self::OPTIONS else { unreachable!() };
                Ok(Self { $($field: options.get($field)?),* })
            }

            /// Writes those that are given.
            pub fn to_options(&self) -> Options {
                let [$($field),*] = Self::OPTIONS else { unreachable!() };
                Options::default()$(.with($field, self.$field.as_ref()))*
            }
        }
    };
}

map_request! {
    /// How the map is made (default: backtracker)
    algorithm: Algorithm = "algorithm", Value::variant_of::<Algorithm>();
    /// Size in tiles, walls included; overrides --difficulty
    size: Size = "size", Value::Written("WxH");
    /// A named size (default: easy, or expert for a dungeon)
    difficulty: Difficulty = "difficulty", Value::variant_of::<Difficulty>();
    /// Any number or text; the same seed gives the same map (default: a fresh one)
    seed: Seed = "seed", Value::Written("TEXT");
    /// Share of dead ends to open, or of dungeon rooms to try a shortcut from (default: 0)
    loops: u8 = "loops", Value::Written("PERCENT");
    /// Keys to fetch, each for a lock on the way to the exit (default: 0)
    keys: u8 = "keys", Value::Written("0..3");
    /// Tunneler: the longest straight run between choices of direction (default: 3)
    run_length: u32 = "run-length", Value::Written("N");
    /// Dungeon: the chance of trying a room rather than a corridor (default: 70)
    room_chance: u8 = "room-chance", Value::Written("PERCENT");
    /// Dungeon: the most rooms and corridors to build (default: as many as fit)
    max_features: u32 = "max-features", Value::Written("N");
    /// The shape of the cells (default: square)
    grid: GridKind = "grid", Value::variant_of::<GridKind>();
    /// Fill the dark part of a picture, or an outline: heart, star, moon, cat, rabbit, fish, butterfly, dinosaur, flower, tree, rocket or house
    mask: String = "mask", Value::Written("NAME|FILE");
    /// Fill these letters
    mask_text: String = "mask-text", Value::Written("TEXT");
    /// Where the start and the goal go (default: corners, or centre on a round grid)
    ends: Ends = "ends", Value::variant_of::<Ends>();
}

/// The size, which a form takes as text.
pub const SIZE: &OptionInfo = &MapRequest::OPTIONS[1];
/// The one map option that games of many maps take too.
pub const SEED: &OptionInfo = &MapRequest::OPTIONS[3];

/// Why a [`MapRequest`] describes no map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self.clone()))]
pub enum OptionsError {
    /// A side is too short or too long.
    Size {
        /// The size asked for.
        size: Size,
        /// The algorithm, which sets the shortest side.
        algorithm: Algorithm,
    },
    /// The named option asks for a maze of cells, which is no map of tiles.
    Shaped(&'static str),
    /// The named percentage is over 100.
    Percent(&'static str),
    /// The named count is zero.
    Zero(&'static str),
    /// There are more keys than letters.
    TooManyKeys,
    /// The map would have too few side passages or rooms to hide its keys in.
    TooSmallForKeys {
        /// The keys asked for.
        keys: u8,
        /// What falls short.
        measure: &'static str,
        /// The least that would do.
        least: u32,
    },
}

impl From<OptionsError> for Message {
    fn from(error: OptionsError) -> Self {
        match error {
            OptionsError::Size { size, algorithm } => msg!(
                "option-size",
                size = size.to_string(),
                algorithm = algorithm.name(),
                least = algorithm.min_side(),
                most = MAX_SIDE
            ),
            OptionsError::Shaped(name) => msg!("option-shaped", name),
            OptionsError::Percent(name) => msg!("option-percent", name),
            OptionsError::Zero(name) => msg!("option-zero", name),
            OptionsError::TooManyKeys => msg!("option-keys", most = Key::ALL.len()),
            OptionsError::TooSmallForKeys {
                keys,
                measure,
                least,
            } => msg!(
                "option-room-for-keys",
                count = keys,
                measure = Message::of("measure", measure),
                least
            ),
        }
    }
}

impl MapRequest {
    /// The names of the options that give a maze its shape.
    pub const SHAPING: [&str; 4] = ["grid", "mask", "mask-text", "ends"];

    /// The name of the first option that only [`Self::resolve_shaped`] takes, if there is one.
    pub fn shaping_option(&self) -> Option<&'static str> {
        let asked = [
            self.grid.unwrap_or_default() != GridKind::Square,
            self.mask.is_some(),
            self.mask_text.is_some(),
            self.ends.is_some_and(|ends| ends != Ends::Corners),
        ];
        Self::SHAPING
            .into_iter()
            .zip(asked)
            .find_map(|(name, is_asked)| is_asked.then_some(name))
    }

    /// `options` without those of a request whose names `is_unwanted` picks.
    pub fn strip(options: Options, is_unwanted: impl Fn(&str) -> bool) -> Options {
        Self::OPTIONS
            .iter()
            .filter(|option| is_unwanted(option.name))
            .fold(options, |options, option| {
                options.with(option, None::<&str>)
            })
    }

    /// The options that [`MapOptions::to_request`] gave this for. A mask is not looked at again.
    pub(crate) fn resolve_again(&self) -> Result<MapOptions, OptionsError> {
        let mut plain = self.clone();
        let shaping = Shaping {
            grid: plain.grid.take().filter(|&grid| grid != GridKind::Square),
            mask: plain.mask.take().map(|name| name.to_lowercase()),
            mask_text: plain.mask_text.take(),
            ends: plain.ends.take(),
        };
        Ok(MapOptions {
            shaping: self.shaping_option().map(|_| shaping.into()),
            ..plain.resolve()?
        })
    }

    /// Fills in the defaults and checks the result. Nothing the size of a map is allocated.
    ///
    /// An option of another algorithm is checked and then dropped, so that equal maps have equal
    /// options.
    pub fn resolve(&self) -> Result<MapOptions, OptionsError> {
        if let Some(name) = self.shaping_option() {
            return Err(OptionsError::Shaped(name));
        }
        let algorithm = self.algorithm.unwrap_or_default();
        let (tunneler, dungeon) = (
            algorithm == Algorithm::Tunneler,
            algorithm == Algorithm::Dungeon,
        );

        let usual = if dungeon {
            Difficulty::Expert
        } else {
            Difficulty::default()
        };
        let size = self
            .size
            .unwrap_or(self.difficulty.unwrap_or(usual).size(algorithm));
        let sides = algorithm.min_side()..=MAX_SIDE;
        if !sides.contains(&size.width) || !sides.contains(&size.height) {
            return Err(OptionsError::Size { size, algorithm });
        }

        let options = MapOptions {
            algorithm,
            size,
            loops: percent("loops", self.loops)?.unwrap_or(0),
            keys: self.keys.unwrap_or(0),
            run_length: count("run-length", self.run_length)?
                .filter(|_| tunneler)
                .unwrap_or(DEFAULT_RUN_LENGTH),
            room_chance: percent("room-chance", self.room_chance)?
                .filter(|_| dungeon)
                .unwrap_or(DEFAULT_ROOM_CHANCE),
            max_features: count("max-features", self.max_features)?.filter(|_| dungeon),
            seed: self.seed.clone().unwrap_or_else(Seed::fresh),
            shaping: None,
        };
        check_keys(&options)?;
        Ok(options)
    }
}

/// Within these limits a good share of layouts have a place for every key, so the generator, which
/// tries one layout after another, soon finds one.
fn check_keys(options: &MapOptions) -> Result<(), OptionsError> {
    let keys = options.keys;
    if usize::from(keys) > Key::ALL.len() {
        return Err(OptionsError::TooManyKeys);
    }
    let zones = u32::from(keys) + 1;
    let zone_area = if options.algorithm == Algorithm::Dungeon {
        200
    } else {
        40
    };
    let limits = [
        ("area", options.size.area() as u32, zones * zone_area),
        (
            "max-features",
            options.max_features.unwrap_or(u32::MAX),
            zones * 5,
        ),
        (
            "room-chance",
            options.room_chance.into(),
            KEYED_ROOM_CHANCE.into(),
        ),
    ];
    match limits
        .into_iter()
        .find(|&(_, value, least)| keys > 0 && value < least)
    {
        Some((measure, _, least)) => Err(OptionsError::TooSmallForKeys {
            keys,
            measure,
            least,
        }),
        None => Ok(()),
    }
}

fn percent(name: &'static str, value: Option<u8>) -> Result<Option<u8>, OptionsError> {
    if value > Some(100) {
        Err(OptionsError::Percent(name))
    } else {
        Ok(value)
    }
}

fn count(name: &'static str, value: Option<u32>) -> Result<Option<u32>, OptionsError> {
    if value == Some(0) {
        Err(OptionsError::Zero(name))
    } else {
        Ok(value)
    }
}

/// An easy maze with a fresh seed.
impl Default for MapOptions {
    fn default() -> Self {
        MapRequest::default()
            .resolve()
            .expect("the defaults describe a map")
    }
}

impl MapOptions {
    /// The shortest request that resolves to these options and names the algorithm and size.
    pub fn to_request(&self) -> MapRequest {
        let Shaping {
            grid,
            mask,
            mask_text,
            ends,
        } = self.shaping.as_deref().cloned().unwrap_or_default();
        MapRequest {
            algorithm: Some(self.algorithm),
            size: Some(self.size),
            difficulty: None,
            seed: Some(self.seed.clone()),
            loops: unless_default(self.loops, 0),
            keys: unless_default(self.keys, 0),
            run_length: unless_default(self.run_length, DEFAULT_RUN_LENGTH),
            room_chance: unless_default(self.room_chance, DEFAULT_ROOM_CHANCE),
            max_features: self.max_features,
            grid,
            mask,
            mask_text,
            ends,
        }
    }
}

fn unless_default<T: PartialEq>(value: T, default: T) -> Option<T> {
    (value != default).then_some(value)
}

impl fmt::Display for MapOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_request().to_options().fmt(f)
    }
}
