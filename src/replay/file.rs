//! A replay as text.

use serde::{Deserialize, Serialize};

use super::{Millis, Moves, Outcome, Replay};
use crate::launch::Launch;
use crate::link;
use crate::opened::OpenedMap;
use crate::seal::{Seal, SealError};
use crate::thumbnail::Thumbnail;

const SEAL: Seal = Seal {
    kind: "replay",
    version: 1,
};

/// Read apart from links, which refuse a day that this clock has not reached.
const DAILY_PREFIX: &str = "mode=daily&date=";

/// About a day of holding a key down. With the allowance for each tile, it bounds how long a
/// file can keep its reader busy.
const BASE_ACTIONS: usize = 1_000_000;
const ACTIONS_PER_TILE: usize = 4;

/// The fields of a replay's file. Reading them unpacks no map and looks at no action.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ReplayFile {
    pub game: String,
    pub millis: Millis,
    pub helped_before_restart: bool,
    pub outcome: Outcome,
    pub actions: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opened: Option<Tiles>,
    /// What the player has called a saved game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thumbnail: Option<Thumbnail>,
}

/// A map that no options could make again.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tiles {
    pub name: String,
    fog: bool,
    packed: String,
}

impl ReplayFile {
    pub fn decode(text: &str) -> Result<Self, SealError> {
        SEAL.open(text)
    }

    pub fn encode(&self) -> String {
        SEAL.close(self)
    }

    /// Whether this is the same game as `earlier`, and has taken all of its actions.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.game == earlier.game && self.actions.starts_with(&earlier.actions)
    }

    /// The game, unless its map has no seed.
    pub fn seeded_launch(&self) -> Option<Launch> {
        launch_of(&self.game, None).ok()
    }

    pub fn is_assisted(&self) -> bool {
        self.helped_before_restart || Moves::call_the_thread(&self.actions)
    }
}

impl Replay {
    /// The text of its file. `outcome` is what its actions led to.
    pub fn encode(&self, outcome: Outcome) -> String {
        self.to_file(outcome).encode()
    }

    pub(crate) fn to_file(&self, outcome: Outcome) -> ReplayFile {
        ReplayFile {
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
            name: None,
            thumbnail: None,
        }
    }

    /// Reads a file's text. No map is generated, and no action is tried.
    pub fn decode(text: &str) -> Result<Self, SealError> {
        let content = ReplayFile::decode(text)?;
        let empty = Self::new(launch_of(&content.game, content.opened)?);
        let replay = Self {
            moves: Moves::parse(content.actions)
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
            let map = OpenedMap::unpack(&packed, name).map_err(SealError::garbled)?;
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
