//! The game's music. A [`Score`] is a page of text, which a [`Recording`] turns into a [`Tune`] on the
//! player's machine, so that minutes of music weigh a few kilobytes.

mod instrument;
mod recording;
mod score;

pub use recording::{Recording, SAMPLE_RATE, Tune};
pub use score::{Part, Score, ScoreError};
