//! The brief lunge and flash that the hero and monsters share.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::game::base::Motion;

const LUNGE_SECS: f32 = 0.15;
const LUNGE_TILES: f32 = 0.25;
const SMART_SECS: f32 = 0.3;
const HURT: Color = Color::srgb(1.0, 0.15, 0.1);

/// A sprite's reaction to bumping, striking or being struck.
#[derive(Default)]
pub struct Flinch {
    toward: Vec2,
    lunge_secs: f32,
    smart_secs: f32,
}

impl Flinch {
    /// Starts a nudge that way and back.
    pub fn lunge(&mut self, toward: Vec2) {
        (self.toward, self.lunge_secs) = (toward.normalize_or_zero(), LUNGE_SECS);
    }

    /// Starts a red flash.
    pub fn smart(&mut self) {
        self.smart_secs = SMART_SECS;
    }

    /// Lets `secs` pass.
    pub fn fade(&mut self, secs: f32) {
        self.lunge_secs = (self.lunge_secs - secs).max(0.0);
        self.smart_secs = (self.smart_secs - secs).max(0.0);
    }

    /// Whether a nudge is under way.
    pub fn is_lunging(&self) -> bool {
        self.lunge_secs > 0.0
    }

    /// How far the sprite is from its place, in tiles.
    pub fn offset(&self, motion: &Motion) -> Vec2 {
        let reach = if motion.is_reduced { 0.0 } else { LUNGE_TILES };
        self.toward * reach * (PI * self.lunge_secs / LUNGE_SECS).sin()
    }

    /// `colour`, with the flash over it.
    pub fn tint(&self, colour: Color) -> Color {
        colour.mix(&HURT, self.smart_secs / SMART_SECS)
    }
}
