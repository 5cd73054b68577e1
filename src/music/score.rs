//! Reads a score. `docs/art.md` describes the notation.

use std::str::FromStr;

use strum::{EnumString, VariantArray};

use super::instrument::Instrument;

/// One of the two loops of a tune, which play together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    /// The theme.
    Calm,
    /// What joins it as danger nears.
    Chase,
}

/// A tune, as it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub(super) bar_secs: f32,
    pub(super) voices: Vec<Voice>,
}

/// What one instrument plays. It repeats until the longest voice of its part has ended.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Voice {
    pub part: Part,
    pub instrument: Instrument,
    pub gain: f32,
    pub bars: usize,
    pub notes: Vec<Note>,
}

/// Its times are in bars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub hertz: f32,
    pub start: f32,
    pub length: f32,
}

/// What is wrong with a score.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScoreError {
    /// A line that is no tempo, voice or bars of a voice, or that has a word which is none of theirs.
    #[error("line {0} cannot be read")]
    Line(usize),
    /// It lacks its `bar` line or a part.
    #[error("a score needs a bar's length, a calm voice and a chase voice")]
    Incomplete,
    /// A loop would be cut off part of the way through.
    #[error("a voice of {0} bars does not divide the theme's {1}")]
    Uneven(usize, usize),
}

impl Score {
    /// The length of `part`, which is that of its longest voice.
    pub(super) fn bars(&self, part: Part) -> usize {
        let voices = self.voices.iter().filter(|voice| voice.part == part);
        voices.map(|voice| voice.bars).max().unwrap_or(0)
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["#", ..] => {}
            ["bar", secs] => self.bar_secs = secs.parse().ok()?,
            [part, instrument, percent] if let Ok(part) = part.parse() => {
                self.voices.push(Voice {
                    part,
                    instrument: instrument.parse().ok()?,
                    gain: f32::from(percent.parse::<u8>().ok()?) / 100.0,
                    bars: 0,
                    notes: Vec::new(),
                });
            }
            _ => {
                let voice = self.voices.last_mut()?;
                line.split('|').try_for_each(|bar| voice.read_bar(bar))?;
            }
        }
        Some(())
    }
}

impl FromStr for Score {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<Self, ScoreError> {
        let mut score = Self {
            bar_secs: 0.0,
            voices: Vec::new(),
        };
        for (index, line) in text.lines().enumerate() {
            score.read_line(line).ok_or(ScoreError::Line(index + 1))?;
        }
        if score.bar_secs <= 0.0 || Part::VARIANTS.iter().any(|&part| score.bars(part) == 0) {
            return Err(ScoreError::Incomplete);
        }
        for voice in &score.voices {
            for whole in [voice.part, Part::Calm].map(|part| score.bars(part)) {
                if !whole.is_multiple_of(voice.bars) {
                    return Err(ScoreError::Uneven(voice.bars, whole));
                }
            }
        }
        Ok(score)
    }
}

impl Voice {
    /// The words of a bar share it equally.
    fn read_bar(&mut self, bar: &str) -> Option<()> {
        let length = 1.0 / bar.split_whitespace().count() as f32;
        for (index, word) in bar.split_whitespace().enumerate() {
            let start = self.bars as f32 + index as f32 * length;
            match word {
                "." => {}
                "-" => {
                    let struck = self.notes.last()?.start;
                    let chord = self.notes.iter_mut().filter(|note| note.start == struck);
                    chord.for_each(|note| note.length += length);
                }
                _ => {
                    for name in word.split('+') {
                        self.notes.push(Note {
                            hertz: hertz(name)?,
                            start,
                            length,
                        });
                    }
                }
            }
        }
        self.bars += 1;
        length.is_finite().then_some(())
    }
}

/// The pitch of a name such as `A4` or `F#3`.
fn hertz(name: &str) -> Option<f32> {
    const NAMES: [&str; 12] = [
        "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B",
    ];
    const A4: f32 = 57.0;
    let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let semitone =
        NAMES.iter().position(|&it| it == letter)? + 12 * octave.parse::<usize>().ok()?;
    Some(440.0 * ((semitone as f32 - A4) / 12.0).exp2())
}
