//! How fast the hero walks when the player is not stepping.

use std::ops::ControlFlow;

use bevy::prelude::*;

const RUNNING: f32 = 18.0;
const LONGEST_WALK_SECS: f32 = 9.0;
/// Beyond this many steps a second, a camera that followed would show only a blur.
const BLUR: f32 = 80.0;

/// Metes out steps at a steady rate, whatever the frame rate.
pub struct Pace {
    steps_per_sec: f32,
    owed: f32,
}

impl Pace {
    /// A run.
    pub fn running() -> Self {
        Self::for_route(0)
    }

    /// A run, or faster if that would make a route of `steps` a chore.
    pub fn for_route(steps: usize) -> Self {
        Self {
            steps_per_sec: RUNNING.max(steps as f32 / LONGEST_WALK_SECS),
            owed: 1.0,
        }
    }

    /// Calls `step` for each step that is due in this frame, until it breaks.
    pub fn steps(
        &mut self,
        time: &Time,
        mut step: impl FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let due = self.owed as usize;
        self.owed = self.owed.fract() + self.steps_per_sec * time.delta_secs();
        (0..due).try_for_each(|_| step())
    }

    pub(super) fn is_a_blur(&self) -> bool {
        self.steps_per_sec > BLUR
    }
}
