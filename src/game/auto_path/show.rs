//! Records a search, and plays it back in the same two seconds whatever its size.

use std::task::Poll;

use crate::map::{Layer, Pos, Size};
use crate::search::Observer;

const WASH_SECS: f32 = 1.2;
const THREAD_SECS: f32 = 0.8;
/// The wash lingers under the thread, then fades over the end of this time.
const TOTAL_SECS: f32 = 2.5;
const FADE_SECS: f32 = 0.7;

/// Roughly how many explored tiles, and steps of thread, are in view of the player.
const TILES_IN_VIEW: u32 = 250;
const STEPS_IN_VIEW: f64 = 50.0;
/// The least share of each act that is spent on what is in view.
const SHARE_IN_VIEW: f64 = 0.5;

/// When each tile was opened and closed, as a *moment*: 0 for never, and otherwise a multiple of
/// the square root of the tiles expanded. That fits 16 bits, and grows like the search's radius.
pub struct Recording {
    opened: Layer<u16>,
    closed: Layer<u16>,
    expanded: u32,
    now: u16,
}

fn moment(expanded: u32) -> u16 {
    ((expanded as f32).sqrt() * 3.9) as u16
}

impl Recording {
    pub(super) fn new(size: Size) -> Self {
        Self {
            opened: Layer::new(size),
            closed: Layer::new(size),
            expanded: 0,
            now: 0,
        }
    }
}

impl Observer for Recording {
    fn opened(&mut self, pos: Pos, _parent: Pos) {
        if self.opened.get(pos) == 0 {
            self.opened.set(pos, self.now);
        }
    }

    fn closed(&mut self, pos: Pos) {
        self.expanded += 1;
        self.now = moment(self.expanded);
        if self.closed.get(pos) == 0 {
            self.closed.set(pos, self.now);
        }
    }
}

/// A [`Recording`] being played: first the wash of explored tiles, then the thread.
pub struct Show {
    recording: Recording,
    /// For each moment, its time in the wash from 0 to 254, or [`Show::NEVER`].
    times: Vec<u8>,
    secs: f32,
}

impl Show {
    /// The time of something that did not happen.
    pub const NEVER: u8 = u8::MAX;

    pub(super) fn new(recording: Recording) -> Self {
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

    /// The earliest times at which a tile of a texel was opened, and was closed.
    pub fn times(&self, probes: impl Iterator<Item = Pos> + Clone) -> [u8; 2] {
        [&self.recording.opened, &self.recording.closed].map(|moments| {
            let time = |pos| self.times[usize::from(moments.get(pos))];
            probes.clone().map(time).fold(Self::NEVER, u8::min)
        })
    }

    /// The wash's clock, on the scale of [`Self::times`]. It runs on past the last of them.
    pub fn now(&self) -> f32 {
        self.secs / WASH_SECS * 254.0
    }

    /// How strongly the wash shows, from 0 to 1.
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
