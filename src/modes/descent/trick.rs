//! The ways to outwit the Minotaur.

use strum::{IntoStaticStr, VariantArray};

use super::Feature;
use crate::text::Message;

/// A mishap that stops the Minotaur for long. In a showdown, each wounds him once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Trick {
    /// He charged into a pillar.
    Pillar,
    /// He fell into a pit.
    Pit,
    /// He charged into a boulder, or one was pushed into him.
    Boulder,
    /// He charged into a gate, or one shut on him.
    Gate,
    /// He fell over a trip line.
    TripLine,
}

impl Trick {
    /// Every trick.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
    /// How many different ones beat him. Only boulders can run out in a showdown, so it can always
    /// be won.
    pub const TO_WIN: u8 = 4;

    /// The trick that it is to make him charge at `feature`.
    pub const fn of(feature: Feature) -> Option<Self> {
        Some(match feature {
            Feature::Pillar => Self::Pillar,
            Feature::Pit => Self::Pit,
            Feature::Boulder => Self::Boulder,
            Feature::ShutGate => Self::Gate,
            Feature::TripLine => Self::TripLine,
            _ => return None,
        })
    }

    /// What it is called.
    pub fn name(self) -> Message {
        Message::of("descent-trick", self)
    }
}
