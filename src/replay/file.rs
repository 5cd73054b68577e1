//! A replay as text.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Millis, Moves, Outcome, Replay};
use crate::launch::Launch;
use crate::link;
use crate::opened::OpenedMap;
use crate::seal::{Seal, SealError};

const SEAL: Seal = Seal {
    kind: "replay",
    version: 1,
};

/// A link to the Daily means today's, so a file has to add the day.
const DAILY_PREFIX: &str = "mode=daily&date=";

/// About a day of holding a key down. With the allowance for each tile, it bounds how long a
/// file can keep its reader busy.
const BASE_ACTIONS: usize = 1_000_000;
const ACTIONS_PER_TILE: usize = 4;

#[derive(Serialize, Deserialize)]
struct Content<'a> {
    game: String,
    millis: Millis,
    helped_before_restart: bool,
    outcome: Outcome,
    actions: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opened: Option<Tiles<'a>>,
}

/// A map that no options could make again.
#[derive(Serialize, Deserialize)]
struct Tiles<'a> {
    name: Cow<'a, str>,
    fog: bool,
    packed: Cow<'a, str>,
}

/// Which game a sound file holds. It is much quicker to read than the actions.
#[derive(Deserialize)]
pub(crate) struct Heading {
    game: String,
}

impl Heading {
    pub fn decode(text: &str) -> Result<Self, SealError> {
        SEAL.open(text)
    }

    pub fn is_of(&self, launch: &Launch) -> bool {
        self.game == identity(launch)
    }
}

impl Replay {
    /// The text of its file. `outcome` is what its actions led to.
    pub fn encode(&self, outcome: Outcome) -> String {
        SEAL.close(&Content {
            game: identity(&self.launch),
            millis: self.elapsed,
            helped_before_restart: self.helped_before_restart,
            outcome,
            actions: self.moves.text().into(),
            opened: match &self.launch {
                Launch::Opened { map, fog } => map.packed().map(|packed| Tiles {
                    name: map.name().into(),
                    fog: *fog,
                    packed: packed.into(),
                }),
                _ => None,
            },
        })
    }

    /// Reads a file's text. No map is generated, and no action is tried.
    pub fn decode(text: &str) -> Result<Self, SealError> {
        let content: Content = SEAL.open(text)?;
        let empty = Self::new(launch_of(&content.game, content.opened)?);
        let replay = Self {
            moves: Moves::parse(content.actions.into_owned())
                .ok_or_else(|| SealError::garbled("its actions cannot be read"))?,
            elapsed: content.millis,
            helped_before_restart: content.helped_before_restart,
            claim: Some(content.outcome),
            ..empty.ok_or_else(|| SealError::garbled("it names no game"))?
        };
        if replay.moves.end().time > replay.elapsed {
            Err(SealError::garbled("its actions outlast its clock"))
        } else if replay.is_too_long() {
            Err(SealError::TooLarge)
        } else {
            Ok(replay)
        }
    }

    /// Whether its file would be refused.
    pub(crate) fn is_too_long(&self) -> bool {
        let tiles = match &self.launch {
            Launch::Opened { map, .. } => map.map().grid.size().area(),
            launch => launch
                .level_options()
                .map_or(0, |(options, _)| options.size().area()),
        };
        self.action_count() > BASE_ACTIONS + ACTIONS_PER_TILE * tiles
    }
}

/// A query string that is the same for two launches only if they are the same game.
pub(crate) fn identity(launch: &Launch) -> String {
    match launch {
        Launch::Daily(date) => format!("{DAILY_PREFIX}{date}"),
        Launch::Opened { map, fog } => {
            let packed = map.packed().unwrap_or_default();
            format!(
                "opened={:08x}-{}&fog={fog}",
                crc32fast::hash(packed.as_bytes()),
                packed.len()
            )
        }
        _ => link::write(launch),
    }
}

fn launch_of(query: &str, opened: Option<Tiles>) -> Result<Launch, SealError> {
    let launch = match (opened, query.strip_prefix(DAILY_PREFIX)) {
        (Some(Tiles { name, fog, packed }), _) => {
            let map = OpenedMap::unpack(&packed, name.into()).map_err(SealError::garbled)?;
            Launch::Opened { map, fog }
        }
        (None, Some(date)) => Launch::Daily(date.parse().map_err(SealError::garbled)?),
        (None, None) => link::read(query).map_err(SealError::garbled)?,
    };
    // A link may leave the seed or the day to chance, and may hold names that mean nothing.
    if identity(&launch) == query {
        Ok(launch)
    } else {
        Err(SealError::garbled("it does not name one game exactly"))
    }
}
