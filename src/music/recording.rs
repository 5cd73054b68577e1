//! Plays a score into two loops, a note at a time.

use std::task::Poll;

use super::score::{Part, Score};

/// Samples a second. No overtone comes near half of it.
pub const SAMPLE_RATE: u32 = 22_050;

/// Each hearing of a note that echoes: how many bars late, and how loud.
const ECHOES: [(f32, f32); 3] = [(0.0, 1.0), (0.1875, 0.22), (0.5, 0.1)];
/// The peak of a voice at 100%, which leaves room for the others and for the sounds.
const FULL_VOICE: f32 = 0.25;

/// Music that is ready to be heard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tune {
    /// A loop of samples for each [`Part`]. The second divides the first, so they stay in step.
    pub loops: [Vec<f32>; 2],
}

/// A tune that is being made.
pub struct Recording {
    score: Score,
    bar_samples: usize,
    tune: Tune,
    /// The voice and the note of each that is still to be played.
    waiting: Vec<(usize, usize)>,
}

impl Recording {
    /// Starts on `score`.
    pub fn new(score: Score) -> Self {
        let bar_samples = (score.bar_secs * SAMPLE_RATE as f32) as usize;
        let loops = [Part::Calm, Part::Chase].map(|part| vec![0.0; score.bars(part) * bar_samples]);
        let voices = score.voices.iter().enumerate();
        let waiting = voices
            .flat_map(|(index, voice)| (0..voice.notes.len()).map(move |note| (index, note)))
            .collect();
        Self {
            score,
            bar_samples,
            tune: Tune { loops },
            waiting,
        }
    }

    /// Plays one note, wherever it comes round. It gives the tune once there are none left.
    pub fn advance(&mut self) -> Poll<Tune> {
        let Some((voice, note)) = self.waiting.pop() else {
            return Poll::Ready(std::mem::take(&mut self.tune));
        };
        let voice = &self.score.voices[voice];
        let (note, bar) = (voice.notes[note], self.bar_samples as f32);
        let secs = note.length * self.score.bar_secs;
        let sound = voice.instrument.play(note.hertz, secs, SAMPLE_RATE as f32);
        let echoes = &ECHOES[..if voice.instrument.echoes() {
            ECHOES.len()
        } else {
            1
        }];
        let samples = &mut self.tune.loops[voice.part as usize];
        for repeat in (0..samples.len()).step_by(voice.bars * self.bar_samples) {
            for &(delay, gain) in echoes {
                let start = repeat + ((note.start + delay) * bar) as usize;
                add_round(samples, start, &sound, gain * voice.gain * FULL_VOICE);
            }
        }
        Poll::Pending
    }

    /// Plays all the rest.
    pub fn finish(mut self) -> Tune {
        loop {
            if let Poll::Ready(tune) = self.advance() {
                return tune;
            }
        }
    }
}

/// What rings on past the end of a loop is heard over its start, so that it has no seam.
fn add_round(samples: &mut [f32], start: usize, sound: &[f32], gain: f32) {
    let start = start % samples.len();
    let (fitting, rest) = sound.split_at(sound.len().min(samples.len() - start));
    for (sample, level) in samples[start..].iter_mut().zip(fitting) {
        *sample += gain * level;
    }
    if !rest.is_empty() {
        add_round(samples, 0, rest, gain);
    }
}
