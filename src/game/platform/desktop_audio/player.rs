//! A tune going round and round, as loud as it is told to be.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source, nz};

use crate::game::base::Music;
use crate::music::{SAMPLE_RATE, Tune};

/// The samples between looks at the knobs.
const BLOCK: usize = 256;
const INAUDIBLE: f32 = 1e-4;

/// How loud each loop should be. Once this is dropped, the tune fades out and ends.
pub type Knobs = Arc<Mutex<[f32; 2]>>;

pub struct TunePlayer {
    tune: Arc<Tune>,
    knobs: Weak<Mutex<[f32; 2]>>,
    gains: [f32; 2],
    wanted: [f32; 2],
    played: usize,
}

impl TunePlayer {
    pub fn new(tune: Arc<Tune>, knobs: &Knobs) -> Self {
        Self {
            tune,
            knobs: Arc::downgrade(knobs),
            gains: [0.0; 2],
            wanted: [0.0; 2],
            played: 0,
        }
    }
}

impl Iterator for TunePlayer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played.is_multiple_of(BLOCK) {
            match self.knobs.upgrade() {
                // A device must never be kept waiting.
                Some(knobs) => self.wanted = knobs.try_lock().map_or(self.wanted, |it| *it),
                None if self.gains.iter().all(|&gain| gain < INAUDIBLE) => return None,
                None => self.wanted = [0.0; 2],
            }
        }
        let mut sum = 0.0;
        for ((samples, gain), wanted) in
            self.tune.loops.iter().zip(&mut self.gains).zip(self.wanted)
        {
            // Numbers that dwindle for ever become very slow to work with.
            if (wanted - *gain).abs() > INAUDIBLE / 10.0 {
                *gain += (wanted - *gain) / (Music::FADE_SECS * SAMPLE_RATE as f32);
            }
            sum += *gain * samples[self.played % samples.len()];
        }
        self.played += 1;
        Some(sum)
    }
}

impl Source for TunePlayer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        nz!(1)
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
