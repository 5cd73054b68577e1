//! A replay as text.

use serde::{Deserialize, Serialize};

use super::Replay;
use super::moves::Moves;
use crate::msg;
use crate::rules::{FOG, Millis, Mode, Modes, OpenedMap, Outcome, RulesVersion};
use crate::session::envelope::{Envelope, EnvelopeError};
use crate::session::spec::mode_of;
use crate::session::thumbnail::Thumbnail;
use crate::session::{GameSpec, RULES, link};

const ENVELOPE: Envelope = Envelope {
    kind: "replay",
    version: 1,
};

/// About a day of holding a key down. With the allowance for each tile, it bounds how long a
/// file can keep its reader busy.
const BASE_ACTIONS: usize = 1_000_000;
const ACTIONS_PER_TILE: usize = 4;

/// The fields of a replay's file. Reading them unpacks no map and looks at no action.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ReplayFile {
    pub game: String,
    #[serde(default = "first_rules")]
    pub rules: RulesVersion,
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

fn first_rules() -> RulesVersion {
    1
}

/// A map that no options could make again.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tiles {
    pub name: String,
    fog: bool,
    packed: String,
}

impl ReplayFile {
    pub fn decode(text: &str) -> Result<Self, EnvelopeError> {
        ENVELOPE.open(text)
    }

    pub fn encode(&self) -> String {
        ENVELOPE.close(self)
    }

    /// Whether this is the same game as `earlier`, and has taken all of its actions.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.game == earlier.game && self.actions.starts_with(&earlier.actions)
    }

    /// A mode or rules that this Clew lacks can only have come from a later one.
    pub fn mode(&self, modes: Modes) -> Result<&'static dyn Mode, EnvelopeError> {
        let mode = mode_of(modes, &link::known_options(modes, &self.game))
            .map_err(EnvelopeError::NewerRules)?;
        if self.rules > mode.newest_rules() {
            return Err(EnvelopeError::NewerRules(msg!(
                "envelope-rules",
                rules = self.rules
            )));
        }
        Ok(mode)
    }

    /// The game. This unpacks its map, if it holds one.
    pub fn spec(&self, modes: Modes) -> Result<GameSpec, EnvelopeError> {
        self.mode(modes)?;
        let unpack = |Tiles { name, packed, .. }: &Tiles| OpenedMap::unpack(packed, name.clone());
        let map = self
            .opened
            .as_ref()
            .map(unpack)
            .transpose()
            .map_err(|error| EnvelopeError::Garbled(error.message()))?;
        let options = link::known_options(modes, &self.game).with(RULES, Some(self.rules));
        let spec = GameSpec::read(modes, options, map).map_err(EnvelopeError::Garbled)?;
        // A link may leave the seed or the day to chance, and may hold names that mean nothing.
        let is_exact = identity(&spec) == self.game && spec.is_playable();
        is_exact
            .then_some(spec)
            .ok_or_else(|| EnvelopeError::Garbled(msg!("envelope-not-one-game")))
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
            game: identity(&self.spec),
            rules: self.spec.setup().rules,
            millis: self.elapsed,
            helped_before_restart: self.helped_before_restart,
            outcome,
            actions: self.moves.text().into(),
            opened: self.spec.setup().map.as_ref().and_then(|map| {
                let fog = self.spec.setup().options.is_on(FOG) == Ok(true);
                Some(Tiles {
                    name: map.name().into(),
                    fog,
                    packed: map.packed()?.into(),
                })
            }),
            name: None,
            thumbnail: None,
        }
    }

    /// Reads a file's text. No map is generated, and no action is tried.
    pub fn decode(modes: Modes, text: &str) -> Result<Self, EnvelopeError> {
        let file = ReplayFile::decode(text)?;
        let replay = Self {
            spec: file.spec(modes)?,
            moves: Moves::parse(file.actions)
                .ok_or_else(|| EnvelopeError::Garbled(msg!("envelope-bad-actions")))?,
            elapsed: file.millis,
            helped_before_restart: file.helped_before_restart,
            claim: Some(file.outcome),
        };
        if replay.moves.end().time > replay.elapsed {
            Err(EnvelopeError::Garbled(msg!("envelope-bad-clock")))
        } else if replay.is_too_long() {
            Err(EnvelopeError::TooLarge)
        } else {
            Ok(replay)
        }
    }

    /// Whether its file would be refused.
    pub(crate) fn is_too_long(&self) -> bool {
        let opened = self
            .spec
            .setup()
            .map
            .as_ref()
            .map(|opened| opened.map().grid.size());
        let size = opened.or_else(|| Some(self.spec.map_options()?.size()));
        self.action_count() > BASE_ACTIONS + ACTIONS_PER_TILE * size.map_or(0, |size| size.area())
    }
}

/// A query string that is the same for two specs only if they are the same game. It names any
/// rules but the first.
pub(crate) fn identity(spec: &GameSpec) -> String {
    let setup = spec.setup();
    let options = spec
        .to_options()
        .with(RULES, Some(setup.rules).filter(|&rules| rules != 1));
    let Some(map) = &setup.map else {
        return link::query_of(&options);
    };
    let (packed, fog) = (
        map.packed().unwrap_or_default(),
        options.is_on(FOG) == Ok(true),
    );
    let options = link::query_of(&options.with(FOG, Some(fog)));
    format!(
        "opened={:08x}-{}&{options}",
        crc32fast::hash(packed.as_bytes()),
        packed.len()
    )
}
