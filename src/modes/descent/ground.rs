//! What lies on a floor's tiles besides monsters and items.

use strum::IntoStaticStr;

use crate::map::{Layer, Pos, Size};
use crate::text::Message;

/// Something on a tile that changes how it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Feature {
    /// A wall tile that stands alone.
    Pillar,
    /// It hides whoever is in it, and what is behind it.
    Grass,
    /// Whatever moves on to it slides on.
    Ice,
    /// It becomes a pit when it is left.
    Crack,
    /// The player cannot enter it, and a monster that does is gone.
    Pit,
    /// A pit with a boulder in it, which is plain floor.
    FilledPit,
    /// A move that ends on it swaps all gates.
    Switch,
    /// A gate that is as good as a wall, though it can be seen through.
    ShutGate,
    /// A gate that can be passed.
    OpenGate,
    /// A door that can never be shut again.
    BrokenDoor,
    /// It bars the stairs until the Minotaur is beaten.
    Seal,
    /// It can be pushed. It lies on top of the ground.
    Boulder,
    /// It fells the first monster to cross it. It lies on top of the ground.
    TripLine,
}

impl Feature {
    /// What it is called.
    pub fn name(self) -> Message {
        Message::of("descent-feature", self)
    }

    /// What it does, in one line.
    pub fn description(self) -> Message {
        Message::of("descent-feature-about", self)
    }

    /// Whether it stops everything that moves.
    pub const fn is_solid(self) -> bool {
        matches!(
            self,
            Self::Pillar | Self::ShutGate | Self::Seal | Self::Boulder
        )
    }

    /// Whether a step on to it is, and will stay, just a step.
    pub const fn is_plain(self) -> bool {
        matches!(
            self,
            Self::Grass | Self::FilledPit | Self::BrokenDoor | Self::TripLine
        )
    }
}

/// The features of one floor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ground {
    under: Layer<Option<Feature>>,
    over: Layer<Option<Feature>>,
}

impl Default for Ground {
    fn default() -> Self {
        Self::new(Size::new(0, 0))
    }
}

impl Ground {
    /// Bare ground for a map of `size`.
    pub fn new(size: Size) -> Self {
        Self {
            under: Layer::new(size),
            over: Layer::new(size),
        }
    }

    /// The topmost feature on `pos`.
    #[inline]
    pub fn at(&self, pos: Pos) -> Option<Feature> {
        self.over.get(pos).or(self.under.get(pos))
    }

    /// Every feature, with what is underneath before what is on top.
    pub fn all(&self) -> impl Iterator<Item = (Pos, Feature)> {
        [&self.under, &self.over].into_iter().flat_map(|layer| {
            let tiles = layer.size().positions();
            tiles.filter_map(|pos| Some((pos, layer.get(pos)?)))
        })
    }

    /// Puts `feature` on `pos`.
    pub fn put(&mut self, pos: Pos, feature: Feature) {
        match feature {
            Feature::Boulder | Feature::TripLine => self.over.set(pos, Some(feature)),
            _ => self.under.set(pos, Some(feature)),
        }
    }

    /// Takes the topmost feature off `pos`.
    pub(super) fn lift(&mut self, pos: Pos) {
        match self.over.get(pos) {
            Some(_) => self.over.set(pos, None),
            None => self.under.set(pos, None),
        }
    }

    /// Whether `pos` is `feature`, whatever lies on top.
    #[inline]
    pub(super) fn is(&self, pos: Pos, feature: Feature) -> bool {
        self.under.get(pos) == Some(feature)
    }
}
