//! Spreading long work over frames, since the browser has only one thread.

use std::task::Poll;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;
use bevy::prelude::*;

/// Units of work between looks at the clock: a fraction of a millisecond.
const BATCH: usize = 4096;
const SHORTEST: Duration = Duration::from_millis(4);
const LONGEST: Duration = Duration::from_millis(40);

/// It leaves a frame within the tenth of a second in which a key still seems to be answered at once.
const HURRIED: Duration = Duration::from_millis(60);

/// This frame's allowance for a resumable algorithm.
#[derive(SystemParam)]
pub struct TimeSlice<'w> {
    time: Res<'w, Time<Real>>,
}

impl TimeSlice<'_> {
    /// Calls `work` with a budget again and again, until it is ready or the time is up.
    pub fn run<T>(&self, work: impl FnMut(usize) -> Poll<T>) -> Poll<T> {
        // A share of the frame rather than a fixed time, or a slow renderer would starve the work.
        run_for((self.time.delta() / 3).clamp(SHORTEST, LONGEST), work)
    }

    /// The same for work that the player is only waiting for, and would rather have soon than smoothly.
    pub fn hurry<T>(&self, work: impl FnMut(usize) -> Poll<T>) -> Poll<T> {
        run_for(HURRIED, work)
    }
}

fn run_for<T>(allowance: Duration, mut work: impl FnMut(usize) -> Poll<T>) -> Poll<T> {
    let deadline = Instant::now() + allowance;
    loop {
        let progress = work(BATCH);
        if progress.is_ready() || Instant::now() >= deadline {
            return progress;
        }
    }
}
