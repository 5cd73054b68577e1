//! Records a search, and plays it back in the same two seconds whatever its size.

use std::task::Poll;

use crate::map::{Direction, Layer, Pos, Size};
use crate::rules::Level;
use crate::search::Observer;

const WASH_SECS: f32 = 1.2;
const THREAD_SECS: f32 = 0.8;
/// The search lingers under the thread, then fades over the end of this time.
const TOTAL_SECS: f32 = 2.5;
const FADE_SECS: f32 = 0.7;

/// Roughly how many explored tiles, and steps of thread, are in view of the player.
const TILES_IN_VIEW: u32 = 250;
const STEPS_IN_VIEW: f64 = 50.0;
/// The least share of each act that is spent on what is in view.
const SHARE_IN_VIEW: f64 = 0.5;

/// When each tile was closed, as a *moment*: 0 for never, and otherwise a multiple of
/// the square root of the tiles expanded. That fits 16 bits, and grows like the search's radius.
pub struct SearchTimes {
    closed: Layer<u16>,
    expanded: u32,
    now: u16,
}

fn moment(expanded: u32) -> u16 {
    ((expanded as f32).sqrt() * 3.9) as u16
}

impl SearchTimes {
    pub(super) fn new(size: Size) -> Self {
        Self {
            closed: Layer::new(size),
            expanded: 0,
            now: 0,
        }
    }
}

impl Observer for SearchTimes {
    fn closed(&mut self, pos: Pos) {
        self.expanded += 1;
        self.now = moment(self.expanded);
        if self.closed.get(pos) == 0 {
            self.closed.set(pos, self.now);
        }
    }
}

/// A [`SearchTimes`] being played: first the search of explored tiles, then the thread.
pub struct SearchAnimation {
    recording: SearchTimes,
    /// For each moment, its time in the search from 0 to 254, or [`SearchAnimation::NEVER`].
    times: Vec<u8>,
    secs: f32,
}

impl SearchAnimation {
    /// The time of something that did not happen.
    pub const NEVER: u8 = u8::MAX;

    pub(super) fn new(recording: SearchTimes) -> Self {
        let last = f64::from(recording.now);
        let slowing = slow_start(f64::from(moment(TILES_IN_VIEW)) / last);
        let time = |moment| ((f64::from(moment) / last).powf(slowing) * 254.0) as u8;
        let times = [Self::NEVER]
            .into_iter()
            .chain((1..=recording.now).map(time))
            .collect();
        Self {
            recording,
            times,
            secs: 0.0,
        }
    }

    pub(super) fn play(&mut self, secs: f32) -> Poll<()> {
        self.secs += secs;
        if self.secs < TOTAL_SECS {
            Poll::Pending
        } else {
            Poll::Ready(())
        }
    }

    /// The earliest time at which a tile of a texel was closed.
    pub fn closed(&self, probes: impl Iterator<Item = Pos>) -> u8 {
        let time = |pos| self.times[usize::from(self.recording.closed.get(pos))];
        probes.map(time).fold(Self::NEVER, u8::min)
    }

    /// The time at which `pos` was opened, which is when the first of its neighbours was closed.
    /// Working it out for the tiles in view saves recording it for millions that are not.
    pub(super) fn opened(&self, level: &Level, pos: Pos) -> u8 {
        let can_be_entered = level.grid().get(pos).admits(level.keys());
        let neighbours = Direction::ALL.into_iter().filter(|_| can_be_entered);
        self.closed(neighbours.map(|way| pos.step(way)))
    }

    /// The search's clock, on the scale of [`Self::closed`]. It runs on past the last of them.
    pub fn now(&self) -> f32 {
        self.secs / WASH_SECS * 254.0
    }

    /// How strongly the search shows, from 0 to 1.
    pub fn opacity(&self) -> f32 {
        ((TOTAL_SECS - self.secs) / FADE_SECS).min(1.0)
    }

    pub(super) fn steps_drawn(&self, steps: f64) -> f64 {
        let share = f64::from((self.secs - WASH_SECS) / THREAD_SECS).clamp(0.0, 1.0);
        steps * share.powf(slow_start(STEPS_IN_VIEW / steps).recip())
    }
}

/// The exponent that stretches the first `share` of something over [`SHARE_IN_VIEW`] of its time.
///
/// At a steady pace, the part of a huge search that is on screen would be over within a frame.
fn slow_start(share: f64) -> f64 {
    if share < SHARE_IN_VIEW {
        SHARE_IN_VIEW.log(share)
    } else {
        1.0
    }
}
