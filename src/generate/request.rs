//! Map options as a user gives them, and the one place that checks them.

use clap::value_parser;

use super::{
    Algorithm, Difficulty, MAX_SIDE, MapOptions, Seed,
    options::{DEFAULT_ROOM_CHANCE, DEFAULT_RUN_LENGTH},
};
use crate::map::{Key, Size};

/// With less, a dungeon is nearly all corridor, which is trimmed away.
const KEYED_ROOM_CHANCE: u8 = 30;

/// Map options from flags, a link or a menu. Any may be missing or out of range.
#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Map options", about = None, long_about = None)]
pub struct MapRequest {
    /// How the map is made (default: backtracker)
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub algorithm: Option<Algorithm>,

    /// Size in tiles, walls included; overrides --difficulty
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    pub size: Option<Size>,

    /// A named size (default: easy, or expert for a dungeon)
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub difficulty: Option<Difficulty>,

    /// Any number or text; the same seed gives the same map (default: a fresh one)
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<Seed>,

    /// Share of dead ends to open, or of dungeon rooms to try a shortcut from (default: 0)
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true, value_parser = value_parser!(u8).range(0..=100))]
    pub loops: Option<u8>,

    /// Keys to fetch, each for a lock on the way to the exit (default: 0)
    #[arg(long, value_name = "0..3", allow_negative_numbers = true, value_parser = value_parser!(u8).range(0..=3))]
    pub keys: Option<u8>,

    /// Tunneler: the longest straight run between choices of direction (default: 3)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub run_length: Option<u32>,

    /// Dungeon: the chance of trying a room rather than a corridor (default: 70)
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true, value_parser = value_parser!(u8).range(0..=100))]
    pub room_chance: Option<u8>,

    /// Dungeon: the most rooms and corridors to build (default: as many as fit)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub max_features: Option<u32>,
}

/// Why a [`MapRequest`] describes no map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionsError {
    /// A side is too short or too long.
    #[error("size {size} is out of range: each side of a {algorithm} map must be {} to {MAX_SIDE} tiles", .algorithm.min_side())]
    Size {
        /// The size asked for.
        size: Size,
        /// The algorithm, which sets the shortest side.
        algorithm: Algorithm,
    },
    /// The named percentage is over 100.
    #[error("{0} must be a percentage from 0 to 100")]
    Percent(&'static str),
    /// The named count is zero.
    #[error("{0} must be at least 1")]
    Zero(&'static str),
    /// There are more keys than letters.
    #[error("keys must be from 0 to {}", Key::ALL.len())]
    TooManyKeys,
    /// The map would have too few side passages or rooms to hide its keys in.
    #[error("the map is too small for {keys} key{}: {measure} must be at least {least}", if *.keys == 1 { "" } else { "s" })]
    TooSmallForKeys {
        /// The keys asked for.
        keys: u8,
        /// What falls short.
        measure: &'static str,
        /// The least that would do.
        least: u32,
    },
}

impl MapRequest {
    /// Fills in the defaults and checks the result. Nothing the size of a map is allocated.
    ///
    /// An option of another algorithm is checked and then dropped, so that equal maps have equal
    /// options.
    pub fn resolve(&self) -> Result<MapOptions, OptionsError> {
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
        (
            "width times height",
            options.size.area() as u32,
            zones * zone_area,
        ),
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
