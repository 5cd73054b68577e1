//! What is to be heard. `view/audio/` decides it, and the platform plays it.

use std::sync::Arc;

use bevy::prelude::*;
use strum::{IntoStaticStr, VariantArray};

use crate::music::Tune;

/// Asks for this sound, as it was made.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "each is named after its file")]
pub enum Sound {
    Step,
    Bump,
    Door,
    Pickup,
    Key,
    Hit,
    Hurt,
    Exit,
    Thread,
    Select,
    Defeat,
    Slide,
    Push,
    Fall,
    Portal,
    Gate,
    Hoof,
    Undo,
    Opening,
    Wall,
    Homing,
}

/// Tells the platform to play a sound now.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PlaySound {
    /// Which.
    pub sound: Sound,
    /// How loud, from 0 to 1.
    pub gain: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// How many times as fast and as high as it was made.
    pub speed: f32,
}

/// The music that the platform should be playing. It fades from one value of this to the next.
#[derive(Resource, Clone, Default)]
pub struct Music {
    /// `None` is silence.
    pub tune: Option<Arc<Tune>>,
    /// How loud each of its loops is, from 0 to 1.
    pub gains: [f32; 2],
}

impl Music {
    /// The seconds in which a fade goes two thirds of the way.
    pub const FADE_SECS: f32 = 0.5;

    /// Whether `playing` is another tune than it should be.
    pub fn replaces(&self, playing: Option<&Arc<Tune>>) -> bool {
        self.tune.as_ref().map(Arc::as_ptr) != playing.map(Arc::as_ptr)
    }
}
