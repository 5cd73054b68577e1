//! The sound of one note.

use std::f32::consts::TAU;

use strum::EnumString;

/// What a voice is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Instrument {
    Harp,
    Bell,
    Flute,
    Reed,
    Strings,
    Bass,
    Drum,
}

/// How an instrument sounds. Its times are in seconds.
struct Timbre {
    /// Each as a multiple of the pitch, a strength, and the time in which it falls to a third.
    overtones: &'static [(f32, f32, f32)],
    attack: f32,
    /// How long it takes to fall silent once its note is over.
    release: f32,
}

impl Instrument {
    fn timbre(self) -> Timbre {
        let (overtones, attack, release): (&[_], _, _) = match self {
            Self::Harp => (
                &[(1.0, 1.0, 0.7), (2.0, 0.45, 0.3), (3.0, 0.2, 0.15)],
                0.006,
                1.3,
            ),
            Self::Bell => (
                &[(1.0, 1.0, 1.0), (2.0, 0.2, 0.5), (4.0, 0.07, 0.12)],
                0.004,
                2.0,
            ),
            Self::Flute => (
                &[(1.0, 1.0, 3.0), (2.0, 0.16, 2.0), (3.0, 0.05, 1.0)],
                0.07,
                0.25,
            ),
            Self::Reed => (
                &[(1.0, 1.0, 2.5), (3.0, 0.25, 1.5), (5.0, 0.07, 0.7)],
                0.045,
                0.18,
            ),
            // A little out of tune with themselves, which makes them swell.
            Self::Strings => (
                &[(1.0, 0.7, 20.0), (1.004, 0.3, 20.0), (1.997, 0.25, 9.0)],
                1.0,
                1.2,
            ),
            // A phone's speaker plays only its overtones.
            Self::Bass => (
                &[
                    (1.0, 1.0, 0.2),
                    (2.0, 0.7, 0.14),
                    (3.0, 0.5, 0.1),
                    (4.0, 0.3, 0.06),
                ],
                0.006,
                0.06,
            ),
            Self::Drum => (
                &[
                    (1.0, 1.0, 0.08),
                    (1.59, 0.6, 0.05),
                    (2.3, 0.4, 0.03),
                    (3.6, 0.25, 0.015),
                ],
                0.002,
                0.15,
            ),
        };
        Timbre {
            overtones,
            attack,
            release,
        }
    }

    /// Whether the walls give it back. A beat must stay dry, and strings would only blur.
    pub fn echoes(self) -> bool {
        !matches!(self, Self::Strings | Self::Bass | Self::Drum)
    }

    /// A note that is held for `secs`, at `rate` samples a second. It begins and ends in silence.
    pub fn play(self, hertz: f32, secs: f32, rate: f32) -> Vec<f32> {
        let timbre = self.timbre();
        let mut samples = vec![0.0; ((secs + timbre.release) * rate) as usize];
        for &(multiple, strength, life) in timbre.overtones {
            // A point that spirals inward traces a dying sine, for four products a sample.
            let (sin, cos) = (TAU * hertz * multiple / rate).sin_cos();
            let shrink = (-1.0 / (life * rate)).exp();
            let (sin, cos, mut x, mut y) = (sin * shrink, cos * shrink, strength, 0.0);
            for sample in samples
                .iter_mut()
                .take((LIVES_HEARD * life * rate) as usize)
            {
                (x, y) = (x * cos - y * sin, x * sin + y * cos);
                *sample += y;
            }
        }
        fade_in(samples.iter_mut(), timbre.attack * rate);
        fade_in(samples.iter_mut().rev(), timbre.release * rate);
        samples
    }
}

/// After this many, an overtone is 70 decibels down.
const LIVES_HEARD: f32 = 8.0;

fn fade_in<'a>(samples: impl Iterator<Item = &'a mut f32>, count: f32) {
    for (index, sample) in samples.take(count as usize).enumerate() {
        let share = index as f32 / count;
        *sample *= share * share * (3.0 - 2.0 * share);
    }
}
